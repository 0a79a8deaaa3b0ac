//! The cheats one by one, for explaining an answer rather than counting it.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use gridgraph::Point;
use itertools::izip;
use puzzle_io::{Report, on_all_cores};

use crate::limits::{Limits, Rules};
use crate::tiles::TOP_LEFT;
use crate::track::Track;

/// Each thread tallies the savings below this for itself. Greater ones share a tally, to save memory.
const OWN_SAVINGS: usize = if cfg!(test) { 16 } else { 1 << 20 };

/// A jump between two track cells. It is displayed as `x,y x,y saving`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cheat {
    /// Where the racer leaves the track, with (0,0) at the top left.
    pub from: Point,
    /// Where it is back on the track.
    pub to: Point,
    /// The best honest time, less the best time with this cheat, in picoseconds.
    pub saving: u64,
}

impl fmt::Display for Cheat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, saving } = self;
        write!(out, "{},{} {},{} {saving}", from.x, from.y, to.x, to.y)
    }
}

/// Every cheat that `rules` allow, in the order of `from`'s row and column, then `to`'s.
pub(crate) fn in_order(track: &Track, rules: Rules) -> impl Iterator<Item = Cheat> {
    track.limits(rules).into_iter().flat_map(move |limits| {
        let starts = (0..track.tiles.height()).flat_map(move |y| starts(track, limits, y));
        starts.flat_map(move |from| leaving(track, limits, from))
    })
}

/// [`Track::histogram`], telling `report` of its progress.
pub fn histogram(track: &Track, rules: Rules, report: Report) -> Vec<(u64, u64)> {
    let Some(limits) = track.limits(rules) else {
        return Vec::new();
    };
    let savings = track.greatest_saving() as usize + 1;
    let shared: Vec<_> = (0..savings).map(|_| AtomicU64::new(0)).collect();
    let new_tally = || vec![0; savings.min(OWN_SAVINGS)];
    let tallies = visit_starts(track, limits, report, new_tally, |own, from| {
        leaving(track, limits, from).for_each(|cheat| match own.get_mut(cheat.saving as usize) {
            Some(count) => *count += 1,
            None => _ = shared[cheat.saving as usize].fetch_add(1, Ordering::Relaxed),
        });
    });
    let totals = shared.into_iter().enumerate().map(|(saving, shared)| {
        let own: u64 = tallies.iter().filter_map(|own| own.get(saving)).sum();
        (saving as u64, own + shared.into_inner())
    });
    totals.filter(|&(_, count)| count > 0).collect()
}

/// About how many seconds one core takes to visit the cheats one by one.
#[doc(hidden)]
pub fn seconds_to_visit(track: &Track, rules: Rules) -> f64 {
    const PAIRS_A_SECOND: f64 = 4e8;
    track.limits(rules).map_or(0.0, |limits| {
        let rows = 0..track.tiles.height();
        let starts: usize = rows.map(|y| starts(track, limits, y).count()).sum();
        starts as f64 * track.tiles.in_diamond(limits.reach) as f64 / PAIRS_A_SECOND
    })
}

/// Calls `visit` with each of the [`starts`], on all cores, and gives each thread's state.
pub(crate) fn visit_starts<State: Send>(
    track: &Track,
    limits: Limits,
    report: Report,
    new_state: impl Fn() -> State + Sync,
    visit: impl Fn(&mut State, Point) + Sync,
) -> Vec<State> {
    let rows = track.tiles.height();
    let reported = (0..rows).inspect(|&y| report(y as u64, rows as u64));
    on_all_cores(reported, new_state, |state, y| {
        starts(track, limits, y).for_each(|from| visit(state, from));
    })
}

/// The cells of row `y` from which a straight jump to `E` would be in time, so that a cheat may be.
fn starts(track: &Track, limits: Limits, y: usize) -> impl Iterator<Item = Point> {
    let cells = (0..track.tiles.width).map(move |x| Point::new(x as i64, y as i64));
    cells.filter(move |&cell| {
        let time = track.time_from_start(cell);
        time.is_some_and(|time| time + cell.manhattan(track.end()) <= limits.deadline as u64)
    })
}

/// The cheats that leave `from`, which is one of the [`starts`], in the order of row and column.
pub(crate) fn leaving(track: &Track, limits: Limits, from: Point) -> impl Iterator<Item = Cheat> {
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
