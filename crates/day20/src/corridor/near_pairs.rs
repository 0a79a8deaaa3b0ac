//! The pairs of cells that are within reach of each other but save too little.
//!
//! They are close along the route, so each cell is compared with the next few, a vector of cells at
//! a time. The count is the pairs within reach whose gap is under the [safe](Limits::safe_gap) one,
//! 120 in the puzzle, less the cheats among them. In the diagram of the [crate's essay](crate),
//! that is all that lies left of the dotted line, less the triangle beside it. On a lattice,
//! [`node_pairs`] does as much of that as it can.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use puzzle_io::OnProgress;

use super::lanes::{Lane, Tallies};
use super::node_pairs;
use super::turned::Turned;
use super::walk::Corridor;
use crate::cores;
use crate::limits::Limits;

/// The stops in one task: few enough that their coordinates stay in the first-level cache. To
/// measure it again, vary it under `just bench day20`.
const TASK: usize = 4_096;

/// Nanoseconds to compare a cell with another, for each byte of a lane. To measure it again, run a
/// release build on one core with `--part 2 --max-cheat 801 --time --repeat 20`, on
/// `just generate day20 --size 451`. Divide `Solve` by the track cells, 1,700 gaps and 2 bytes.
/// This is with AVX2, cell by cell. AVX-512 takes about half as long, and so does going by nodes.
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

/// The number of near pairs on `corridor`.
pub(super) fn count(level: Level, corridor: &Corridor, limits: Limits, report: OnProgress) -> u64 {
    let stride = corridor.stride;
    if Turned::<i8>::fits(limits) {
        let turn = |stops: &[u32]| dispatch!(level, _ => Turned::<i8>::new(stops, stride, limits));
        count_in(level, corridor, limits, report, turn)
    } else {
        let turn = |stops: &[u32]| Turned::<i16>::new(stops, stride, limits);
        count_in(level, corridor, limits, report, turn)
    }
}

/// [`count`], in lanes of the type that `turn` gives.
fn count_in<T: Lane>(
    level: Level,
    corridor: &Corridor,
    limits: Limits,
    report: OnProgress,
    turn: impl Fn(&[u32]) -> Turned<T> + Sync,
) -> u64 {
    let Limits { min_saving, reach, .. } = limits;
    let safe_gap = limits.safe_gap();
    let by_nodes = node_pairs::gaps::<T>(corridor, limits);
    let is_all_by_nodes = by_nodes.end == safe_gap;

    // One task's share may be less than 0, so the sums wrap.
    let in_task = |task: usize| {
        let ahead = &corridor.route[task * TASK..];
        let stops = ahead.len().min(TASK);
        let mut turned = turn(&ahead[..ahead.len().min(TASK + safe_gap)]);
        let mut within = 0;
        if !by_nodes.is_empty() {
            within = node_pairs::within_reach(level, &turned, stops, by_nodes.clone());
        }
        if is_all_by_nodes {
            return within.wrapping_sub(node_pairs::cheats(level, &turned, stops, limits));
        }
        if corridor.is_on_lattice {
            turned = turned.with_links(limits);
        }
        let cells = (stops * corridor.hop()).min(turned.len());
        within += by_cells::<T, false>(level, &turned, cells, by_nodes.end..safe_gap, reach);
        // A gap of `min_saving + 2` allows a cheat of 2, and each further cell allows one more.
        within.wrapping_sub(by_cells::<T, true>(level, &turned, cells, min_saving + 2..safe_gap, 2))
    };
    let cells = corridor.len();
    let tasks = corridor.route.len().div_ceil(TASK);
    let compared = cores::sum(tasks, cost(cells, limits), report, &in_task);

    // No distance is more than its gap, so gaps under the reach need no comparing.
    let mut pairs = compared.wrapping_add((1..reach).map(|gap| (cells - gap) as u64).sum());
    if is_all_by_nodes {
        pairs = pairs.wrapping_add(node_pairs::cheats_past_the_ends(corridor, limits));
    }
    pairs - node_pairs::within_reach_past_the_ends(corridor, by_nodes)
}

/// The pairs within `reach` that start at one of the first `cells` and have one of `gaps`. If it
/// `GROWS`, the reach is one more for each gap than for the one before.
fn by_cells<T: Lane, const GROWS: bool>(
    level: Level,
    turned: &Turned<T>,
    cells: usize,
    gaps: Range<usize>,
    reach: usize,
) -> u64 {
    let mut tallies = Tallies::<T>::new(cells);
    dispatch!(level, simd => for first in (0..cells).step_by(T::LANES) {
        let mut squares = turned.squares(simd, first, reach);
        let mut tally = T::Vector::splat(simd, T::default());
        for ahead in turned.vectors(simd, first + gaps.start..first + gaps.end) {
            tally -= squares.hold(ahead);
            if GROWS {
                squares.grow();
            }
        }
        tallies.set(first, tally);
    });
    tallies.sum()
}
