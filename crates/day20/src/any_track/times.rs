//! The time from each end of the race to every cell, without a cheat.

use gridgraph::Grid;
use puzzle_io::SILENT;

use crate::cores;
use crate::tiles::{Tiles, is_track};

/// The nanoseconds per tile for both searches. To measure it, add no flags, and divide the `Parse`
/// time by the number of tiles.
const SEARCH_NANOS: f64 = 22.0;

/// The picoseconds between each tile and the two ends, or [`gridgraph::UNREACHED`].
#[derive(Clone, Debug)]
pub(crate) struct Times {
    pub(crate) from_start: Grid<u32>,
    pub(crate) to_end: Grid<u32>,
}

impl Times {
    /// About how many nanoseconds [`Times::search`] takes.
    pub(crate) fn cost(tiles: &Tiles) -> f64 {
        SEARCH_NANOS * tiles.grid.cells().len() as f64
    }

    /// Searches from both ends, in parallel if the grid is large.
    pub(crate) fn search(tiles: &Tiles) -> Self {
        let ends = [tiles.start, tiles.end];
        let search = |end: usize| tiles.grid.distances(ends[end], |&tile| is_track(tile));
        let found = cores::map(ends.len(), Self::cost(tiles), SILENT, search);
        let [from_start, to_end] = found.try_into().expect("one grid for each end");
        Self { from_start, to_end }
    }
}
