//! The states before a step, in groups that are small enough for the processor's cache.
//!
//! Two states can only lead to the same one if they agree, for every cave that the step leaves
//! alone, on whether it is untouched, a loose end or passed. Grouped by that, each group can be
//! advanced by itself. One hash table for all the states spends most of its time waiting for memory.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::plan::Step;
use super::state::{SLOTS, State, TWIN};
use super::table::heap_bytes;
use crate::large::number::Number;

/// The states to aim for in a group.
const GROUP: usize = 512;
/// The most groups. Filling more at once would itself miss the cache.
const MAX_GROUPS: usize = 1 << 12;

/// States, all different, each with its count.
pub(super) struct Groups<N> {
    groups: Vec<Group<N>>,
    /// For each slot, all ones if the step leaves it alone.
    mask: [u8; SLOTS as usize],
    len: usize,
    bytes: usize,
}

#[derive(Clone, Default)]
struct Group<N> {
    states: Vec<(State, N)>,
    bytes: usize,
}

impl<N: Number> Groups<N> {
    /// Empty groups for about `expected` states, on which `step` is to be taken.
    pub(super) fn new(expected: usize, step: Option<&Step>) -> Self {
        let mut mask: [u8; SLOTS as usize] = [u8::MAX; _];
        mask[usize::from(TWIN)] = 0;
        if let Some(Step::Small(step)) = step {
            let slots = step
                .exits
                .iter()
                .chain([&step.cave])
                .filter(|&&cave| cave < SLOTS);
            slots.for_each(|&slot| mask[usize::from(slot)] = 0);
        }
        let groups = (expected / GROUP).next_power_of_two().min(MAX_GROUPS);
        Self {
            groups: vec![Group::default(); groups],
            mask,
            len: 0,
            bytes: 0,
        }
    }

    /// The number of states.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The number of groups that hold a state.
    pub(super) fn occupied(&self) -> usize {
        self.groups
            .iter()
            .filter(|group| !group.states.is_empty())
            .count()
    }

    /// About how much memory this takes.
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    #[inline]
    pub(super) fn push(&mut self, state: State, count: N) {
        let index =
            FxBuildHasher.hash_one(state.pattern(&self.mask)) as usize & (self.groups.len() - 1);
        let Group { states, bytes } = &mut self.groups[index];
        let (before, held) = (states.capacity(), heap_bytes(&state, &count));
        states.push((state, count));
        let added = (states.capacity() - before) * size_of::<(State, N)>() + held;
        *bytes += added;
        self.bytes += added;
        self.len += 1;
    }

    /// Takes a group out.
    pub(super) fn pop(&mut self) -> Option<Vec<(State, N)>> {
        let group = self.groups.pop()?;
        self.bytes -= group.bytes;
        self.len -= group.states.len();
        Some(group.states)
    }
}
