//! Near pairs on a [lattice](super::lattice), from comparing nodes alone: a quarter of the work.
//!
//! Between two nodes, the way strays two cells at a time and must make each up again. So **a jump
//! between nodes saves a multiple of 4**, which leaves room to move its ends by a cell without
//! changing the result. Take the puzzle's limits, and four nodes with the links `x` and `y`:
//!
//! ```text
//!   S ··· a x b ··············· c y d ··· E
//! ```
//!
//! **A node and a link.** Nodes with a gap of 22, 26, 30… are …14, 18, 22… apart, never 20. If `b`
//! and `c` are at most 18 apart, `b` and `y` are at most 19; if at least 22, at least 21. So such a
//! pair *counts for five*: itself, and the four with one of its nodes moved a cell either way.
//! Those have the gaps 21 and 23, 25 and 27, and so on, which is every odd gap.
//!
//! **Two links.** Of `a`–`c` with `b`–`d`, and `a`–`d` with `b`–`c`, take the two pairs whose gaps
//! are among 20, 24, 28… They are …16, 20, 24… apart. `x` and `y` are within reach *just when both
//! of those pairs are*: links are no farther apart than the mean of the two, and no more than 2
//! nearer than either, so a pair at 24 puts them at 22 or more.
//!
//! **Cheats.** From `b`–`c` to `b`–`y` the gap grows by 1 and the distance changes by 1, so the
//! saving grows by 0 or 2, which cannot lift 96 to 100. So a cheat between nodes *counts for three*:
//! itself, and the two with one node moved outward. `x`–`y` is a cheat just when both `a`–`c` and
//! `b`–`d` are, by the reasoning above.
//!
//! The first two rules hold for any even reach. The last needs a least saving that 4 divides.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::Lane;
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
    dispatch!(level, simd => Turned::sum_tallies(nodes, #[inline(always)] |first| {
        let squares = turned.squares(simd, first, reach);
        let mut ahead = turned.vectors(simd, first + reach..first + gaps.end / 2 + 1);
        let mut ones = T::Vector::splat(simd, T::default());
        let mut fives = ones;
        let mut next_is_within = ones;
        // In the picture, each lane is `a`, and the next lane is `b`. A round moves `c` two hops on.
        while let Some(c) = ahead.next() {
            let is_within = squares.hold(c);
            // These links have the gap before: `b` was compared in the last round.
            ones -= is_within & next_is_within;
            let Some(d) = ahead.next() else { break };
            next_is_within = is_within.slide::<1>(is_within);
            ones -= is_within + (is_within & next_is_within);
            fives -= squares.hold(d);
        }
        ones + fives * T::wrap(5)
    }))
}

/// The cheats whose gap is under the safe one, from the first so many `nodes`.
pub(super) fn cheats<T: Lane>(
    level: Level,
    turned: &Turned<T>,
    nodes: usize,
    limits: Limits,
) -> u64 {
    let hops = limits.min_saving / 2 + 1..limits.safe_gap() / 2;
    dispatch!(level, simd => Turned::sum_tallies(nodes, #[inline(always)] |first| {
        // The first gap allows a cheat of one hop, and each further hop allows one more.
        let mut squares = turned.squares(simd, first, 1);
        let mut ones = T::Vector::splat(simd, T::default());
        let mut threes = ones;
        for ahead in turned.vectors(simd, first + hops.start..first + hops.end) {
            let is_cheat = squares.hold(ahead);
            threes -= is_cheat;
            ones -= is_cheat & is_cheat.slide::<1>(is_cheat);
            squares.grow();
        }
        ones + threes * T::wrap(3)
    }))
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
