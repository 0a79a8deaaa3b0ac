//! The honest time from each end of the race to every cell.

use std::cell::Cell;

use gridgraph::{Grid, Point};
use puzzle_io::Report;

use crate::track::WALL;

/// The number of tiles from which a second thread repays its start.
const WORTH_THREADS: usize = 1 << 17;

/// The picoseconds between each tile and the two ends, or [`gridgraph::UNREACHED`].
#[derive(Clone, Debug)]
pub(crate) struct Times {
    pub(crate) from_start: Grid<u32>,
    pub(crate) to_end: Grid<u32>,
}

impl Times {
    pub(crate) fn search(tiles: &Grid<u8>, start: Point, end: Point, report: Report) -> Self {
        let search = |from: Point| tiles.distances(from, |&tile| tile != WALL);
        let (from_start, to_end) = if tiles.cells().len() < WORTH_THREADS {
            (search(start), search(end))
        } else {
            // They cover the same cells, so one of them can report for both.
            rayon::join(|| search_reporting(tiles, start, report), || search(end))
        };
        Self { from_start, to_end }
    }
}

fn search_reporting(tiles: &Grid<u8>, from: Point, report: Report) -> Grid<u32> {
    // The search looks at four tiles for each track cell.
    let all: u64 = 4 * tiles.cells().iter().filter(|&&tile| tile != WALL).count() as u64;
    let looks: Cell<u64> = Cell::new(0);
    tiles.distances(from, |&tile| {
        looks.set(looks.get() + 1);
        if looks.get().is_multiple_of(1 << 20) {
            report(looks.get(), all);
        }
        tile != WALL
    })
}
