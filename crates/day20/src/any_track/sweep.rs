//! Counting cheats of any length in near-linear time, by sorting.
//!
//! Take only the cheats that go right, and level or down. Turning the grid gives the other three
//! quadrants. Here the distance from `a` to `b` is `xb + yb - xa - ya`, so the test for a cheat
//! splits into a *key* of `b` and a key of `a`:
//!
//! ```text
//! to_end[b] + xb + yb  ≤  deadline - from_start[a] + xa + ya
//! ```
//!
//! Sweep through the keys in rising order, adding each `b` to a set. When an `a` comes up, the set
//! holds just the cells that pass the test, and what remains is to count those within its reach:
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
//! A quadrant holds 8 bytes an open cell, for its two events. While it sorts them it also holds 4
//! bytes a key, and there are no more keys than open cells and two sides. Then it frees those, and
//! holds one [`Tally`] at a time: 2.3 bytes for each column and diagonal, 290 MiB at the most.

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::{Level, dispatch};
use gridgraph::Point;
use puzzle_io::{OnProgress, SILENT};

use super::tally::Tally;
use super::times::Times;
use crate::cores;
use crate::limits::Limits;
use crate::tiles::{TOP_LEFT, Tiles};

/// Nanoseconds a tile for all four quadrants: `Solve` with `--max-cheat 1000`, over the tiles.
/// It rises as the grid outgrows the caches, so this is the mean of sizes 451 and 2,801.
const SWEEP_NANOS: f64 = 220.0;

/// Past this many tiles the quadrants take turns. Up to it, all four together need less memory than
/// one of the largest grid.
const MOST_TILES_SIDE_BY_SIDE: usize = 1 << 23;

/// The reports of progress in one sweep. Eight sweeps then move a bar by under 1% at a time.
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

/// A turned cell and its [`Side`] in four bytes: `x` in the top half, then `y`, then one bit.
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
    /// The pairs of a start and an earlier end that lies in the start's columns, above its `edge`.
    fn sweep(&self, level: Level, events: &[Event], edge: Edge, advance: &dyn Fn()) -> u64 {
        let sides = [self.tiles.width, self.tiles.height()];
        let (width, height) = (sides[self.turns % 2], sides[1 - self.turns % 2]);
        let reach = self.limits.reach;
        // The tally's rows slope as the edge does, which is `depth` of them below the start's own.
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

    /// Every cell that may end or start a cheat, sorted by counting their keys.
    fn events(&self) -> Vec<Event> {
        // First how many events each key has, and then where its next one goes.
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

    /// Calls `visit` with each event and its key. Ends come first, since equal keys pass the test.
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
                    // Otherwise even a straight jump to or from the far end would be too late.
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
