//! The input's characters, padded with wall so that no loop has to test for the grid's edge.

use gridgraph::{Grid, Point};

/// The most cells along a side. Sums of coordinates then fit 16-bit lanes with room to spare.
pub const MAX_SIDE: usize = 8_190;

/// Rows are padded to a multiple of this many cells, so that vector loops leave no remainder.
pub(crate) const CHUNK: usize = 32;

pub(crate) const WALL: u8 = b'#';

/// A rectangle of wall and track, with its two ends.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    /// Has a row of wall above and below, and at least two columns of wall on the right. In memory
    /// those columns are also to the left of the next row.
    pub(crate) grid: Grid<u8>,
    /// The width without the padding.
    pub(crate) width: usize,
    pub(crate) start: Point,
    pub(crate) end: Point,
}

impl Tiles {
    /// The height without the padding.
    pub(crate) fn height(&self) -> usize {
        self.grid.height() - 2
    }
}

/// Whether a racer can be on `tile`.
#[inline(always)]
pub(crate) fn is_track(tile: u8) -> bool {
    tile != WALL
}
