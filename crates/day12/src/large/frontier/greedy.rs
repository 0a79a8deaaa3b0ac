//! Orders of caves that keep the frontier narrow, whatever the order of the input's lines.
//!
//! Each attempt builds an order greedily, in the manner of Sloan's ordering of sparse matrices. The
//! next cave to finish is the cave that adds the fewest caves to the frontier, which is called its
//! *growth*. Caves near the *root*, where the attempt began, are also preferred, so that no cave is
//! left behind. No single strength of that preference suits every system, so `plan.rs` tries
//! several.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use fastrand::Rng;
use gridgraph::breadth_first;
use itertools::Itertools;

use crate::caves::{END, Kind, START};
use crate::large::network::Network;

/// How an attempt chooses the next cave. The fields are the weight of a cave's growth, the weight
/// of its distance from the root, and whether a tie goes to the cave that was reached last.
type Style = (i64, i64, bool);

/// Only the ratio of a style's two weights matters. To judge a style, remove it and compare the
/// costs of the plans for the generator's shapes.
const ALL_STYLES: [Style; 6] =
    [(2, 1, false), (1, 0, true), (1, 2, true), (1, 0, false), (8, 1, true), (1, 2, false)];

/// The weight of growth in a `variation`, which uses random noise instead of distances. The noise
/// is always less than this weight, so it only chooses among caves of equal growth. Judge this
/// number in the same way as a style.
const GROWTH_OVER_NOISE: i64 = 4;

/// The number of styles. This many attempts in a row try each style once.
pub(super) const STYLES: usize = ALL_STYLES.len();

/// The small caves and mouths, in the order of attempt number `trial`.
pub(super) fn attempt<'a>(network: &'a Network, trial: usize, rng: &mut Rng) -> Greedy<'a> {
    let around = |&cave: &usize| network.neighbours(cave);
    let mut greedy = Greedy::new(network, ALL_STYLES[trial % STYLES], rng.fork());
    let small = network.of_kind(Kind::Small).collect_vec();
    let mut any = || rng.choice(&small).copied().unwrap_or(START);
    // Whichever cave you start from, the farthest cave from it lies at an edge of the system.
    let outermost = |from| breadth_first(from, around).last().map_or(from, |(cave, _)| cave);
    let (root, goal) = match trial / STYLES {
        0 => (START, None),
        1 => (END, None),
        round if round % 3 == 0 => (any(), None),
        round if round % 3 == 1 => (outermost(any()), None),
        // If the root and the goal are neighbouring corners of a grid, this finishes the grid row
        // by row rather than by diagonals.
        _ => (outermost(any()), Some(outermost(any()))),
    };
    for (from, sign) in [(root, 1)].into_iter().chain(goal.map(|goal| (goal, -1))) {
        breadth_first(from, around)
            .for_each(|(cave, steps)| greedy.distances[cave] += sign * steps as i64);
    }
    greedy.enter(root);
    greedy
}

/// A random variation of `order`. It keeps the beginning of `order`, or the beginning of `order`
/// reversed, and chooses the remaining caves greedily.
pub(super) fn variation(
    network: &Network,
    order: &[usize],
    rng: &mut Rng,
) -> impl Iterator<Item = usize> {
    let mut kept = order.to_vec();
    if rng.bool() {
        kept.reverse();
    }
    kept.truncate(1 + rng.u32(..kept.len() as u32) as usize);
    let mut greedy = Greedy::new(network, (GROWTH_OVER_NOISE, 1, rng.bool()), rng.fork());
    greedy.distances.fill_with(|| rng.i64(0..GROWTH_OVER_NOISE));
    kept.iter().for_each(|&cave| greedy.finish(cave));
    kept.into_iter().chain(greedy)
}

/// An iterator over the unfinished small caves and mouths. It chooses each cave only when the cave
/// is requested.
pub(super) struct Greedy<'a> {
    network: &'a Network,
    style: Style,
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
    /// Each entry is a priority, two tie-breakers and a cave. A cave's priority only ever improves,
    /// so its outdated entries do no harm.
    queue: BinaryHeap<Reverse<(i64, i64, u32, usize)>>,
}

impl Iterator for Greedy<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        loop {
            let Reverse((.., cave)) = self.queue.pop()?;
            if !self.is_finished[cave] {
                self.finish(cave);
                return Some(cave);
            }
        }
    }
}

impl<'a> Greedy<'a> {
    fn new(network: &'a Network, style: Style, rng: Rng) -> Self {
        let caves = network.caves.len();
        let degrees = || network.caves.iter().map(|cave| cave.links.len());
        Self {
            network,
            style,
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

    fn finish(&mut self, cave: usize) {
        let network = self.network;
        self.is_finished[cave] = true;
        self.clock += 1;
        self.enter(cave);
        for next in network.neighbours(cave) {
            self.enter(next);
            self.waiting[next] -= 1;
            // A big cave leaves the frontier with its last neighbour.
            if network.caves[next].kind == Kind::Big && self.waiting[next] == 1 {
                network.neighbours(next).for_each(|last| self.cheapen(last));
            }
        }
    }

    /// Puts `cave` in the frontier. Finishing `cave` or one of its neighbours will then add one
    /// cave fewer to the frontier, so their growth is reduced.
    fn enter(&mut self, cave: usize) {
        if !mem::replace(&mut self.has_entered[cave], true) {
            self.cheapen(cave);
            self.network.neighbours(cave).for_each(|next| self.cheapen(next));
        }
    }

    fn cheapen(&mut self, cave: usize) {
        if self.is_finished[cave] || self.network.caves[cave].kind == Kind::Big {
            return;
        }
        self.growth[cave] -= 1;
        let (growth, distance, last_first) = self.style;
        let priority = growth * self.growth[cave] + distance * self.distances[cave];
        let age = if last_first { -self.clock } else { self.clock };
        self.queue.push(Reverse((priority, age, self.rng.u32(..), cave)));
    }
}
