//! The states before a step, in batches that are small enough for the processor's cache.
//!
//! Two states can only lead to the same one if they agree, for every cave that the step leaves
//! alone, on whether it is untouched, a loose end or passed. Batched by that, each batch can be
//! advanced by itself. One hash table for all the states spends most of its time waiting for memory.

use std::{array, iter};

use fastrand::Rng;

use super::memory::Memory;
use super::state::{BYTES, DOUBLE, Label, State};
use super::steps::Step;
use super::stop::Stop;
use super::table::List;

/// The states to aim for in a batch.
const BATCH: usize = 512;
/// The most batches. Filling more at once would itself miss the cache.
const MAX_BATCHES: usize = 1 << 12;

pub(super) struct Batches<'m> {
    pub(super) lists: Vec<List<'m>>,
    /// What each slot's status is multiplied by to choose a batch: a random number, which twins
    /// share, or zero if the step may change the status.
    weights: [u16; BYTES],
}

impl<'m> Batches<'m> {
    /// Empty batches for about `expected` states, on which `step` is to be taken.
    pub(super) fn new(memory: &'m Memory, expected: usize, step: Option<&Step>) -> Self {
        let batches = (expected / BATCH).next_power_of_two().min(MAX_BATCHES);
        let small_step = match step {
            Some(Step::Small(step)) => Some(step),
            _ => None,
        };
        let twins = small_step.and_then(|step| step.twins.as_deref());
        let group = |slot: Label| twins.map_or(slot, |twins| twins.first(slot));
        let is_changed = |slot: Label| {
            slot >= DOUBLE
                || small_step.is_some_and(|step| {
                    slot == step.cave || step.exits.iter().any(|exit| exit.to == slot)
                })
        };
        let weight = |slot: Label| {
            let matters = batches > 1 && !is_changed(slot);
            if matters {
                Rng::with_seed(group(slot).into()).u16(..)
            } else {
                0
            }
        };
        Self {
            lists: iter::repeat_with(|| List::new(memory))
                .take(batches)
                .collect(),
            weights: array::from_fn(|slot| weight(slot as Label)),
        }
    }

    /// The number of states.
    pub(super) fn len(&self) -> usize {
        self.lists.iter().map(List::len).sum()
    }

    #[inline]
    pub(super) fn push(&mut self, state: State, count: &[u64]) -> Result<(), Stop> {
        let key = state.weigh(&self.weights);
        let batch = (usize::from(key) * self.lists.len()) >> u16::BITS;
        self.lists[batch].push(state, count, 1)
    }
}
