//! The mazes that have been built, kept within a fixed amount of memory.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

use crate::MazeId;
use crate::generator::Built;

const CAPACITY_BYTES: u64 = 64 << 20;
/// A maze up to this size takes under a millisecond to build, and so need not queue.
const QUICK_SIZE: usize = 100;
/// How many larger mazes are built at once. Each needs some tens of megabytes meanwhile.
const BUILDERS: usize = 2;

pub(super) struct Shelf {
    mazes: Cache<MazeId, Arc<Built>, Bytes>,
    builders: Arc<Semaphore>,
}

/// Weighs a maze: two bytes a cell, and something for the bookkeeping.
#[derive(Clone)]
struct Bytes;

impl Weighter<MazeId, Arc<Built>> for Bytes {
    fn weight(&self, id: &MazeId, _: &Arc<Built>) -> u64 {
        (2 * id.size * id.size + 512) as u64
    }
}

impl Shelf {
    pub(super) fn new() -> Self {
        // So low an estimate of the number of mazes keeps the cache in one or two shards, each
        // with room for many of the largest.
        Self {
            mazes: Cache::with_weighter(64, CAPACITY_BYTES, Bytes),
            builders: Arc::new(Semaphore::new(BUILDERS)),
        }
    }

    /// The maze called `id`. Requests that want it while it is being built share that one build.
    pub(super) async fn get(&self, id: MazeId) -> Result<Arc<Built>, JoinError> {
        self.mazes.get_or_insert_async(&id, self.build(id)).await
    }

    async fn build(&self, id: MazeId) -> Result<Arc<Built>, JoinError> {
        if id.size <= QUICK_SIZE {
            return Ok(Arc::new(Built::new(id)));
        }
        // The builder holds the permit, because it carries on if its client hangs up.
        let permit = self.builders.clone().acquire_owned().await;
        let builder = move || {
            let _permit = permit;
            Arc::new(Built::new(id))
        };
        spawn_blocking(builder).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shelf_forgets_mazes_to_stay_within_its_capacity() {
        let shelf = Shelf::new();
        let stand_in = Arc::new(Built::new(MazeId::new(0, 2).unwrap()));
        for seed in 0..200 {
            let id = MazeId::new(seed, 1000).unwrap();
            shelf.mazes.insert(id, stand_in.clone());
            assert!(shelf.mazes.contains_key(&id));
        }
        assert!((16..=33).contains(&shelf.mazes.len()));
    }
}
