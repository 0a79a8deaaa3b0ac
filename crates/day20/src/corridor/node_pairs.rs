//! Near pairs on a [lattice](super::lattice), by comparing nodes alone: a quarter of the pairs.
//!
//! Between two nodes, the route strays two cells at a time and must make each up again. So **a jump
//! between nodes saves a multiple of 4**: nodes with a gap of 22 are 2, 6, … 18 or 22 apart, but
//! never 20. That leaves room to move an end by a cell without changing the result. Take the
//! puzzle's limits, and four nodes along the route, with the links `x` and `y`:
//!
//! ```text
//!   S ··· a x b ··············· c y d ··· E
//! ```
//!
//! **A node and a link.** Say that `b`–`c` has a gap of 22, 26, 30… If they are at most 18 apart,
//! `b`–`y` is at most 19; if at least 22, it is at least 21. So such a pair *counts for five*:
//! itself, and the four with one of its nodes moved a cell either way. Those have the gaps 21 and
//! 23, 25 and 27, and so on. Each pair with an odd gap over 20 is counted exactly once.
//!
//! **Two links.** If `x`–`y` has a gap of 24, so have `a`–`c` and `b`–`d`, which are thus 16, 20,
//! 24… apart. The links are within reach *just when both of those pairs are*. If both are, so are
//! their midpoints; and if one is 24 apart, moving its two ends by a cell leaves at least 22. If
//! `x`–`y` has a gap of 26, the same goes for `a`–`d` and `b`–`c`, whose gaps are 28 and 24.
//!
//! **Cheats.** Those to be taken away have a gap under 120, so any pair that saves 100 is within
//! reach, and only the saving matters. From `b`–`c` to `b`–`y` the gap grows by 1 and the distance
//! changes by 1, so the saving grows by 0 or 2: 100 stays enough, and 96 stays too little. So a
//! cheat between nodes *counts for three*: itself, and the two with one node moved outward, `x`–`c`
//! and `b`–`y`. `x`–`y` is a cheat just when `a`–`c` and `b`–`d` both are: it saves at least their
//! mean, and at most 2 more than either.
//!
//! The first two rules hold for any even reach, with the gaps moved to match: for a reach of 22,
//! those that count for five are 24, 28, 32… The last needs a least saving that 4 divides.
//!
//! In the code, the lanes of a vector hold consecutive nodes, each the `a` of its own pair. One
//! lane's `b`–`d` is thus the next lane's `a`–`c`, and costs a shift in place of a comparison. The
//! last lane has no next, so each vector starts on the last lane of the one before. A comparison
//! gives -1 for true.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{Lane, Tallies};
use super::turned::Turned;
use super::walk::Corridor;
use crate::limits::Limits;

/// The gaps that [`within_reach`] can take on. They start at the reach, and come in fours.
pub(super) fn gaps<T: Lane>(corridor: &Corridor, limits: Limits) -> Range<usize> {
    let Limits { min_saving, reach, .. } = limits;
    if !corridor.is_on_lattice || !reach.is_multiple_of(2) {
        return reach..reach;
    }
    // Four gaps add up to eight pairs to a node's tally, which must not overflow.
    reach..reach + 4 * (min_saving / 4).min((2 * T::TOP + 1) / 8)
}

/// The pairs of cells within reach that have one of [`gaps`], from the first so many `nodes`.
pub(super) fn within_reach<T: Lane>(
    level: Level,
    turned: &Turned<T>,
    nodes: usize,
    gaps: Range<usize>,
) -> u64 {
    // From here on, gaps and distances are in hops.
    let reach = gaps.start / 2;
    let mut tallies = Tallies::<T>::new(nodes);
    dispatch!(level, simd => for first in (0..nodes).step_by(T::LANES - 1) {
        let squares = turned.squares(simd, first, reach);
        let mut ahead = turned.vectors(simd, first + reach..first + gaps.end / 2 + 1);
        let mut ones = T::Vector::splat(simd, T::default());
        let mut fives = ones;
        let mut b_to_d = ones;
        while let Some(c) = ahead.next() {
            let a_to_c = squares.hold(c);
            // Each round is two hops on. So for links whose gap lies between two rounds', this
            // round's `a`–`c` is their `a`–`d`, and the last round's `b`–`d` is their `b`–`c`.
            ones -= a_to_c & b_to_d;
            let Some(d) = ahead.next() else { break };
            b_to_d = a_to_c.slide::<1>(a_to_c);
            ones -= a_to_c + (a_to_c & b_to_d);
            fives -= squares.hold(d);
        }
        tallies.set(first, ones + fives * T::wrap(5));
    });
    tallies.sum()
}

/// The cheats whose gap is under the safe one, from the first so many `nodes`.
pub(super) fn cheats<T: Lane>(
    level: Level,
    turned: &Turned<T>,
    nodes: usize,
    limits: Limits,
) -> u64 {
    let hops = limits.min_saving / 2 + 1..limits.safe_gap() / 2;
    let mut tallies = Tallies::<T>::new(nodes);
    dispatch!(level, simd => for first in (0..nodes).step_by(T::LANES - 1) {
        // The first gap allows a cheat of one hop, and each further hop allows one more.
        let mut squares = turned.squares(simd, first, 1);
        let mut ones = T::Vector::splat(simd, T::default());
        let mut threes = ones;
        for c in turned.vectors(simd, first + hops.start..first + hops.end) {
            let a_to_c = squares.hold(c);
            let b_to_d = a_to_c.slide::<1>(a_to_c);
            threes -= a_to_c;
            ones -= a_to_c & b_to_d;
            squares.grow();
        }
        tallies.set(first, ones + threes * T::wrap(3));
    });
    tallies.sum()
}

/// What [`within_reach`] counts too many, since `S` and `E` cannot move outward.
pub(super) fn within_reach_past_the_ends(corridor: &Corridor, gaps: Range<usize>) -> u64 {
    (gaps.start + 2..gaps.end).step_by(4).map(|gap| at_ends(corridor, gap, gaps.start)).sum()
}

/// What [`cheats`] counts too many, for the same reason.
pub(super) fn cheats_past_the_ends(corridor: &Corridor, limits: Limits) -> u64 {
    let gaps = (limits.min_saving + 2..limits.safe_gap()).step_by(2);
    gaps.map(|gap| at_ends(corridor, gap, gap - limits.min_saving)).sum()
}

/// How many of `S` and `E` are within `reach` of the node that is `gap` cells further in.
fn at_ends(corridor: &Corridor, gap: usize, reach: usize) -> u64 {
    let last = corridor.route.len() - 1;
    let is_within = |a, b| 2 * corridor.stop(a).manhattan(corridor.stop(b)) <= reach as u64;
    u64::from(is_within(0, gap / 2)) + u64::from(is_within(last - gap / 2, last))
}
