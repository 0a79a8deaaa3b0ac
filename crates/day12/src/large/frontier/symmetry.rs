//! Merges states that differ only by swapping twins.
//!
//! Finished caves cannot affect later choices, so two caves of the frontier are twins as soon as
//! their links to unfinished caves are the same. States that differ by swapping such twins can be
//! completed in the same number of ways, so they can share one count. In a clique this turns
//! billions of states into hundreds.

use std::{array, mem};

use super::state::{DOUBLE, Label, Revisit, SLOTS, State, UNTOUCHED};

/// The slots of the frontier in groups of twins. A group is known by its first slot.
pub(super) struct Twins {
    first: [Label; SLOTS as usize],
    /// For each slot, the next one in its group.
    next: [Label; SLOTS as usize],
}

impl Twins {
    /// Each slot in a group of its own.
    pub(super) fn new() -> Self {
        Self { first: array::from_fn(|slot| slot as Label), next: [UNTOUCHED; _] }
    }

    /// Puts `slot` in the group that `first` begins.
    pub(super) fn add(&mut self, first: Label, slot: Label) {
        self.first[usize::from(slot)] = first;
        self.next[usize::from(slot)] = self.next[usize::from(first)];
        self.next[usize::from(first)] = slot;
    }

    pub(super) fn first(&self, slot: Label) -> Label {
        self.first[usize::from(slot)]
    }

    /// Rewrites `state` in a canonical form. All states that differ only by swapping twins have the
    /// same canonical form.
    ///
    /// For each strand, a *note* records only which groups its two ends are in. The notes are
    /// sorted. Then each note, in that order, takes the next free slots of its two groups.
    pub(super) fn sort(&self, state: &mut State) {
        let Self { mut first, mut next } = *self;
        let mut free: [Label; SLOTS as usize] = array::from_fn(|slot| slot as Label);
        if let Some(doubled) = state.revisit().doubled() {
            // The doubled cave moves to its group's first slot, and forms a group with its double.
            let slot = self.first(doubled);
            state.set_revisit(Revisit(slot));
            first[usize::from(doubled)] = DOUBLE;
            free[usize::from(DOUBLE)] = slot;
            free[usize::from(slot)] = next[usize::from(slot)];
            next[usize::from(slot)] = DOUBLE;
        }

        let group = |label: Label| first.get(usize::from(label)).copied().unwrap_or(label);
        let (mut notes, mut noted) = ([0; SLOTS as usize], 0);
        for slot in 0..SLOTS {
            // A strand is noted at its lower end. A passed cave is noted like a strand to nowhere.
            let mate = state.mate(slot);
            if slot < mate && mate != UNTOUCHED {
                let (a, b) = (group(slot), group(mate));
                notes[noted] = u16::from_be_bytes([a.min(b), a.max(b)]);
                noted += 1;
            }
            state.set_mate(slot, UNTOUCHED);
        }
        notes[..noted].sort_unstable();

        let mut deal = |group: Label| match free.get_mut(usize::from(group)) {
            Some(free) => mem::replace(free, next[usize::from(*free)]),
            None => group,
        };
        for note in &notes[..noted] {
            let [a, b] = note.to_be_bytes().map(&mut deal);
            state.set_mate(a, b);
            state.set_mate(b, a);
        }
    }
}
