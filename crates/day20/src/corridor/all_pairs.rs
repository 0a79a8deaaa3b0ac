//! How many pairs of track cells are within reach of each other, in constant time a cell.
//!
//! A cell's *partners* are the track cells in half of its diamond, so that each pair is met once.
//! Slide down the grid, keeping that number for each column. With a reach of 3, moving down to `x`
//! loses the cells marked `-` and `x` itself, and gains those marked `+`:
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
//! Each of those two edges lies along a diagonal, so its count is the difference of two running
//! sums of that diagonal. Every column does the same, so all of it vectorises.

use std::array;
use std::num::Wrapping;
use std::ops::AddAssign;

use fearless_simd::{Level, dispatch};
use gridgraph::Grid;
use itertools::izip;

use super::lanes::Lane;
use crate::tiles::{CHUNK, is_track};

/// The number of pairs of track cells at most `reach` apart.
pub(super) fn count(level: Level, tiles: &Grid<u8>, reach: usize) -> u64 {
    // An edge has up to `reach + 1` cells, which must fit the narrow lane.
    if reach < i8::TOP {
        dispatch!(level, _ => slide::<i8, i16, i32>(tiles, reach as isize))
    } else {
        slide::<i16, i32, i64>(tiles, reach as isize)
    }
}

/// The count, with an edge in a `T`, a cell's partners in a `Wide`, and a row's in a `Sum`.
#[inline(always)]
fn slide<T, Wide, Sum>(tiles: &Grid<u8>, reach: isize) -> u64
where
    T: Lane,
    Wide: Copy + Default + From<T>,
    Sum: Default + From<Wide> + Into<i64>,
    Wrapping<Wide>: AddAssign,
    Wrapping<Sum>: AddAssign,
{
    let [
        mut gained_bottom,
        mut gained_top,
        mut lost_bottom,
        mut lost_top,
    ] = [-1, -1, 1, 1].map(|slope| Diagonals::<T>::new(tiles, reach, slope));
    let mut partners = vec![[Wrapping(Wide::default()); CHUNK]; tiles.width() / CHUNK];
    let mut pairs = 0;

    // The diamonds start above the grid, where no cell has a partner.
    for y in -reach..tiles.height() as isize {
        gained_bottom.add_row(tiles, y + reach);
        gained_top.add_row(tiles, y - 1);
        lost_bottom.add_row(tiles, y - 1);
        lost_top.add_row(tiles, y - reach - 1);
        let gained = izip!(
            gained_bottom.through(reach, y),
            gained_top.through(reach, y)
        );
        let lost = izip!(
            lost_bottom.through(reach + 1, y),
            lost_top.through(reach + 1, y)
        );
        for (partners, (a, b), (c, d), row) in izip!(&mut partners, gained, lost, row(tiles, y)) {
            let edges = |x: usize| a[x].minus(b[x]).minus(c[x].minus(d[x]));
            let change: [T; CHUNK] = array::from_fn(|x| edges(x).minus(is_track(row[x]).into()));
            for x in 0..CHUNK {
                partners[x] += Wrapping(Wide::from(change[x]));
            }
        }
        let mut in_row = Wrapping(Sum::default());
        for (partners, &tile) in izip!(partners.as_flattened(), row(tiles, y).as_flattened()) {
            in_row += Wrapping(Sum::from(if is_track(tile) {
                partners.0
            } else {
                Wide::default()
            }));
        }
        pairs += in_row.0.into();
    }
    pairs as u64
}

/// For each diagonal of one slope, the track cells on it from the top down to some row, wrapping.
struct Diagonals<T> {
    /// The step in `x` for each step down.
    slope: isize,
    sums: Vec<T>,
    /// The index in `sums` of the diagonal through (0,0).
    origin: isize,
}

impl<T: Lane> Diagonals<T> {
    fn new(tiles: &Grid<u8>, reach: isize, slope: isize) -> Self {
        let origin = tiles.height() as isize + 2 * reach + 1;
        let sums: Vec<T> = vec![T::default(); 2 * origin as usize + tiles.width()];
        Self {
            slope,
            sums,
            origin,
        }
    }

    #[inline(always)]
    fn add_row(&mut self, tiles: &Grid<u8>, y: isize) {
        for (sums, row) in izip!(self.through(0, y), row(tiles, y)) {
            *sums = array::from_fn(|x| sums[x].plus(is_track(row[x]).into()));
        }
    }

    /// The sums of the diagonals through (`x`, `y`) and the cells to its right.
    #[inline(always)]
    fn through(&mut self, x: isize, y: isize) -> &mut [[T; CHUNK]] {
        self.sums[(self.origin + x - self.slope * y) as usize..]
            .as_chunks_mut()
            .0
    }
}

/// Row `y`. Outside the grid that is solid wall, like the first row.
#[inline(always)]
fn row(tiles: &Grid<u8>, y: isize) -> &[[u8; CHUNK]] {
    let row = usize::try_from(y).ok().and_then(|y| tiles.row(y));
    row.unwrap_or(&tiles.cells()[..tiles.width()]).as_chunks().0
}
