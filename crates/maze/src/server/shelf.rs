//! The mazes that have been built, kept within a fixed amount of memory.

use std::sync::Arc;
use std::{io, thread};

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::sync::{Semaphore, oneshot};

use crate::generator::{MazeId, PackedMaze};

/// Room for 33 of the largest mazes, or for some 60,000 of the sizes that `/start` hands out.
const CAPACITY_BYTES: u64 = 64 << 20;
/// What a maze is taken to need besides its cells: its headers, and its entry in the cache. To
/// check it, fill the shelf with small mazes and compare the server's peak memory with the capacity.
const OVERHEAD_BYTES: usize = 512;
/// The number of mazes that the cache is told to expect. It divides its capacity between shards,
/// and makes more of them the more it expects. So few leave each with room for many of the largest.
const EXPECTED_MAZES: usize = 64;
/// The most cells a side of a maze that need not queue. In a release build, a first `/step` in one
/// of this size takes under a millisecond.
const QUICK_SIZE: usize = 100;
/// How many larger mazes are built at once. Each needs a core and some tens of megabytes meanwhile.
const BUILDERS: usize = 2;

pub(super) struct Shelf {
    /// Clients choose the ids. Without its default features, this cache uses a keyed hash.
    mazes: Cache<MazeId, Arc<PackedMaze>, Bytes>,
    builders: Arc<Semaphore>,
}

/// Weighs a maze: two bytes a cell, and something for the bookkeeping.
#[derive(Clone)]
struct Bytes;

impl Weighter<MazeId, Arc<PackedMaze>> for Bytes {
    fn weight(&self, id: &MazeId, _: &Arc<PackedMaze>) -> u64 {
        (2 * id.size * id.size + OVERHEAD_BYTES) as u64
    }
}

impl Shelf {
    pub(super) fn new() -> Self {
        Self {
            mazes: Cache::with_weighter(EXPECTED_MAZES, CAPACITY_BYTES, Bytes),
            builders: Arc::new(Semaphore::new(BUILDERS)),
        }
    }

    /// The maze called `id`. Requests that want it while it is being built share that one build.
    pub(super) async fn get(&self, id: MazeId) -> io::Result<Arc<PackedMaze>> {
        self.mazes.get_or_insert_async(&id, self.build(id)).await
    }

    async fn build(&self, id: MazeId) -> io::Result<Arc<PackedMaze>> {
        if id.size <= QUICK_SIZE {
            return Ok(Arc::new(PackedMaze::new(id)));
        }
        // The builder holds the permit, because it carries on if its client hangs up.
        let permit = self.builders.clone().acquire_owned().await;
        let (sender, built) = oneshot::channel();
        thread::Builder::new().spawn(move || {
            let _permit = permit;
            drop(sender.send(Arc::new(PackedMaze::new(id))));
        })?;
        built.await.map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shelf_forgets_mazes_to_stay_within_its_capacity() {
        let shelf = Shelf::new();
        let stand_in = Arc::new(PackedMaze::new(MazeId::new(0, 2).unwrap()));
        for seed in 0..200 {
            let id = MazeId::new(seed, 1000).unwrap();
            shelf.mazes.insert(id, stand_in.clone());
            assert!(shelf.mazes.contains_key(&id));
        }
        assert!((16..=33).contains(&shelf.mazes.len()));
    }
}
