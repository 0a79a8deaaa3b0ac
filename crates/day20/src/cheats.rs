//! Listing the cheats one by one. This is used to explain an answer, not to calculate it.

use std::cmp::Reverse;
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use gridgraph::Point;
use itertools::izip;
use puzzle_io::{OnProgress, on_all_cores};

use crate::cores;
use crate::limits::{Limits, Rules};
use crate::tiles::TOP_LEFT;
use crate::track::Track;

/// In a histogram, each thread has its own counters for this many of the smallest savings, which
/// takes 4 MiB. The counters for larger savings are shared between threads. Sharing is slower, but
/// their memory then does not grow with the number of cores.
const OWN_COUNTS: usize = if cfg!(test) { 8 } else { 1 << 19 };

/// The nanoseconds needed to try one cell of a diamond (the cells within reach of a cheat's start).
///
/// To measure it again, run a release build on one core with `--part 2 --histogram --time`, on the
/// output of `just generate day20 --size 1401`. Divide the `Solve` time by the number of track
/// cells, and then by 841, the number of cells in a diamond.
const VISIT_NANOS: f64 = 2.5;

/// A jump between two track cells. It is displayed as `x,y x,y saving`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cheat {
    /// Where the racer leaves the track, with (0,0) at the top left.
    pub from: Point,
    /// Where the racer returns to the track.
    pub to: Point,
    /// The best time without a cheat minus the best time with this cheat, in picoseconds.
    pub saving: u64,
}

impl fmt::Display for Cheat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, saving } = self;
        write!(out, "{},{} {},{} {saving}", from.x, from.y, to.x, to.y)
    }
}

/// The cheats that start in row `y`, in the order of `from`'s column, then `to`'s row and column.
pub(crate) fn from_row(track: &Track, limits: Limits, y: usize) -> impl Iterator<Item = Cheat> {
    starts(track, limits, y).flat_map(move |from| leaving(track, limits, from))
}

/// Like [`Track::histogram`], but calls `report` with its progress.
pub fn histogram(track: &Track, rules: Rules, report: OnProgress) -> Vec<(u64, u64)> {
    let Some(limits) = track.limits(rules) else {
        return Vec::new();
    };
    // The lengths of all paths from `S` to `E` are either all even or all odd, so every saving is
    // even. The counters are therefore indexed by half the saving.
    let halves = track.greatest_saving() as usize / 2 + 1;
    let shared: Vec<_> = (0..halves).map(|_| AtomicU64::new(0)).collect();
    let count_row = |own: &mut Vec<u64>, y| {
        from_row(track, limits, y).for_each(|cheat| {
            let half = cheat.saving as usize / 2;
            match own.get_mut(half) {
                Some(count) => *count += 1,
                None => _ = shared[half].fetch_add(1, Ordering::Relaxed),
            }
        });
    };
    let rows = track.tiles.height();
    let reported = (0..rows).inspect(|&y| report(y as u64, rows as u64));
    let owns = on_all_cores(reported, || vec![0; halves.min(OWN_COUNTS)], count_row);

    let mut counts: Vec<u64> = shared.into_iter().map(AtomicU64::into_inner).collect();
    for own in owns {
        for (count, own) in izip!(&mut counts, own) {
            *count += own;
        }
    }
    // Allocate the exact size. A list that grew by doubling could use twice the memory.
    let mut found = Vec::with_capacity(counts.iter().filter(|&&count| count > 0).count());
    found.extend(izip!((0..).step_by(2), counts).filter(|&(_, count)| count > 0));
    found
}

/// The best cheat from each cell that has any, row by row.
pub(crate) fn best_from_each(track: &Track, rules: Rules, report: OnProgress) -> Vec<Vec<Cheat>> {
    let Some(limits) = track.limits(rules) else {
        return Vec::new();
    };
    let best = |from| leaving(track, limits, from).min_by_key(|cheat| Reverse(cheat.saving));
    let in_row = |y| starts(track, limits, y).filter_map(best).collect();
    cores::map(track.tiles.height(), cost(track, limits), report, in_row)
}

/// About how many seconds one core takes to visit the cheats one by one.
#[doc(hidden)]
pub fn seconds_to_visit(track: &Track, rules: Rules) -> f64 {
    track.limits(rules).map_or(0.0, |limits| cost(track, limits) / 1e9)
}

/// About how many nanoseconds it takes to visit the cheats one by one.
fn cost(track: &Track, limits: Limits) -> f64 {
    let starts: usize = (0..track.tiles.height()).map(|y| starts(track, limits, y).count()).sum();
    VISIT_NANOS * starts as f64 * track.tiles.in_diamond(limits.reach) as f64
}

/// The cells of row `y` where a cheat could start. A cell is skipped if even a jump from it
/// straight to `E` would miss the deadline.
fn starts(track: &Track, limits: Limits, y: usize) -> impl Iterator<Item = Point> {
    let cells = (0..track.tiles.width).map(move |x| Point::new(x as i64, y as i64));
    cells.filter(move |&cell| {
        let time = track.time_from_start(cell);
        time.is_some_and(|time| time + cell.manhattan(track.end()) <= limits.deadline as u64)
    })
}

/// The cheats that leave `from`, which is one of the [`starts`], in the order of row and column.
fn leaving(track: &Track, limits: Limits, from: Point) -> impl Iterator<Item = Cheat> {
    let times = track.times();
    let time_left = limits.deadline as i64 - i64::from(times.from_start[from + TOP_LEFT]);
    let reach = time_left.min(limits.reach as i64);
    let rows = (from.y - reach).max(0)..(from.y + reach + 1).min(track.tiles.height() as i64);
    rows.flat_map(move |y| {
        let dy = (y - from.y).abs();
        let columns = (from.x - reach + dy).max(0)..from.x + reach - dy + 1;
        let row = times.to_end.row((y + TOP_LEFT.y) as usize).unwrap_or_default();
        izip!(columns.clone(), &row[columns.start as usize..]).filter_map(move |(x, &to_end)| {
            let spare = time_left - dy - (x - from.x).abs() - i64::from(to_end);
            let saving = u64::try_from(spare).ok()? + limits.min_saving as u64;
            Some(Cheat { from, to: Point::new(x, y), saving })
        })
    })
}
