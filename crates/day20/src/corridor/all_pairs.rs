//! How many pairs of track cells are within reach of each other, in constant time per cell.
//!
//! The cells within reach of a cell form a diamond. The cell's *partners* are the track cells in
//! half of that diamond: the cells to its right, and the cells straight below it. Each pair is then
//! counted once, so the answer is the total number of partners of all track cells.
//!
//! Slide down the grid, keeping the number of partners for each column. With a reach of 3, moving
//! down to `x` loses the cells marked `-` and `x` itself, and gains the cells marked `+`:
//!
//! ```text
//!     -
//!     · -
//!     · · -
//!   x · · +
//!   · · +
//!   · +
//!   +
//! ```
//!
//! Each of these two edges lies along a diagonal. So the number of track cells on an edge is the
//! difference of two running sums along that diagonal: the sum down to the edge's last cell, minus
//! the sum down to just above its first cell. Neighbouring columns use neighbouring diagonals, so
//! one SIMD vector does this for 32 columns at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, i16x32};
use gridgraph::Grid;
use itertools::izip;

use super::lanes::{Chunk, Lane};
use crate::tiles::CHUNK;

/// The number of pairs of track cells at most `reach` apart.
pub(super) fn count(level: Level, tiles: &Grid<u8>, reach: usize) -> u64 {
    // An edge has up to `reach + 1` cells, and that count must fit in a SIMD lane.
    if reach < i8::TOP {
        dispatch!(level, simd => slide::<_, i8x32<_>>(simd, tiles, reach as isize))
    } else {
        dispatch!(level, simd => slide::<_, i16x32<_>>(simd, tiles, reach as isize))
    }
}

/// Counts the pairs. A vector of type `V` holds the edge counts for one chunk of columns. The
/// counts of partners use lanes twice as wide, and the total for a row uses lanes four times as
/// wide.
#[inline(always)]
fn slide<S: Simd, V>(simd: S, tiles: &Grid<u8>, reach: isize) -> u64
where
    V: Chunk<S>,
    V::Widened: SimdIntWiden<S, Widened: SimdBase<S, Element: Into<i64>>>,
{
    let height = tiles.height() as isize;
    let chunks = tiles.width() / CHUNK;
    let (cells, _) = tiles.cells().as_chunks();
    // Outside the grid every row is solid wall, like the first and the last.
    let row = |y: isize| &cells[y.clamp(0, height - 1) as usize * chunks..][..chunks];
    // For each edge, the sums down to its last cell, and down to just above its first.
    let mut gained_last = Diagonals::<_, -1>::new(tiles, reach);
    let mut gained_above = Diagonals::<_, -1>::new(tiles, reach);
    let mut lost_last = Diagonals::<_, 1>::new(tiles, reach);
    let mut lost_above = Diagonals::<_, 1>::new(tiles, reach);
    let zeros = V::Widened::splat(simd, Default::default());
    let mut partners = vec![(zeros, zeros); chunks];
    let mut pairs = 0;

    // The diamonds start above the grid, where no cell has a partner.
    for y in -reach..height {
        gained_last.add::<S, V>(simd, y + reach, row(y + reach));
        lost_above.add::<S, V>(simd, y - reach - 1, row(y - reach - 1));
        let gained =
            [gained_last.through(reach, y, chunks), gained_above.through(reach, y, chunks)];
        let lost =
            [lost_last.through(reach + 1, y, chunks), lost_above.through(reach + 1, y, chunks)];

        let mut in_row = zeros.pairwise_widening_add();
        for (i, (tiles, partners)) in izip!(row(y), &mut partners).enumerate() {
            let edge = |[last, above]: &[&mut [[V::Element; CHUNK]]; 2]| {
                V::from_slice(simd, &last[i]) - V::from_slice(simd, &above[i])
            };
            let here = V::track_mask(simd, tiles);
            // A widened vector comes in two halves.
            let (left, right) = (edge(&gained) - edge(&lost) + here).widen();
            *partners = (partners.0 + left, partners.1 + right);
            let (left, right) = here.widen();
            in_row += ((partners.0 & left) + (partners.1 & right)).pairwise_widening_add();
        }
        pairs += in_row.reduce_sum().into();

        gained_above.add::<S, V>(simd, y, row(y));
        lost_last.add::<S, V>(simd, y, row(y));
    }
    pairs as u64
}

/// A running count of the track cells on each diagonal, from the top of the grid down to some row.
/// The diagonals go `SLOPE` cells to the right for each step down. The counts wrap on overflow.
struct Diagonals<T, const SLOPE: isize> {
    sums: Vec<T>,
    /// The index in `sums` of the diagonal through (0,0).
    origin: isize,
}

impl<T: Lane, const SLOPE: isize> Diagonals<T, SLOPE> {
    #[inline(never)] // It need not be compiled again for each instruction set.
    fn new(tiles: &Grid<u8>, reach: isize) -> Self {
        let origin = tiles.height() as isize + 2 * reach + 1;
        let sums = vec![T::default(); 2 * origin as usize + tiles.width()];
        Self { sums, origin }
    }

    /// The sums of the diagonals through (`x`, `y`) and the cells to its right, as `chunks` chunks.
    #[inline(always)]
    fn through(&mut self, x: isize, y: isize, chunks: usize) -> &mut [[T; CHUNK]] {
        let first = (self.origin + x - SLOPE * y) as usize;
        &mut self.sums[first..].as_chunks_mut().0[..chunks]
    }

    /// Adds row `y` to the sums.
    #[inline(always)]
    fn add<S: Simd, V: Chunk<S, Element = T>>(&mut self, simd: S, y: isize, row: &[[u8; CHUNK]]) {
        for (sums, tiles) in izip!(self.through(0, y, row.len()), row) {
            (V::from_slice(simd, sums) - V::track_mask(simd, tiles)).store_slice(sums);
        }
    }
}
