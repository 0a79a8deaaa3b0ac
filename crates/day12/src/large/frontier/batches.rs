//! The states before a step, in batches that are small enough for the processor's cache.
//!
//! In a state, each cave of the frontier has a *status*: it is untouched, it is a loose end, or a
//! strand has passed through it. Two states can only lead to the same state if they agree on the
//! status of every cave that the step does not change. States are put into batches by those
//! statuses, so each batch can be processed by itself. A single hash table for all the states would
//! spend most of its time waiting for memory.

use std::{array, iter};

use fastrand::Rng;

use super::memory::Memory;
use super::state::{BYTES, DOUBLE, Label, State};
use super::steps::{SmallStep, Step};
use super::stop::Stop;
use super::table::List;

// To tune these three, time a grid of 14 by 14.
/// The target number of states in a batch. With their hash table, they take about 100 KiB.
const BATCH: usize = 512;
/// The maximum number of states in one list of a batch.
const LIST: usize = 128;
/// The maximum number of batches. Filling more batches at once would itself cause cache misses.
const MAX_BATCHES: usize = 1 << 12;

/// A batch is stored as several lists of equal capacity. It can then grow without copying, and it
/// leaves no gaps in memory.
pub(super) type Batch<'m> = Vec<List<'m>>;

pub(super) struct Batches<'m> {
    pub(super) batches: Vec<Batch<'m>>,
    /// The number of states.
    pub(super) len: usize,
    /// The number of digits in the longest count.
    pub(super) width: usize,
    memory: &'m Memory,
    /// The number of states that a list has room for.
    room: usize,
    /// To choose a state's batch, each slot's status is multiplied by the slot's weight. A weight
    /// is a random number, and twins have the same weight. The weight is zero if the step may
    /// change the slot's status.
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
