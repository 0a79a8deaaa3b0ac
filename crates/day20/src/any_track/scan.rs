//! Counting cheats by trying every end cell within reach, for a SIMD vector of start cells at once.
//! The cells within reach of a start form a *diamond*.
//!
//! A cell *closes* at the first moment when a racer there could not reach `E` by the deadline. A
//! cheat from `a` to `b` counts if the racer arrives at `b` before `b` closes:
//!
//! ```text
//! from_start[a] + distance(a, b)  <  deadline + 1 - to_end[b]
//! ╰─ departure ─╯                    ╰─────── closing ──────╯
//! ```
//!
//! A wall has a departure time after the deadline and a closing time of 0. It always fails this
//! test, so the inner loop needs no separate test for walls.
//!
//! Most of a large maze is far from the best route. In those areas, every nearby cell closes before
//! a racer could arrive. To skip them, the grid is cut into square *blocks*. For each block we find
//! the latest closing time in any block within reach. A vector of start cells is skipped unless at
//! least one of them departs before that time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16, u32x16};
use gridgraph::{Grid, Point};
use itertools::{iproduct, izip};
use puzzle_io::OnProgress;

use super::times::Times;
use crate::cores;
use crate::limits::Limits;
use crate::tiles::Tiles;

/// The cells in a vector, and along the side of a block.
const LANES: usize = 16;

/// The nanoseconds needed to compare a vector of cells with one position in their diamonds. To
/// measure it, add `--max-cheat 40`. Divide the `Solve` time by the number of vectors in the grid,
/// and then by 3,281, the number of cells in a diamond.
const COMPARISON_NANOS: f64 = 0.44;

/// About how many nanoseconds [`count`] takes.
pub(super) fn cost(tiles: &Tiles, limits: Limits) -> f64 {
    let vectors = tiles.grid.cells().len() / LANES;
    COMPARISON_NANOS * vectors as f64 * tiles.in_diamond(limits.reach) as f64
}

/// The number of cheats within `limits`.
pub(crate) fn count(
    level: Level,
    tiles: &Tiles,
    times: &Times,
    limits: Limits,
    report: OnProgress,
) -> u64 {
    let margin = limits.reach.min(tiles.width - 1);
    let stride = tiles.grid.width() + margin;
    let mut closings = vec![0; margin + stride * tiles.grid.height()];
    for (row, to_end) in izip!(closings[margin..].chunks_mut(stride), times.to_end.rows()) {
        for (closing, &time) in izip!(row, to_end) {
            *closing = closing_of(time, limits);
        }
    }
    let latest = latest_closings(&times.to_end, limits);
    let scan = Scan { departures: &times.from_start, closings, latest, margin, limits };
    let row = |y| dispatch!(level, simd => scan.cheats_from_row(simd, y));
    cores::sum(tiles.grid.height(), cost(tiles, limits), report, &row)
}

fn closing_of(to_end: u32, limits: Limits) -> i32 {
    (limits.deadline as u32 + 1).saturating_sub(to_end) as i32
}

/// For each block, the latest closing in any block within reach of it.
fn latest_closings(to_end: &Grid<u32>, limits: Limits) -> Grid<i32> {
    // The cell that closes last is the cell nearest to `E`.
    let mut nearest =
        Grid::filled(to_end.width() / LANES, to_end.height().div_ceil(LANES), u32::MAX);
    for (y, row) in izip!(0.., to_end.rows()) {
        for (x, times) in izip!(0.., row.as_chunks::<LANES>().0) {
            let block = &mut nearest[Point::new(x, y / LANES as i64)];
            *block = times.iter().copied().fold(*block, u32::min);
        }
    }
    let reach = limits.reach.div_ceil(LANES) as i64;
    let corner = nearest.far_corner();
    let near = |middle: i64, last: i64| (middle - reach).max(0)..=(middle + reach).min(last);
    let mut latest = nearest.map(|_| 0);
    for (block, _) in nearest.iter() {
        for (y, x) in iproduct!(near(block.y, corner.y), near(block.x, corner.x)) {
            latest[block] = latest[block].max(closing_of(nearest[Point::new(x, y)], limits));
        }
    }
    latest
}

struct Scan<'a> {
    departures: &'a Grid<u32>,
    /// Each cell's closing time. There are `margin` extra cells before the first row and after
    /// every row, so that a diamond can extend past the edge of the grid.
    closings: Vec<i32>,
    /// The result of [`latest_closings`].
    latest: Grid<i32>,
    margin: usize,
    limits: Limits,
}

impl Scan<'_> {
    #[inline(always)]
    fn cheats_from_row<S: Simd>(&self, simd: S, y: usize) -> u64 {
        let load = |values: &[i32]| i32x16::from_slice(simd, &values[..LANES]);
        let width = self.departures.width();
        let reach = self.limits.reach;
        let too_late = self.limits.deadline as u32 + 1;
        let mut cheats = 0;
        for x in (0..width).step_by(LANES) {
            let times =
                u32x16::from_slice(simd, &self.departures.cells()[y * width + x..][..LANES]);
            let departure = times.min(too_late).cast_signed();
            let block = Point::new((x / LANES) as i64, (y / LANES) as i64);
            if !departure.simd_lt(self.latest[block]).any_true() {
                continue;
            }
            // A comparison gives -1 for true, so it is subtracted from the tally.
            let mut tally = i32x16::splat(simd, 0);
            for row in y.saturating_sub(reach)..self.departures.height().min(y + reach + 1) {
                let dy = row.abs_diff(y);
                let span = (reach - dy).min(self.margin);
                let centre = self.margin + row * (width + self.margin) + x;
                let left = self.closings[centre - span..centre + LANES - 1].windows(LANES);
                let right = self.closings[centre + 1..centre + span + LANES].windows(LANES);

                let mut arrival = departure + dy as i32;
                tally -= arrival.simd_lt(load(&self.closings[centre..])).to_vector();
                for (left, right) in izip!(left.rev(), right) {
                    arrival += 1;
                    tally -= arrival.simd_lt(load(left)).to_vector()
                        + arrival.simd_lt(load(right)).to_vector();
                }
            }
            // Sixteen cells have at most 16 × 8,190² cheats, which fits.
            cheats += tally.reduce_sum() as u64;
        }
        cheats
    }
}
