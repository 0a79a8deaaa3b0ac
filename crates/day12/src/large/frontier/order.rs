//! Orders of caves that keep the frontier narrow, whatever the order of the input's lines.
//!
//! An attempt is greedy, after Sloan's ordering of sparse matrices. It finishes next the cave that
//! adds least to the frontier, with a pull back toward where it began, so that it leaves nothing
//! behind. No one strength of pull suits every system, so [`super::Plan`] tries several.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use fastrand::Rng;
use gridgraph::breadth_first;

use crate::caves::{END, Kind, START};
use crate::large::prune::Pruned;

/// The weights of a cave's growth and of its distance from the root, and whether ties go to the
/// cave that was met last.
const WEIGHTS: [(i64, i64, bool); 6] = [
    (2, 1, false),
    (1, 0, true),
    (1, 2, true),
    (1, 0, false),
    (8, 1, true),
    (1, 2, false),
];

/// The number of attempts that tries each way of weighing once.
pub(super) const STYLES: usize = WEIGHTS.len();

/// The small caves and mouths, in the order of attempt number `trial`.
pub(super) fn attempt(pruned: &Pruned, trial: usize, rng: &mut Rng) -> Vec<usize> {
    let around = |&cave: &usize| pruned.neighbours[cave].iter().copied();
    let mut greedy = Greedy::new(pruned, WEIGHTS[trial % STYLES], rng.fork());
    let small: Vec<usize> = pruned.caves(Kind::Small).collect();
    let mut any = || rng.choice(&small).copied().unwrap_or(START);
    // The cave farthest from any other lies at an edge of the system.
    let outermost = |from: usize| {
        breadth_first(from, around)
            .last()
            .map_or(from, |(cave, _)| cave)
    };
    let (root, goal) = match trial / STYLES {
        0 => (START, None),
        1 => (END, None),
        round if round % 3 == 0 => (any(), None),
        round if round % 3 == 1 => (outermost(any()), None),
        // Between neighbouring corners of a grid, this sweeps by rows rather than diagonals.
        _ => (outermost(any()), Some(outermost(any()))),
    };
    for (from, sign) in [(root, 1)].into_iter().chain(goal.map(|goal| (goal, -1))) {
        breadth_first(from, around)
            .for_each(|(cave, steps)| greedy.distances[cave] += sign * steps as i64);
    }

    greedy.complete(&[], root)
}

/// An order that starts as `order` does, or as it would backward, and then goes its own way.
pub(super) fn variation(pruned: &Pruned, order: &[usize], rng: &mut Rng) -> Vec<usize> {
    let mut kept = order.to_vec();
    if rng.bool() {
        kept.reverse();
    }
    kept.truncate(1 + rng.u32(..kept.len() as u32) as usize);
    let mut greedy = Greedy::new(pruned, (4, 1, rng.bool()), rng.fork());
    greedy.distances.fill_with(|| rng.i64(0..4));
    greedy.complete(&kept, START)
}

struct Greedy<'a> {
    pruned: &'a Pruned,
    weights: (i64, i64, bool),
    rng: Rng,
    distances: Vec<i64>,
    /// By how many caves the frontier would grow if this one were finished next.
    growth: Vec<i64>,
    /// For a big cave, its number of unfinished neighbours.
    waiting: Vec<usize>,
    has_entered: Vec<bool>,
    is_finished: Vec<bool>,
    /// Rises with each cave that is finished.
    clock: i64,
    /// Priority, tie-breakers and cave. A cave's priority only improves, so old entries do no harm.
    queue: BinaryHeap<Reverse<(i64, i64, u32, usize)>>,
}

impl<'a> Greedy<'a> {
    fn new(pruned: &'a Pruned, weights: (i64, i64, bool), rng: Rng) -> Self {
        let caves = pruned.kinds.len();
        let degrees = || pruned.neighbours.iter().map(Vec::len);
        Self {
            pruned,
            weights,
            rng,
            distances: vec![0; caves],
            growth: degrees().map(|degree| degree as i64).collect(),
            waiting: degrees().collect(),
            has_entered: vec![false; caves],
            is_finished: vec![false; caves],
            clock: 0,
            queue: BinaryHeap::new(),
        }
    }

    /// `beginning`, and then every other small cave and mouth.
    fn complete(mut self, beginning: &[usize], root: usize) -> Vec<usize> {
        let mut order = beginning.to_vec();
        beginning.iter().for_each(|&cave| self.finish(cave));
        // With no path at all, the mouths are not joined.
        for seed in [root, START, END] {
            if self.queue.is_empty() {
                self.enter(seed);
            }
            while let Some(Reverse((.., cave))) = self.queue.pop() {
                if !self.is_finished[cave] {
                    self.finish(cave);
                    order.push(cave);
                }
            }
        }
        order
    }

    fn finish(&mut self, cave: usize) {
        self.is_finished[cave] = true;
        self.clock += 1;
        self.enter(cave);
        for &next in &self.pruned.neighbours[cave] {
            self.enter(next);
            self.waiting[next] -= 1;
            // A big cave leaves the frontier with its last neighbour.
            if self.pruned.kinds[next] == Kind::Big && self.waiting[next] == 1 {
                self.pruned.neighbours[next]
                    .iter()
                    .for_each(|&last| self.cheapen(last));
            }
        }
    }

    /// Puts `cave` in the frontier, so that neither it nor its neighbours will have to.
    fn enter(&mut self, cave: usize) {
        if !mem::replace(&mut self.has_entered[cave], true) {
            self.cheapen(cave);
            self.pruned.neighbours[cave]
                .iter()
                .for_each(|&next| self.cheapen(next));
        }
    }

    fn cheapen(&mut self, cave: usize) {
        if self.is_finished[cave] || self.pruned.kinds[cave] == Kind::Big {
            return;
        }
        self.growth[cave] -= 1;
        let (growth, distance, last_first) = self.weights;
        let priority = growth * self.growth[cave] + distance * self.distances[cave];
        let age = if last_first { -self.clock } else { self.clock };
        self.queue
            .push(Reverse((priority, age, self.rng.u32(..), cave)));
    }
}
