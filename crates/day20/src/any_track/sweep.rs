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
//!   a + + +      So the set is kept twice, by `(x, x + y)` and by `(x, y)`,
//!     + +        and the count is the difference of two look-ups.
//!     +
//! ```

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::{Level, dispatch};
use gridgraph::{Grid, Point};
use puzzle_io::{Report, SILENT};

use super::tally::Tally;
use super::times::Times;
use crate::cores;
use crate::limits::Limits;
use crate::tiles::Tiles;

/// A quadrant needs up to 20 bytes a tile. Past this many tiles they take turns, to save memory.
const MOST_TILES_SIDE_BY_SIDE: usize = 1 << 23;

/// The number of keys between two reports of progress.
const BATCH: usize = 256;

/// About how many vector steps [`count`] takes.
pub(super) fn cost(tiles: &Tiles) -> u64 {
    500 * tiles.grid.cells().len() as u64
}

/// The number of cheats within `limits`.
pub(crate) fn count(
    level: Level,
    tiles: &Tiles,
    times: &Times,
    limits: Limits,
    report: Report,
) -> u64 {
    let keys = limits.deadline + tiles.width + tiles.grid.height();
    let done = AtomicU64::new(0);
    let in_quadrant = |turns| {
        let quadrant = Quadrant { tiles, limits, keys, turns };
        let starts = quadrant.sorted(&times.from_start, Side::Start);
        let ends = quadrant.sorted(&times.to_end, Side::End);
        quadrant.sweep(level, &starts, &ends, &|| {
            report(done.fetch_add(1, Ordering::Relaxed) + 1, 4 * keys.div_ceil(BATCH) as u64);
        })
    };
    if tiles.grid.cells().len() > MOST_TILES_SIDE_BY_SIDE {
        return (0..4).map(in_quadrant).sum();
    }
    cores::sum(4, cost(tiles), SILENT, &in_quadrant)
}

/// Which of a cheat's two cells is meant.
#[derive(Clone, Copy)]
enum Side {
    Start,
    End,
}

/// The grid after some quarter turns.
struct Quadrant<'a> {
    tiles: &'a Tiles,
    limits: Limits,
    /// Every key is less than this.
    keys: usize,
    turns: usize,
}

impl Quadrant<'_> {
    /// The cheats of this quadrant. `batch_done` is called after every [`BATCH`] keys.
    fn sweep(&self, level: Level, starts: &Sorted, ends: &Sorted, batch_done: &dyn Fn()) -> u64 {
        let sides = [self.tiles.width, self.tiles.grid.height()];
        let (width, height) = (sides[self.turns % 2], sides[1 - self.turns % 2]);
        let mut by_row = Tally::new(width, height);
        let mut by_diagonal = Tally::new(width, width + height);
        let (reach, mut cheats) = (self.limits.reach, 0);
        for key in 0..self.keys {
            dispatch!(level, simd => for (x, y) in ends.with(key) {
                by_row.add(simd, x, y);
                by_diagonal.add(simd, x, x + y);
            });
            for (x, y) in starts.with(key) {
                let columns = x + 1..x + reach + 1;
                cheats += by_diagonal.above(columns.clone(), x + y + reach + 1)
                    - by_row.above(columns, y);
            }
            if key.is_multiple_of(BATCH) {
                batch_done();
            }
        }
        cheats as u64
    }

    /// The cells that may be on one `side` of a cheat, sorted by counting their keys.
    fn sorted(&self, times: &Grid<u32>, side: Side) -> Sorted {
        // Each bound starts at the end of its key's cells, and moves back as they are placed.
        let mut bounds = vec![0; self.keys + 1];
        self.each_cell(times, side, |key, _| bounds[key] += 1);
        for key in 0..self.keys {
            bounds[key + 1] += bounds[key];
        }
        let mut cells = vec![[0; 2]; bounds[self.keys] as usize];
        self.each_cell(times, side, |key, cell| {
            bounds[key] -= 1;
            cells[bounds[key] as usize] = cell;
        });
        Sorted { cells, bounds }
    }

    /// Calls `visit` with the key and the turned place of each cell that may be on `side` of a cheat.
    fn each_cell(&self, times: &Grid<u32>, side: Side, mut visit: impl FnMut(usize, [u16; 2])) {
        let deadline = self.limits.deadline;
        for (row, y) in times.rows().zip(0..) {
            for (&time, x) in row.iter().zip(0..) {
                let (point, time) = (Point::new(x, y), time as usize);
                let (far_end, key) = match side {
                    Side::Start => (self.tiles.end, deadline.saturating_sub(time)),
                    Side::End => (self.tiles.start, time),
                };
                // Otherwise even a straight jump to or from the far end would miss the deadline.
                if time as u64 + point.manhattan(far_end) <= deadline as u64 {
                    let (x, y) = self.turned(point);
                    visit(key + x + y, [x as u16, y as u16]);
                }
            }
        }
    }

    fn turned(&self, point: Point) -> (usize, usize) {
        let (x, y) = (point.x as usize, point.y as usize);
        let (from_right, from_bottom) =
            (self.tiles.width - 1 - x, self.tiles.grid.height() - 1 - y);
        match self.turns {
            0 => (x, y),
            1 => (y, from_right),
            2 => (from_right, from_bottom),
            _ => (from_bottom, x),
        }
    }
}

/// Turned cells, in the order of their keys.
struct Sorted {
    cells: Vec<[u16; 2]>,
    /// For each key, the index of its first cell.
    bounds: Vec<u32>,
}

impl Sorted {
    #[inline(always)]
    fn with(&self, key: usize) -> impl Iterator<Item = (usize, usize)> {
        let cells = &self.cells[self.bounds[key] as usize..self.bounds[key + 1] as usize];
        cells.iter().map(|&[x, y]| (x.into(), y.into()))
    }
}
