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

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use gridgraph::Point;
use itertools::izip;
use puzzle_io::Report;

use super::lanes::Lane;
use super::turned::{Turned, WIDEST};
use super::walk::Corridor;
use crate::cores;
use crate::limits::Limits;

/// The cells in one task: a multiple of every vector's length, and few enough that their
/// coordinates stay in the first-level cache. To measure it again, vary it under `just bench day20`.
const TASK: usize = 64 * WIDEST;

/// Nanoseconds to compare a cell with another, for each byte of a lane. To measure it again, run a
/// release build on one core with `--part 2 --max-cheat 1000 --time --repeat 20`, on
/// `just generate day20 --size 451`. Divide `Solve` by the track cells, 2,100 gaps and 2 bytes.
/// This is with AVX2; AVX-512 takes half as long.
const COMPARISON_NANOS: f64 = 0.013;

/// About how many nanoseconds [`count`] takes, or infinity if `limits` are too large for it.
pub(super) fn cost(cells: usize, limits: Limits) -> f64 {
    let lane_bytes = match (Turned::<i8>::fits(limits), Turned::<i16>::fits(limits)) {
        (true, _) => 1.0,
        (_, true) => 2.0,
        _ => return f64::INFINITY,
    };
    COMPARISON_NANOS * lane_bytes * cells as f64 * (limits.safe_gap() + limits.reach) as f64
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
        let turn = |cells: &[u32]| dispatch!(level, _ => Turned::<i8>::new(cells, stride, limits));
        count_in(level, corridor, stride, limits, report, turn)
    } else {
        let turn = |cells: &[u32]| Turned::<i16>::new(cells, stride, limits);
        count_in(level, corridor, stride, limits, report, turn)
    }
}

/// [`count`], in lanes of the type that `turn` gives.
fn count_in<T: Lane>(
    level: Level,
    corridor: &Corridor,
    stride: usize,
    limits: Limits,
    report: Report,
    turn: impl Fn(&[u32]) -> Turned<T> + Sync,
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
        let ahead = &corridor.route[task * TASK..];
        let turned = turn(&ahead[..ahead.len().min(TASK + limits.safe_gap())]);
        dispatch!(level, simd => tally(simd, &turned, ahead.len().min(TASK), limits, skip_to))
    });

    // The tallies overshoot the route's ends. They give every cell `reach` cells after it, and they
    // count a pair of nodes for five even if one is `S` or `E`, which can move only inward.
    let point = |place: usize| {
        let (index, stride) = (corridor.route[place], stride as u32);
        Point::new((index % stride).into(), (index / stride).into())
    };
    let (start, end) = (point(0), point(cells - 1));
    let mut overshoot = reach * (reach + 1) / 2;
    for gap in (reach + 2..skip_to).step_by(4) {
        overshoot += usize::from(start.manhattan(point(gap)) <= reach as u64);
        overshoot += usize::from(end.manhattan(point(cells - 1 - gap)) <= reach as u64);
    }
    tallied - overshoot as u64
}

/// The sum of the tallies of the first `cells` of `turned`.
#[inline(always)]
fn tally<S: Simd, T: Lane>(
    simd: S,
    turned: &Turned<T>,
    cells: usize,
    limits: Limits,
    skip_to: usize,
) -> u64 {
    let (min_saving, reach, safe_gap) = (limits.min_saving, limits.reach, limits.safe_gap());
    let five_for_nodes = T::Vector::<S>::from_fn(simd, |lane| T::wrap([5, 1][lane % 2]));
    let (mut tallies, lanes) = ([T::default(); TASK], T::Vector::<S>::LEN);
    let firsts = (0..cells).step_by(lanes);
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
    let tallies = tallies[..cells].iter().map(unsigned);
    tallies.fold(0, u32::wrapping_add).into()
}
