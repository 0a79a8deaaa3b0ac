//! A cache of generated mazes, limited to a fixed amount of memory.

use std::sync::Arc;
use std::{io, thread};

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::sync::{Semaphore, oneshot};

use crate::generator::{MazeId, PackedMaze};

/// Room for 33 of the largest mazes, or for about 60,000 mazes of the sizes that `/start` chooses.
const CAPACITY_BYTES: u64 = 64 << 20;
/// An estimate of the memory that a maze needs besides its cells: its headers, and its entry in the
/// cache. To check the estimate, fill the cache with small mazes and compare the server's peak
/// memory with the capacity.
const OVERHEAD_BYTES: usize = 512;
/// The number of mazes that the cache is told to expect. The cache divides its capacity between
/// shards, and it makes more shards if it expects more entries. This number is small so that each
/// shard has room for many of the largest mazes.
const EXPECTED_MAZES: usize = 64;
/// A maze up to this width is built immediately, without waiting for a builder thread. In a release
/// build, the first `/step` in a maze of this width takes under a millisecond.
const QUICK_SIZE: usize = 100;
/// How many larger mazes can be built at the same time. Each build needs a core and some tens of
/// megabytes.
const BUILDERS: usize = 2;

pub(super) struct Shelf {
    /// Clients choose the ids, and could choose them to cause hash collisions. With its default
    /// features turned off, `quick_cache` uses a hash with a random key, which prevents that.
    mazes: Cache<MazeId, Arc<PackedMaze>, Bytes>,
    builders: Arc<Semaphore>,
}

/// Estimates the memory that a maze needs: two bytes per cell, plus [`OVERHEAD_BYTES`].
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

    /// Returns the maze for `id`, and builds it if it is not in the cache. Requests that arrive
    /// during the build wait for that same build.
    pub(super) async fn get(&self, id: MazeId) -> io::Result<Arc<PackedMaze>> {
        self.mazes.get_or_insert_async(&id, self.build(id)).await
    }

    async fn build(&self, id: MazeId) -> io::Result<Arc<PackedMaze>> {
        if id.size <= QUICK_SIZE {
            return Ok(Arc::new(PackedMaze::new(id)));
        }
        // The builder thread holds the permit, because the thread keeps running even if the client
        // disconnects.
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
