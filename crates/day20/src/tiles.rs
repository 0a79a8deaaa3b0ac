//! The input's characters, padded with wall so that no loop has to test for the grid's edge.

use gridgraph::{Grid, Point, UNREACHED};

/// The most cells along a side. Sums of coordinates then fit 16-bit lanes with room to spare.
pub const MAX_SIDE: usize = 8_190;

/// Rows are padded to a multiple of this many cells, so that vector loops leave no remainder.
pub(crate) const CHUNK: usize = 32;

/// Where the input's first character is among the padded tiles.
pub(crate) const TOP_LEFT: Point = Point::new(0, 1);

pub(crate) const WALL: u8 = b'#';

/// Track that cannot be reached from `S`. It is as good as wall, except in a picture.
const CUT_OFF: u8 = b' ';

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

    /// At most how many cells are within `reach` of any one.
    pub(crate) fn in_diamond(&self, reach: usize) -> u64 {
        let side = |length: usize| length.min(2 * reach + 1);
        (side(self.width) * side(self.height())).min(2 * reach * (reach + 1) + 1) as u64
    }

    /// Marks the track that has no time `from_start`, and says whether there was any.
    pub(crate) fn cut_off(&mut self, from_start: &Grid<u32>) -> bool {
        let pairs = || self.grid.cells().iter().zip(from_start.cells());
        let is_lost = |(&tile, &time): (&u8, &u32)| is_track(tile) & (time == UNREACHED);
        if pairs().filter(|&pair| is_lost(pair)).count() == 0 {
            return false;
        }
        let marked = pairs().map(|pair| if is_lost(pair) { CUT_OFF } else { *pair.0 });
        self.grid = Grid::from_cells(self.grid.width(), marked.collect()).expect("the same size");
        true
    }
}

/// Whether a racer can be on `tile`. In ASCII, `.`, `S` and `E` come after `#`, and a space before.
#[inline(always)]
pub(crate) fn is_track(tile: u8) -> bool {
    // Signed comparisons are the cheaper in vector code.
    tile.cast_signed() > WALL.cast_signed()
}

/// All ones if `tile` [`is_track`], and else 0. Where each result waits for the one before, masking
/// with this is quicker than comparing and then multiplying.
#[inline(always)]
pub(crate) fn track_mask(tile: u8) -> isize {
    (isize::from(WALL) - isize::from(tile)) >> (isize::BITS - 1)
}
