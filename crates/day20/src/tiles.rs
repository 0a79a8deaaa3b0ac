//! The input's characters, padded with wall so that no loop has to test for the grid's edge.

use gridgraph::{Grid, Point, UNREACHED};

// How much memory the largest grid needs (see `MAX_SIDE`). That grid has 64 Mi cells, and *open*
// cells are the cells that are track. A corridor has no open square of 2 by 2, so at most three
// quarters of its cells are open. On any track, the best time is less than the number of open
// cells, and is also at most three quarters of the number of cells.
//
//   What                 Bytes                     Most MiB  When it is in memory
//   The text             1 per cell                      64  always
//   The tiles            1 per cell                      64  always
//   A corridor's route   4 per open cell                192  for a corridor (half on a lattice)
//   A lattice's bends    2 per node                      32  during the walk
//   The two time grids   8 per cell                     512  unless only `corridor/` is needed
//   The two searches     2 per cell, plus queues        128  while the times are found
//   The scan             4 per cell, plus a margin      260  during the scan
//   The sweep's events   8 per open cell                512  during the sweep (384 for a corridor)
//   Sweep keys or tally  see `any_track/sweep.rs`       290  during the sweep
//   A histogram          12 per picosecond of race      576  while it is counted
//
// A *level* of a search is all the cells at one distance from its start. A search's queue takes 16
// bytes for each cell in its two largest levels. That is 64 MiB per level on a tree with 4 Mi dead
// ends that are equally far from `S`.
//
// A picture adds about 80 bytes per open cell, but the largest grid that can be drawn has a
// sixteenth as many cells. Listing the cheats needs only the two time grids.
//
// The total is largest for the sweep on a corridor: 64 + 64 + 192 + 512 + 384 + 290 = 1,506 MiB.
// Spaces around the rows make the text larger. In the largest file that is accepted, they can add
// 192 MiB, which makes 1,698 MiB.

/// The maximum width and height of a track, in cells. With this limit, sums of coordinates fit
/// easily in 16-bit SIMD lanes.
pub const MAX_SIDE: usize = 8_190;

/// Rows are padded to a multiple of this many cells, so that SIMD loops leave no remainder.
pub(crate) const CHUNK: usize = 32;

/// Where the input's first character is among the padded tiles.
pub(crate) const TOP_LEFT: Point = Point::new(0, 1);

pub(crate) const WALL: u8 = b'#';

/// Track that cannot be reached from `S`. It is treated as wall, except in a picture.
const CUT_OFF: u8 = b' ';

/// A rectangle of wall and track, with its two ends.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    /// The tiles, with a row of wall added above and below, and at least two columns of wall added
    /// on the right. Rows are stored one after another, so those columns also pad the left of the
    /// next row.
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

    /// An upper bound on the number of cells that are within `reach` of one cell.
    pub(crate) fn in_diamond(&self, reach: usize) -> u64 {
        let side = |length: usize| length.min(2 * reach + 1);
        (side(self.width) * side(self.height())).min(2 * reach * (reach + 1) + 1) as u64
    }

    /// Marks the track cells that were not reached in `from_start`. Returns whether there were any.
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

/// Whether a racer can be on `tile`. In ASCII, `.`, `S` and `E` are greater than `#`, and the space
/// that marks unreachable track is less.
#[inline(always)]
pub(crate) fn is_track(tile: u8) -> bool {
    // Signed comparisons are cheaper than unsigned comparisons in SIMD code.
    tile.cast_signed() > WALL.cast_signed()
}

/// A mask with every bit set if `tile` [`is_track`], and 0 otherwise. In a loop where each result
/// depends on the previous result, masking is faster than comparing and then multiplying.
#[inline(always)]
pub(crate) fn track_mask(tile: u8) -> isize {
    (isize::from(WALL) - isize::from(tile)) >> (isize::BITS - 1)
}
