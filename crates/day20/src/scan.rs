//! Counting cheats on any track, by comparing a vector of cells with each cell of their diamonds.
//!
//! A cheat from `a` to `b` counts if it gets to `b` before a deadline:
//!
//! ```text
//! from_start[a] + distance(a, b)  <  best_time - min_saving - to_end[b] + 1
//! ╰─ departure ─╯                    ╰───────────── deadline ─────────────╯
//! ```
//!
//! Walls, and cells too far from an end to matter, leave too late for any deadline and have a
//! deadline that nobody meets. So the inner loop has no special case.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use itertools::izip;
use puzzle_io::Report;

use crate::lanes::{CHUNK, Lane};
use crate::tasks;
use crate::times::Times;
use crate::track::{Limits, Track};

/// About how many vector steps [`count`] takes, the searches from both ends included.
pub(crate) fn cost(track: &Track, limits: Limits) -> u64 {
    const SEARCHES: u64 = 8;
    let lanes: u64 = if fits_shorts(track, limits) { 32 } else { 16 };
    let side = |length: usize| (2 * limits.reach.min(length - 1) + 1) as u64;
    let diamond: u64 =
        (side(track.width) * side(track.height())).min(2 * (limits.reach as u64 + 1).pow(2));
    track.tiles.cells().len() as u64 * (SEARCHES + diamond / lanes)
}

/// The number of cheats within `limits`.
pub(crate) fn count(level: Level, track: &Track, limits: Limits, report: Report) -> u64 {
    if fits_shorts(track, limits) {
        count_in::<i16>(level, track, limits, report)
    } else {
        count_in::<i32>(level, track, limits, report)
    }
}

/// Whether the latest time that is compared fits 16 bits.
fn fits_shorts(track: &Track, limits: Limits) -> bool {
    track.best_time() as usize - limits.min_saving + 1 + limits.reach <= i16::TOP
}

fn count_in<T: Lane>(level: Level, track: &Track, limits: Limits, report: Report) -> u64 {
    let schedule: Schedule<T> = Schedule::new(track, track.times(report), limits);
    let row = |y: usize| dispatch!(level, simd => schedule.cheats_from_row(simd, y));
    tasks::sum(track.tiles.height(), cost(track, limits), report, row)
}

/// Each cell's departure and deadline.
struct Schedule<T> {
    departures: Vec<T>,
    /// With `margin` cells before the first row and after every row.
    deadlines: Vec<T>,
    width: usize,
    margin: usize,
    reach: usize,
    /// The departure of a cell that no cheat leaves from.
    too_late: T,
}

impl<T: Lane> Schedule<T> {
    fn new(track: &Track, times: &Times, Limits { min_saving, reach }: Limits) -> Self {
        let width: usize = track.tiles.width();
        let margin: usize = reach.min(track.width - 1);
        let too_late: usize = track.best_time() as usize - min_saving + 1;
        let departure = |&time: &u32| T::wrap(too_late.min(time as usize));
        let deadline = |&time: &u32| T::wrap(too_late.saturating_sub(time as usize));

        let mut deadlines: Vec<T> =
            vec![T::default(); margin + (width + margin) * track.tiles.height()];
        for (row, times) in izip!(
            deadlines[margin..].chunks_mut(width + margin),
            times.to_end.rows()
        ) {
            izip!(row, times).for_each(|(cell, time)| *cell = deadline(time));
        }
        let departures: Vec<T> = times.from_start.cells().iter().map(departure).collect();
        Self {
            departures,
            deadlines,
            width,
            margin,
            reach,
            too_late: T::wrap(too_late),
        }
    }

    #[inline(always)]
    fn cheats_from_row<S: Simd>(&self, simd: S, y: usize) -> u64 {
        let lanes: usize = T::Vector::<S>::LEN;
        debug_assert!(CHUNK.is_multiple_of(lanes));
        let load = |values: &[T]| T::Vector::<S>::from_slice(simd, &values[..lanes]);
        let last_row: usize = (y + self.reach).min(self.departures.len() / self.width - 1);
        // A tally takes up to one from each cell of a row, so it is emptied before it can overflow.
        let rows_a_tally: usize = T::TOP / (2 * self.margin + 1);
        let mut cheats: u64 = 0;

        for x in (0..self.width).step_by(lanes) {
            let departure = load(&self.departures[y * self.width + x..]);
            if !departure.simd_lt(self.too_late).any_true() {
                continue;
            }
            for first_row in (y.saturating_sub(self.reach)..=last_row).step_by(rows_a_tally) {
                let mut tally = T::Vector::<S>::splat(simd, T::default());
                for row in first_row..(last_row + 1).min(first_row + rows_a_tally) {
                    let dy: usize = row.abs_diff(y);
                    let span: usize = (self.reach - dy).min(self.margin);
                    let centre: usize = self.margin + row * (self.width + self.margin) + x;
                    let left = self.deadlines[centre - span..centre + lanes - 1]
                        .windows(lanes)
                        .rev();
                    let right = self.deadlines[centre + 1..centre + span + lanes].windows(lanes);

                    // True is -1.
                    let mut arrival = departure + T::wrap(dy);
                    tally -= arrival.simd_lt(load(&self.deadlines[centre..])).to_vector();
                    for (left, right) in izip!(left, right) {
                        arrival += T::wrap(1);
                        tally -= arrival.simd_lt(load(left)).to_vector()
                            + arrival.simd_lt(load(right)).to_vector();
                    }
                }
                cheats += T::total(tally);
            }
        }
        cheats
    }
}
