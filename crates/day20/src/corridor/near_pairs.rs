//! The pairs of cells that are within reach of each other but save too little.
//!
//! They are close along the route, so each cell is compared with the next few, a vector of cells
//! at a time. Each lane keeps a tally: the cells ahead that are within reach, less the cheats.
//!
//! On a lattice, the route's even cells are *nodes* and its odd cells lie straight between them.
//! With an even reach, odd gaps then need no comparing. Take a pair of nodes whose gap is `reach`
//! plus 2, 6, 10 and so on. Their distance differs from their gap by a multiple of 4, so it is at
//! least 2 under the reach or at least 2 over, and moving one of them by a cell cannot change which.
//! So such a pair counts for five: itself, and the four with one of its nodes moved by a cell.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use itertools::izip;
use puzzle_io::Report;

use super::lanes::Lane;
use super::turned::{Turned, WIDEST};
use super::walk::Corridor;
use crate::cores;
use crate::limits::Limits;

/// The cells in one task, a multiple of every vector's length.
const TASK: usize = 64 * WIDEST;

/// About how many vector steps [`count`] takes, or `u64::MAX` if `limits` are too large for it.
pub(super) fn cost(cells: usize, limits: Limits) -> u64 {
    // To compare a vector of cells takes about two steps.
    let steps = 2 * cells as u64 * (limits.safe_gap() + limits.reach) as u64;
    match (Turned::<i8>::fits(limits), Turned::<i16>::fits(limits)) {
        (true, _) => steps / 64,
        (_, true) => steps / 32,
        _ => u64::MAX,
    }
}

/// The number of near pairs on `corridor`, whose grid is `stride` cells wide.
pub(super) fn count(
    level: Level,
    corridor: &Corridor,
    stride: usize,
    limits: Limits,
    report: Report,
) -> u64 {
    if Turned::<i8>::fits(limits) {
        let turned = dispatch!(level, _ => Turned::<i8>::new(&corridor.route, stride, limits));
        count_in(level, corridor, &turned, limits, report)
    } else {
        let turned = Turned::<i16>::new(&corridor.route, stride, limits);
        count_in(level, corridor, &turned, limits, report)
    }
}

fn count_in<T: Lane>(
    level: Level,
    corridor: &Corridor,
    turned: &Turned<T>,
    limits: Limits,
    report: Report,
) -> u64 {
    let (cells, reach) = (corridor.len(), limits.reach);
    // Odd gaps are skipped up to this one. Each four gaps may then add two extra to a node's tally,
    // so the skipping stops before a lane could overflow.
    let mut skip_to = reach;
    if corridor.is_on_lattice && reach.is_multiple_of(2) {
        let room = 2 * T::TOP + 1 - limits.safe_gap();
        skip_to += 4 * (limits.min_saving / 4).min(room / 2);
    }
    let tallied = cores::sum(cells.div_ceil(TASK), cost(cells, limits), report, &|task| {
        let places = task * TASK..cells.min((task + 1) * TASK);
        dispatch!(level, simd => tally(simd, turned, places, limits, skip_to))
    });

    // The tallies overshoot the route's ends. They give every cell `reach` cells after it, and they
    // count a pair of nodes for five even if one is `S` or `E`, which can move only inward.
    let mut overshoot = reach * (reach + 1) / 2;
    for gap in (reach + 2..skip_to).step_by(4) {
        overshoot += usize::from(turned.are_within(0, gap, reach));
        overshoot += usize::from(turned.are_within(cells - 1 - gap, cells - 1, reach));
    }
    tallied - overshoot as u64
}

/// The sum of the tallies of the cells at `places` in the route.
#[inline(always)]
fn tally<S: Simd, T: Lane>(
    simd: S,
    turned: &Turned<T>,
    places: Range<usize>,
    limits: Limits,
    skip_to: usize,
) -> u64 {
    let (min_saving, reach, safe_gap) = (limits.min_saving, limits.reach, limits.safe_gap());
    let five_for_nodes = T::Vector::<S>::from_fn(simd, |lane| T::wrap([5, 1][lane % 2]));
    let (mut tallies, lanes) = ([T::default(); TASK], T::Vector::<S>::LEN);
    let firsts = places.clone().step_by(lanes);
    for (first, tally) in izip!(firsts, tallies.chunks_exact_mut(lanes)) {
        // Up to a gap of `reach`, every pair is within reach.
        let mut within = T::Vector::<S>::splat(simd, T::wrap(reach));
        within += turned.tally::<S, 4, 0>(simd, first, reach + 2..skip_to, reach) * five_for_nodes;
        within += turned.tally::<S, 4, 0>(simd, first, reach + 4..skip_to, reach);
        within += turned.tally::<S, 1, 0>(simd, first, skip_to.max(reach + 1)..safe_gap, reach);
        // A gap of `min_saving + 2` allows a cheat of 2, and each further cell allows one more.
        let cheats = turned.tally::<S, 1, 1>(simd, first, min_saving + 2..safe_gap, 2);
        (within - cheats).store_slice(tally);
    }
    let unsigned = |&tally: &T| tally.into() as u32 & (2 * T::TOP as u32 + 1);
    let tallies = tallies[..places.len()].iter().map(unsigned);
    tallies.fold(0, u32::wrapping_add).into()
}
