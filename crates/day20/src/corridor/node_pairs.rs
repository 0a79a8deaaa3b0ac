//! Counting near pairs on a [lattice](super::lattice) by comparing only nodes. This tests a quarter
//! of the pairs.
//!
//! On its way from one node to another, the route moves two cells at a time. Each move in the wrong
//! direction must be undone later, which wastes 4 steps. So **a jump between nodes saves a multiple
//! of 4**. Nodes with a gap of 22 are 2, 6, … 18 or 22 apart, but never 20. That leaves room to
//! move one end of the jump by a cell without changing the result.
//!
//! The three rules below use the puzzle's limits: a reach of 20 and a minimum saving of 100. They
//! refer to four nodes along the route, `a` to `d`, and the links `x` and `y`:
//!
//! ```text
//!   S ··· a x b ··············· c y d ··· E
//! ```
//!
//! **A node and a link.** Suppose that `b`–`c` has a gap of 22, 26, 30… If `b` and `c` are at most
//! 18 apart, then `b` and `y` are at most 19 apart. If `b` and `c` are at least 22 apart, then `b`
//! and `y` are at least 21 apart. So either both pairs are within reach, or neither is.
//!
//! Such a pair of nodes therefore *counts for five*: the pair itself, and the four pairs made by
//! moving one of its nodes one cell forward or back. Those four have the gaps 21 and 23, 25 and 27,
//! and so on. Each pair with an odd gap over 20 is counted exactly once.
//!
//! **Two links.** If `x`–`y` has a gap of 24, then `a`–`c` and `b`–`d` have the same gap, so their
//! distances are 16, 20, 24… The links are within reach *exactly when both of those pairs are*. If
//! both pairs are within reach, the links are too, because they are the midpoints. If one pair is
//! 24 apart, moving each of its ends by a cell leaves a distance of at least 22.
//!
//! If `x`–`y` has a gap of 26, the same rule holds with the pairs `a`–`d` and `b`–`c`, whose gaps
//! are 28 and 24.
//!
//! **Cheats.** The cheats that must be subtracted have a gap under 120. With such a gap, any pair
//! that saves 100 is within reach, so only the saving needs a test. From `b`–`c` to `b`–`y`, the
//! gap grows by 1 and the distance changes by 1, so the saving grows by 0 or 2. A saving of 100 is
//! then still enough, and a saving of 96 is still too little.
//!
//! A cheat between nodes therefore *counts for three*: the cheat itself, and `x`–`c` and `b`–`y`,
//! which have one end moved outward. `x`–`y` is a cheat exactly when `a`–`c` and `b`–`d` are both
//! cheats. This is because it saves at least the mean of their savings, and at most 2 more than
//! either of them.
//!
//! The first two rules hold for any even reach, if the gaps are shifted to match. For a reach of
//! 22, the gaps that count for five are 24, 28, 32… The third rule needs a minimum saving that is a
//! multiple of 4.
//!
//! In the code, the lanes of a SIMD vector hold consecutive nodes, and each node is the `a` of its
//! own pair. One lane's `b`–`d` is therefore the next lane's `a`–`c`, so it costs a shift instead
//! of a comparison. The last lane has no next lane, so consecutive vectors overlap by one node. A
//! comparison returns -1 for true.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{Lane, Tallies};
use super::turned::Turned;
use super::walk::Corridor;
use crate::limits::Limits;

/// The gaps that [`within_reach`] can handle. The range starts at the reach, and its length is a
/// multiple of 4.
pub(super) fn gaps<T: Lane>(corridor: &Corridor, limits: Limits) -> Range<usize> {
    let Limits { min_saving, reach, .. } = limits;
    if !corridor.is_on_lattice || !reach.is_multiple_of(2) {
        return reach..reach;
    }
    // Every four gaps can add as many as eight pairs to a node's count, which must not overflow.
    reach..reach + 4 * (min_saving / 4).min((2 * T::TOP + 1) / 8)
}

/// Counts the pairs of cells within reach whose gap is in [`gaps`], for the first `nodes` nodes.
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
            // Each iteration moves on by two hops. Take two links whose gap lies between the gaps
            // of the previous iteration and this one. Their `a`–`d` is this iteration's `a_to_c`,
            // and their `b`–`c` is the previous iteration's `b_to_d`.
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

/// Counts the cheats whose gap is less than the safe gap, for the first `nodes` nodes.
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

/// The number of pairs that [`within_reach`] counts but that do not exist, because there is no link
/// before `S` or after `E`.
pub(super) fn within_reach_past_the_ends(corridor: &Corridor, gaps: Range<usize>) -> u64 {
    (gaps.start + 2..gaps.end).step_by(4).map(|gap| at_ends(corridor, gap, gaps.start)).sum()
}

/// The number of pairs that [`cheats`] counts but that do not exist, for the same reason.
pub(super) fn cheats_past_the_ends(corridor: &Corridor, limits: Limits) -> u64 {
    let gaps = (limits.min_saving + 2..limits.safe_gap()).step_by(2);
    gaps.map(|gap| at_ends(corridor, gap, gap - limits.min_saving)).sum()
}

/// Tests whether `S` is within `reach` of the node `gap` cells after it, and whether `E` is within
/// `reach` of the node `gap` cells before it. Returns how many of the two tests pass.
fn at_ends(corridor: &Corridor, gap: usize, reach: usize) -> u64 {
    let last = corridor.route.len() - 1;
    let is_within = |a, b| 2 * corridor.stop(a).manhattan(corridor.stop(b)) <= reach as u64;
    u64::from(is_within(0, gap / 2)) + u64::from(is_within(last - gap / 2, last))
}
