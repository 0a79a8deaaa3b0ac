//! The honest time from each end of the race to every cell.

use std::sync::OnceLock;

use gridgraph::Grid;
use puzzle_io::SILENT;

use crate::cores;
use crate::tiles::{Tiles, is_track};

/// The picoseconds between each tile and the two ends, or [`gridgraph::UNREACHED`].
#[derive(Clone, Debug)]
pub(crate) struct Times {
    pub(crate) from_start: Grid<u32>,
    pub(crate) to_end: Grid<u32>,
}

impl Times {
    /// About how many vector steps [`Times::search`] takes.
    pub(crate) fn cost(tiles: &Tiles) -> u64 {
        8 * tiles.grid.cells().len() as u64
    }

    /// Searches from both ends, side by side if the grid is large.
    pub(crate) fn search(tiles: &Tiles) -> Self {
        let (ends, found) = ([tiles.start, tiles.end], [OnceLock::new(), OnceLock::new()]);
        cores::sum(2, Self::cost(tiles), SILENT, &|end| {
            found[end].get_or_init(|| tiles.grid.distances(ends[end], |&tile| is_track(tile)));
            0
        });
        let [from_start, to_end] =
            found.map(|times| times.into_inner().expect("both were searched"));
        Self { from_start, to_end }
    }
}
