//! The queue of Dijkstra's search, which gives out the cheapest item first.
//!
//! Most moves in a puzzle are cheap, so most items cost little more than the last one taken. Those
//! go in a ring with a bucket for each cost, where nothing needs sorting (Dial's algorithm). Any
//! that are too dear for the ring wait in a heap until it has come round to them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The number of buckets, which is how many costs the ring holds at once.
const RING: u64 = 1024;

pub(super) struct Queue {
    /// The cost of the last item taken. Nothing cheaper may be added.
    now: u64,
    /// Bucket `cost % RING` holds the items of that cost, for costs below `now + RING`.
    ring: Box<[Vec<usize>; RING as usize]>,
    in_ring: usize,
    later: BinaryHeap<Reverse<(u64, usize)>>,
}

impl Queue {
    pub(super) fn new() -> Self {
        Self {
            now: 0,
            ring: Box::new([const { Vec::new() }; RING as usize]),
            in_ring: 0,
            later: BinaryHeap::new(),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, cost: u64, item: usize) {
        if cost - self.now < RING {
            self.ring[(cost % RING) as usize].push(item);
            self.in_ring += 1;
        } else {
            self.later.push(Reverse((cost, item)));
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u64, usize)> {
        loop {
            if let Some(item) = self.ring[(self.now % RING) as usize].pop() {
                self.in_ring -= 1;
                return Some((self.now, item));
            }
            self.now = if self.in_ring > 0 {
                self.now + 1
            } else {
                self.later.peek()?.0.0
            };
            while let Some(&Reverse((cost, item))) = self.later.peek()
                && cost - self.now < RING
            {
                self.later.pop();
                self.push(cost, item);
            }
        }
    }
}
