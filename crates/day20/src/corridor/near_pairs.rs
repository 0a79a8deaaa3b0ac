//! The pairs of cells that are within reach of each other but save too little.
//!
//! The two cells of such a pair are close together along the route. So each cell is compared with
//! the next few cells, using SIMD. There are two steps:
//!
//! 1. Count the pairs within reach whose gap is less than the [safe gap](Limits::safe_gap), which
//!    is 120 in the puzzle. In the diagram in the [crate's documentation](crate), this is
//!    everything to the left of the dotted line.
//! 2. Subtract the pairs among them that do save enough, and so are cheats. In the diagram, this is
//!    the triangle just left of the dotted line.
//!
//! On a lattice, [`node_pairs`] does as much of this work as it can.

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

/// The number of stops in one task. It is small enough that their coordinates stay in the L1 cache.
/// To tune it, try other values and compare the results of `just bench day20`.
const TASK: usize = 4_096;

/// The nanoseconds needed to compare two cells, per byte of lane width.
///
/// To measure it again, run a release build on one core with
/// `--part 2 --max-cheat 801 --time --repeat 20`, on the output of
/// `just generate day20 --size 451`. Divide the `Solve` time by the number of track cells, then by
/// 1,700 gaps, and then by 2 bytes.
///
/// This value is for AVX2, when every cell is compared. AVX-512 takes about half as long. Comparing
/// only nodes also takes about half as long.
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

/// Does the work of [`count`], with the lane type that `turn` returns.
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
        // A gap of `min_saving + 2` allows a cheat of length 2. Each extra cell of gap allows a
        // cheat that is one cell longer.
        within.wrapping_sub(by_cells::<T, true>(level, &turned, cells, min_saving + 2..safe_gap, 2))
    };
    let cells = corridor.len();
    let tasks = corridor.route.len().div_ceil(TASK);
    let compared = cores::sum(tasks, cost(cells, limits), report, &in_task);

    // A distance is never more than its gap, so a pair whose gap is under the reach needs no test.
    let mut pairs = compared.wrapping_add((1..reach).map(|gap| (cells - gap) as u64).sum());
    if is_all_by_nodes {
        pairs = pairs.wrapping_add(node_pairs::cheats_past_the_ends(corridor, limits));
    }
    pairs - node_pairs::within_reach_past_the_ends(corridor, by_nodes)
}

/// Counts the pairs within `reach` that start at one of the first `cells` cells and whose gap is in
/// `gaps`. If `GROWS` is true, the reach increases by 1 from each gap to the next.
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
