//! Counts by state, within a budget of memory.

use rustc_hash::FxHashMap;

use super::state::State;
use crate::number::{Number, Stop};

/// How many ways there are to reach each state.
#[derive(Default)]
pub(super) struct Table<N> {
    counts: FxHashMap<State, N>,
    /// What the states and counts hold outside the map itself.
    heap_bytes: usize,
}

impl<N: Number> Table<N> {
    pub(super) fn len(&self) -> usize {
        self.counts.len()
    }

    /// About how much memory this takes.
    #[inline]
    pub(super) fn bytes(&self) -> usize {
        self.map_bytes() + self.heap_bytes
    }

    /// Adds `count * ways` to `state`, unless the table would pass `budget` bytes.
    #[inline]
    pub(super) fn add(
        &mut self,
        state: State,
        count: &N,
        ways: u32,
        budget: usize,
    ) -> Result<(), Stop> {
        // A full map is copied into one twice its size.
        let is_full: bool = self.counts.len() == self.counts.capacity();
        if self.bytes() + if is_full { 2 * self.map_bytes() } else { 0 } > budget {
            return Err(Stop::Memory);
        }
        let state_bytes: usize = state.heap_bytes();
        let sum: &mut N = self.counts.entry(state).or_insert_with(|| {
            self.heap_bytes += state_bytes + N::bytes(count.bits()) - size_of::<N>();
            N::default()
        });
        sum.add_product(count, ways);
        Ok(())
    }

    /// Empties the table, and keeps its room unless that is far more than it used.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (State, N)> {
        self.counts.shrink_to(4 * self.counts.len());
        self.heap_bytes = 0;
        self.counts.drain()
    }

    /// A map has a byte of its own for each entry, and is at most seven eighths full.
    #[inline]
    fn map_bytes(&self) -> usize {
        self.counts.capacity() * ((size_of::<(State, N)>() + 1) * 8).div_ceil(7)
    }
}
