//! Counts by state, within a budget of memory.

use std::collections::hash_map;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::state::State;
use crate::large::number::{Number, Stop};

/// How many ways there are to reach each state.
#[derive(Default)]
pub(super) struct Table<N> {
    counts: FxHashMap<State, N>,
    /// What the states and counts hold outside the map itself.
    heap_bytes: usize,
}

impl<N: Number> Table<N> {
    /// An empty table with room for `states`, unless that would pass `budget` bytes.
    pub(super) fn with_capacity(states: usize, budget: usize) -> Result<Self, Stop> {
        // The room is rounded up to a power of two.
        if 2 * Self::map_bytes(states) > budget {
            return Err(Stop::Memory);
        }
        Ok(Self {
            counts: FxHashMap::with_capacity_and_hasher(states, FxBuildHasher),
            heap_bytes: 0,
        })
    }

    /// About how much memory this takes.
    #[inline]
    pub(super) fn bytes(&self) -> usize {
        Self::map_bytes(self.counts.capacity()) + self.heap_bytes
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
        let is_full = self.counts.len() == self.counts.capacity();
        if self.bytes()
            + if is_full {
                2 * Self::map_bytes(self.counts.len())
            } else {
                0
            }
            > budget
        {
            return Err(Stop::Memory);
        }
        let held = heap_bytes(&state, count);
        let sum = self.counts.entry(state).or_insert_with(|| {
            self.heap_bytes += held;
            N::default()
        });
        sum.add_product(count, ways);
        Ok(())
    }

    /// A map has a byte of its own for each entry, and is at most seven eighths full.
    #[inline]
    fn map_bytes(states: usize) -> usize {
        states * ((size_of::<(State, N)>() + 1) * 8).div_ceil(7)
    }
}

impl<N> IntoIterator for Table<N> {
    type Item = (State, N);
    type IntoIter = hash_map::IntoIter<State, N>;

    fn into_iter(self) -> Self::IntoIter {
        self.counts.into_iter()
    }
}

/// About how much memory `state` and `count` hold outside themselves.
#[inline]
pub(super) fn heap_bytes<N: Number>(state: &State, count: &N) -> usize {
    state.heap_bytes() + N::bytes(count.bits()) - size_of::<N>()
}
