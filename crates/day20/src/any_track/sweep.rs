//! Counting cheats of any length in near-linear time, by sorting.
//!
//! Consider one *quadrant* of directions: the cheats that end to the right of their start, in the
//! same row or lower. Rotating the grid gives the other three quadrants. In this quadrant, the
//! distance from `a` to `b` is `xb + yb - xa - ya`. So the test for a cheat can be written with
//! only `b` on the left and only `a` on the right. Each side is called the *key* of its cell:
//!
//! ```text
//! to_end[b] + xb + yb  ≤  deadline - from_start[a] + xa + ya
//! ```
//!
//! Each cell has up to two *events*: one as a possible end `b`, and one as a possible start `a`. Go
//! through the events in ascending order of key, adding each `b` to a set. When an `a` comes up,
//! the set holds exactly the cells that pass the test. It remains to count the cells in the set
//! that are within reach of `a`, which are marked `+` here:
//!
//! ```text
//!     - - -      In the `reach` columns to the right of `a`, the cells marked `+` or `-` are
//!     - - -      those above a diagonal, and the cells marked `-` are those above a row.
//!   a + + +      So sweep twice, with the set kept by `(x, x + y)` and then by `(x, y)`,
//!     + +        and subtract the second count from the first.
//!     +
//! ```
//!
//! # Memory
//!
//! Each quadrant needs 8 bytes per track cell, for the cell's two events. While it sorts the
//! events, it also needs 4 bytes per key. The number of keys is at most the number of track cells
//! plus the width and the height. After sorting, it frees that memory and holds one [`Tally`] at a
//! time. A tally takes 2.3 bytes for each pair of a column and a diagonal, which is at most 290
//! MiB.

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::{Level, dispatch};
use gridgraph::Point;
use puzzle_io::{OnProgress, SILENT};

use super::tally::Tally;
use super::times::Times;
use crate::cores;
use crate::limits::Limits;
use crate::tiles::{TOP_LEFT, Tiles};

/// The nanoseconds per tile for all four quadrants. To measure it, add `--max-cheat 1000`, and
/// divide the `Solve` time by the number of tiles. The result rises when the grid is too large for
/// the caches, so this is the mean for sizes 451 and 2,801.
const SWEEP_NANOS: f64 = 220.0;

/// With more tiles than this, the quadrants are counted one after another, to save memory. Up to
/// this size, all four quadrants together need less memory than one quadrant of the largest grid.
const MOST_TILES_SIDE_BY_SIDE: usize = 1 << 23;

/// The number of progress reports per sweep. There are eight sweeps, so each report moves the
/// progress bar by less than 1%.
const REPORTS: usize = 64;

/// About how many nanoseconds [`count`] takes.
pub(super) fn cost(tiles: &Tiles) -> f64 {
    SWEEP_NANOS * tiles.grid.cells().len() as f64
}

/// The number of cheats within `limits`.
pub(crate) fn count(
    level: Level,
    tiles: &Tiles,
    times: &Times,
    limits: Limits,
    report: OnProgress,
) -> u64 {
    let done = AtomicU64::new(0);
    let advance = || report(done.fetch_add(1, Ordering::Relaxed) + 1, 4 * 2 * REPORTS as u64);
    let in_quadrant = |turns| {
        let quadrant = Quadrant { tiles, times, limits, turns };
        let events = quadrant.events();
        let above = |edge| quadrant.sweep(level, &events, edge, &advance);
        above(Edge::Diagonal) - above(Edge::Row)
    };
    if tiles.grid.cells().len() > MOST_TILES_SIDE_BY_SIDE {
        return (0..4).map(in_quadrant).sum();
    }
    cores::sum(4, cost(tiles), SILENT, &in_quadrant)
}

/// Which of a cheat's two cells is meant.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Start,
    End,
}

/// The line above which a sweep counts.
#[derive(Clone, Copy)]
enum Edge {
    Diagonal,
    Row,
}

