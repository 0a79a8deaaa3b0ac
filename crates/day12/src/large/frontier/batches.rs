//! The states before a step, in batches that are small enough for the processor's cache.
//!
//! Two states can only lead to the same one if they agree, for every cave that the step leaves
//! alone, on whether it is untouched, a loose end or passed. Batched by that, each batch can be
//! advanced by itself. One hash table for all the states would mostly wait for memory.

use std::{array, iter};

use fastrand::Rng;

use super::memory::Memory;
use super::state::{BYTES, DOUBLE, Label, State};
use super::steps::{SmallStep, Step};
use super::stop::Stop;
use super::table::List;

// To tune these three, time a grid of 14 by 14.
/// The states to aim for in a batch: with their table, about 100 KiB.
const BATCH: usize = 512;
/// The most states in one list of a batch.
const LIST: usize = 128;
/// The most batches. Filling more at once would itself miss the cache.
const MAX_BATCHES: usize = 1 << 12;

/// A batch is kept in lists of one size, which need no copying and leave no gaps in memory.
pub(super) type Batch<'m> = Vec<List<'m>>;

pub(super) struct Batches<'m> {
    pub(super) batches: Vec<Batch<'m>>,
    /// The number of states.
    pub(super) len: usize,
    /// The most digits in a count.
    pub(super) width: usize,
    memory: &'m Memory,
    /// The states that a list has room for.
    room: usize,
    /// What each slot's status is multiplied by to choose a batch: a random number, which twins
    /// share, or zero if the step may change the status.
    weights: [u16; BYTES],
}

impl<'m> Batches<'m> {
    /// Empty batches for about `expected` states, on which `step` is to be taken.
    pub(super) fn new(memory: &'m Memory, expected: usize, step: Option<&Step>) -> Self {
        let batches = (expected / BATCH).next_power_of_two().min(MAX_BATCHES);
        let random = |group: Label| Rng::with_seed(group.into()).u16(..);
        let weight = |slot: Label| match step {
            _ if batches == 1 || slot >= DOUBLE => 0,
            Some(Step::Small(step)) if slot == step.cave => 0,
            Some(Step::Small(step)) if step.exits.iter().any(|exit| exit.to == slot) => 0,
            Some(Step::Small(SmallStep { twins: Some(twins), .. })) => random(twins.first(slot)),
            _ => random(slot),
        };
        Self {
            batches: iter::repeat_with(Vec::new).take(batches).collect(),
            len: 0,
            width: 1,
            memory,
            room: LIST.min(2 * expected + 4),
            weights: array::from_fn(|slot| weight(slot as Label)),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, state: State, count: &[u64]) -> Result<(), Stop> {
        self.len += 1;
        self.width = self.width.max(count.len());
        let index = (usize::from(state.weigh(&self.weights)) * self.batches.len()) >> u16::BITS;
        let batch = &mut self.batches[index];
        let list = match batch.last_mut() {
            Some(list) if !list.is_full() => list,
            _ => batch.push_mut(List::new(self.memory, self.room, self.width)?),
        };
        list.push(state, count, 1)
    }
}
