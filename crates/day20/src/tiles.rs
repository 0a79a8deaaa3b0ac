//! The input's characters, padded with wall so that no loop has to test for the grid's edge.

use gridgraph::{Grid, Point, UNREACHED};

// The memory that this limit allows. The largest grid has 64 Mi cells, and *open* cells are those
// that are track. A corridor has no open square of 2 by 2, so at most three quarters of its cells
// are open. The best time is less than the number of open cells, and obeys the same three quarters.
//
//   What                 Bytes                     Most MiB  Held
//   The text             1 a cell                        64  always
//   The tiles            1 a cell                        64  always
//   A corridor's route   4 an open cell                 192  for a corridor; half that on a lattice
//   A lattice's bends    2 a node                        32  while it is walked
//   The two times        8 a cell                       512  unless a corridor's own methods suffice
//   The two searches     2 a cell, and their queues     128  while the times are found
//   The scan             4 a cell, and a margin         260  while it counts
//   The sweep's events   8 an open cell                 512  while it counts; 384 for a corridor
//   Its keys or tally    see `any_track/sweep.rs`       290  while it counts
//   A histogram          12 a picosecond of the race    576  while it counts
//
// A queue takes 16 bytes for each cell of its two widest levels: 64 MiB a level on a tree with 4 Mi
// dead ends equally far from `S`. A picture adds about 80 bytes an open cell, on grids that are a
// sixteenth of the size. Listing the cheats holds only the times.
//
// The greatest sum is for the sweep on a corridor: 64 + 64 + 192 + 512 + 384 + 290 = 1,506 MiB.
// Spaces around the rows add their own bytes to the text. In the largest file that is read they can
// add 192 MiB, which makes 1,698.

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