/// A cell of the rotated grid and its [`Side`], packed into four bytes. `x` is in the top 16 bits,
/// `y` is in the next 15, and the lowest bit is the side.
#[derive(Clone, Copy)]
struct Event(u32);

impl Event {
    fn new(x: usize, y: usize, side: Side) -> Self {
        Self((x << 16 | y << 1) as u32 | u32::from(side == Side::End))
    }

    #[inline(always)]
    fn unpack(self) -> (usize, usize, Side) {
        let side = if self.0 & 1 == 1 { Side::End } else { Side::Start };
        (self.0 as usize >> 16, usize::from(self.0 as u16 >> 1), side)
    }
}

/// The grid after some quarter turns.
struct Quadrant<'a> {
    tiles: &'a Tiles,
    times: &'a Times,
    limits: Limits,
    turns: usize,
}

impl Quadrant<'_> {
    /// For each start, counts the ends that come earlier in `events`, are in the `reach` columns to
    /// its right, and are above its `edge`. Returns the total.
    fn sweep(&self, level: Level, events: &[Event], edge: Edge, advance: &dyn Fn()) -> u64 {
        let sides = [self.tiles.width, self.tiles.height()];
        let (width, height) = (sides[self.turns % 2], sides[1 - self.turns % 2]);
        let reach = self.limits.reach;
        // The tally's rows are parallel to the edge. The edge is `depth` rows below the start's
        // row.
        let (slope, depth) = match edge {
            Edge::Diagonal => (1, reach + 1),
            Edge::Row => (0, 0),
        };
        let mut ends = Tally::new(width, slope * width + height);
        let mut pairs = 0;
        for batch in 0..REPORTS {
            let [first, last] = [batch, batch + 1].map(|batch| events.len() * batch / REPORTS);
            dispatch!(level, simd => for event in &events[first..last] {
                let (x, y, side) = event.unpack();
                let row = slope * x + y;
                match side {
                    Side::End => ends.add(simd, x, row),
                    Side::Start => pairs += ends.above(x + 1..x + reach + 1, row + depth),
                }
            });
            advance();
        }
        pairs
    }

    /// Every cell that may end or start a cheat, sorted by key with a counting sort.
    fn events(&self) -> Vec<Event> {
        // At first this holds the number of events for each key. Then it is changed to hold the
        // index where that key's next event goes.
        let mut places = vec![0_u32; self.limits.deadline + self.tiles.width + self.tiles.height()];
        self.each_event(|key, _| places[key] += 1);
        let mut total = 0;
        for place in &mut places {
            (*place, total) = (total, total + *place);
        }
        let mut events = vec![Event(0); total as usize];
        self.each_event(|key, event| {
            events[places[key] as usize] = event;
            places[key] += 1;
        });
        events
    }

    /// Calls `visit` with each event and its key. An end and a start with equal keys pass the test,
    /// so all ends are visited first.
    fn each_event(&self, mut visit: impl FnMut(usize, Event)) {
        let deadline = self.limits.deadline;
        for (side, times, far_end) in [
            (Side::End, &self.times.to_end, self.tiles.start),
            (Side::Start, &self.times.from_start, self.tiles.end),
        ] {
            for (row, y) in times.rows().zip(0..) {
                for (&time, x) in row.iter().zip(0..) {
                    let point = Point::new(x, y);
                    let time = time as usize;
                    // Skip a cell if even a direct jump to or from `far_end` would be too late.
                    if time as u64 + point.manhattan(far_end) <= deadline as u64 {
                        let (x, y) = self.turned(point - TOP_LEFT);
                        let key = if side == Side::End { time } else { deadline - time };
                        visit(key + x + y, Event::new(x, y, side));
                    }
                }
            }
        }
    }

    fn turned(&self, point: Point) -> (usize, usize) {
        let (x, y) = (point.x as usize, point.y as usize);
        let (from_right, from_bottom) = (self.tiles.width - 1 - x, self.tiles.height() - 1 - y);
        match self.turns {
            0 => (x, y),
            1 => (y, from_right),
            2 => (from_right, from_bottom),
            _ => (from_bottom, x),
        }
    }
}
