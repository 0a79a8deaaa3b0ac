//! The priority queue for Dijkstra's search, which returns the cheapest item first.
//!
//! Most moves in a puzzle are cheap, so most new items cost only a little more than the last item
//! taken. These items go into a *ring*: a circular array with one *pile* (a stack) of items for
//! each cost. The ring needs no sorting. This is Dial's algorithm.
//!
//! An item that costs too much for the ring waits in a heap. It moves to the ring when the ring's
//! range of costs reaches it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

/// The number of piles, which is how many costs the ring holds at once.
///
/// In 2024 day 16, a turn costs 1,000. The ring is larger than that, so such a move stays out of
/// the heap. Its size is a power of two, so finding the pile for a cost needs no division. To try
/// another size, compare the "turning" row of `just bench gridgraph`.
const RING: u64 = 1024;

/// An index that means "no item". It is past the end of every list.
pub(super) const NOWHERE: usize = usize::MAX;

struct Piled<Item> {
    item: Item,
    /// The place of the item under this one in its pile, or [`NOWHERE`].
    under: usize,
}

pub(super) struct Queue<Item> {
    /// Every item that was ever added. An item's *place* is its index here.
    items: Vec<Piled<Item>>,
    /// How many of them have been taken.
    taken: usize,
    /// The cost of the last item taken. Nothing cheaper may be added.
    now: u64,
    /// The place of the top item in each pile, for the costs from `now` to just below `now + RING`.
    tops: [usize; RING as usize],
    /// The costs and places of the items that cost too much for the ring.
    later: BinaryHeap<Reverse<(u64, usize)>>,
}

impl<Item: Copy> Queue<Item> {
    pub(super) fn with_capacity(items: usize) -> Self {
        Self {
            items: Vec::with_capacity(items),
            taken: 0,
            now: 0,
            tops: [NOWHERE; RING as usize],
            later: BinaryHeap::new(),
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cost: u64, item: Item) {
        let place = self.items.len();
        let under = if cost - self.now < RING {
            mem::replace(&mut self.tops[pile(cost)], place)
        } else {
            self.put_off(cost, place);
            NOWHERE
        };
        self.items.push(Piled { item, under });
    }

    /// This is not inlined, so that `push` stays small enough for loops around it to be unrolled.
    #[cold]
    fn put_off(&mut self, cost: u64, place: usize) {
        self.later.push(Reverse((cost, place)));
    }

    /// Takes a cheapest item, with its cost and its place.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u64, usize, Item)> {
        if self.tops[pile(self.now)] == NOWHERE {
            self.advance()?;
        }
        let place = self.tops[pile(self.now)];
        let Piled { item, under } = self.items[place];
        self.tops[pile(self.now)] = under;
        self.taken += 1;
        Some((self.now, place, item))
    }

    /// The item at `place`, even if it has been taken.
    pub(super) fn get(&self, place: usize) -> Option<Item> {
        self.items.get(place).map(|piled| piled.item)
    }

    /// Advances `now` to the lowest cost of any waiting item. Returns `None` if the queue is empty.
    fn advance(&mut self) -> Option<()> {
        let is_ring_empty = self.items.len() == self.taken + self.later.len();
        self.now = if is_ring_empty {
            self.later.peek().map(|&Reverse((cost, _))| cost)?
        } else {
            (self.now..).find(|&cost| self.tops[pile(cost)] != NOWHERE)?
        };
        while let Some(&Reverse((cost, place))) = self.later.peek()
            && cost - self.now < RING
        {
            self.later.pop();
            self.items[place].under = mem::replace(&mut self.tops[pile(cost)], place);
        }
        Some(())
    }
}

#[inline]
fn pile(cost: u64) -> usize {
    (cost % RING) as usize
}
