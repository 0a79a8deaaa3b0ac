//! States with their counts, within the budget of memory.

use std::hash::BuildHasher;
use std::{iter, mem};

use rustc_hash::FxBuildHasher;

use super::memory::{Claim, Memory};
use super::state::State;
use super::stop::Stop;
use crate::large::number::{add_columns, product, trimmed};

/// A list of states, each with the number of ways to reach it. When one count needs another digit,
/// all the counts are widened.
pub(super) struct List<'m> {
    states: Vec<State>,
    /// A count for each state that there is room for.
    digits: Vec<u64>,
    pub(super) width: usize,
    claim: Claim<'m>,
}

impl<'m> List<'m> {
    /// An empty list with capacity for `room` states, whose counts have `width` digits.
    pub(super) fn new(memory: &'m Memory, room: usize, width: usize) -> Result<Self, Stop> {
        let mut list = Self { states: vec![], digits: vec![], width, claim: memory.empty_claim() };
        list.reshape(room, width)?;
        Ok(list)
    }

    /// Whether another state would make it grow.
    pub(super) fn is_full(&self) -> bool {
        self.len() == self.states.capacity()
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    /// Calls `take` with each state and its count.
    #[inline]
    pub(super) fn try_for_each(
        mut self,
        mut take: impl FnMut(State, &[u64]) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        iter::zip(self.states.drain(..), self.digits.chunks_exact(self.width))
            .try_for_each(|(state, count)| take(state, trimmed(count)))
    }

    /// Appends `state` with `count * ways`.
    #[inline]
    pub(super) fn push(&mut self, state: State, count: &[u64], ways: u64) -> Result<(), Stop> {
        let index = self.len();
        if self.is_full() {
            self.reshape(index + index / 2 + 8, self.width)?;
        }
        if state.heap_bytes() > 0 {
            self.claim.grow(state.heap_bytes())?;
        }
        self.states.push(state);
        self.add(index, count, ways)
    }

    /// Adds `count * ways` to the state at `index`.
    #[inline]
    fn add(&mut self, index: usize, count: &[u64], ways: u64) -> Result<(), Stop> {
        if count.len() > self.width {
            self.reshape(self.states.capacity(), count.len())?;
        }
        let sum = &mut self.digits[index * self.width..][..self.width];
        let carry = add_columns(sum, count.iter().map(|&digit| product(digit, ways)));
        if carry != 0 {
            self.reshape(self.states.capacity(), self.width + 1)?;
            self.digits[(index + 1) * self.width - 1] = carry;
        }
        Ok(())
    }

    /// Reallocates the list to hold `room` states, with counts of `width` digits.
    #[cold]
    fn reshape(&mut self, room: usize, width: usize) -> Result<(), Stop> {
        let bytes = |room, width| room * (size_of::<State>() + width * size_of::<u64>());
        let old_bytes = bytes(self.states.capacity(), self.width);
        // For a moment, both the old and the new allocation exist.
        self.claim.grow(bytes(room, width))?;
        self.states.reserve_exact(room - self.len());
        let old = mem::replace(&mut self.digits, vec![0; room * width]);
        for (new, old) in iter::zip(self.digits.chunks_mut(width), old.chunks(self.width)) {
            new[..old.len()].copy_from_slice(old);
        }
        self.width = width;
        self.claim.shrink(old_bytes);
        Ok(())
    }
}

/// A [`List`] in which each state is found by its hash, so that it is there only once.
///
/// A `HashMap` would not work here. The counts have no fixed size, and a `HashMap` cannot be
/// stopped from growing past the memory budget.
pub(super) struct Table<'m> {
    pub(super) list: List<'m>,
    /// The hash table, with linear probing. Each entry is an index into the list, or `VACANT`.
    places: Vec<u32>,
    claim: Claim<'m>,
}

const VACANT: u32 = u32::MAX;

impl<'m> Table<'m> {
    /// An empty table with room for about `expected` states, whose counts have `width` digits.
    pub(super) fn new(memory: &'m Memory, expected: usize, width: usize) -> Result<Self, Stop> {
        let list = List::new(memory, expected, width)?;
        let mut table = Self { list, places: Vec::new(), claim: memory.empty_claim() };
        table.spread((4 * expected).next_power_of_two())?;
        Ok(table)
    }

    /// Adds `count * ways` to the count of `state`.
    #[inline]
    pub(super) fn add(&mut self, state: State, count: &[u64], ways: u64) -> Result<(), Stop> {
        if 2 * self.list.len() >= self.places.len() {
            self.spread(2 * self.places.len())?;
        }
        let spot = self.find(&state);
        if self.places[spot] == VACANT {
            self.places[spot] = self.list.len() as u32;
            self.list.push(state, count, ways)
        } else {
            self.list.add(self.places[spot] as usize, count, ways)
        }
    }

    /// The position in `places` that holds the index of `state`. If `state` is not in the table, it
    /// is the position where the index would go.
    #[inline]
    fn find(&self, state: &State) -> usize {
        let last = self.places.len() - 1;
        let mut spot = FxBuildHasher.hash_one(state) as usize & last;
        while self.places[spot] != VACANT && self.list.states[self.places[spot] as usize] != *state
        {
            spot = (spot + 1) & last;
        }
        spot
    }

    /// Grows the hash table to `spots` entries. `spots` must be a power of two.
    #[cold]
    fn spread(&mut self, spots: usize) -> Result<(), Stop> {
        self.claim.grow((spots - self.places.len()) * size_of::<u32>())?;
        self.places = Vec::new();
        self.places.resize(spots, VACANT);
        for (place, state) in (0..).zip(&self.list.states) {
            let spot = self.find(state);
            self.places[spot] = place;
        }
        Ok(())
    }
}
