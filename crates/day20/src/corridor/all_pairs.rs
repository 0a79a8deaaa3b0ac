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

use super::lanes::Lane;
use crate::tiles::{CHUNK, is_track};

/// The number of pairs of track cells at most `reach` apart.
pub(super) fn count(level: Level, tiles: &Grid<u8>, reach: usize) -> u64 {
    // An edge has up to `reach + 1` cells, which must fit the narrow lane. With a longer reach the
    // near pairs take most of the time, so wider vectors would not repay their compiling.
    if reach < i8::TOP {
        dispatch!(level, _ => slide::<i8, i16, i32>(tiles, reach as isize))
    } else {
        slide::<i16, i32, i64>(tiles, reach as isize)
    }
}

/// The count, with an edge in a `T`, a cell's partners in a `Wide`, and a row's in a `Sum`.
///
/// Wide sums cannot overflow. They are `Wrapping` so that a debug build still vectorises them.
#[inline(always)]
fn slide<T, Wide, Sum>(tiles: &Grid<u8>, reach: isize) -> u64
where
    T: Lane,
    Wide: Copy + Default + From<T>,
    Sum: Copy + Default + From<Wide> + Into<i64>,
    Wrapping<Wide>: AddAssign,
    Wrapping<Sum>: AddAssign,
{
    let (height, chunks) = (tiles.height() as isize, tiles.width() / CHUNK);
    let row = |y: isize| {
        // Outside the grid every row is solid wall, like the first and the last.
        let first = y.clamp(0, height - 1) as usize * chunks;
        &tiles.cells().as_chunks::<CHUNK>().0[first..][..chunks]
    };
    // For each edge, the sums down to its last cell, and down to just above its first.
    let mut sums = [-1, -1, 1, 1].map(|slope| Diagonals::<T>::new(tiles, reach, slope));
    let mut partners = vec![[Wrapping(Wide::default()); CHUNK]; chunks];
    let mut pairs = 0;

    // The diamonds start above the grid, where no cell has a partner.
    for y in -reach..height {
        let [gained_last, gained_above, lost_last, lost_above] = &mut sums;
        let (low, middle, high) = (y + reach, y - 1, y - reach - 1);
        let (a, b) = (gained_last.through(0, low, chunks), gained_above.through(0, middle, chunks));
        let (c, d) = (lost_last.through(0, middle, chunks), lost_above.through(0, high, chunks));
        let (low, middle, high) = (row(low), row(middle), row(high));
        for i in 0..chunks {
            a[i] = plus(a[i], ones(low[i]));
            b[i] = plus(b[i], ones(middle[i]));
            c[i] = plus(c[i], ones(middle[i]));
            d[i] = plus(d[i], ones(high[i]));
        }

        let (a, b) =
            (gained_last.through(reach, y, chunks), gained_above.through(reach, y, chunks));
        let (c, d) =
            (lost_last.through(reach + 1, y, chunks), lost_above.through(reach + 1, y, chunks));
        let mut in_row = [Wrapping(Sum::default()); CHUNK];
        for (i, &here) in row(y).iter().enumerate() {
            let (gained, lost) = (minus(a[i], b[i]), plus(minus(c[i], d[i]), ones(here)));
            let (change, mut counts) = (minus(gained, lost), partners[i]);
            for x in 0..CHUNK {
                counts[x] += Wrapping(Wide::from(change[x]));
                let on_track = if is_track(here[x]) { counts[x].0 } else { Wide::default() };
                in_row[x] += Wrapping(Sum::from(on_track));
            }
            partners[i] = counts;
        }
        let mut total = Wrapping(Sum::default());
        in_row.into_iter().for_each(|sum| total += sum);
        pairs += total.0.into();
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
        let sums = vec![T::default(); 2 * origin as usize + tiles.width()];
        Self { slope, sums, origin }
    }

    /// So many `chunks` of the sums of the diagonals through (`x`, `y`) and the cells to its right.
    #[inline(always)]
    fn through(&mut self, x: isize, y: isize, chunks: usize) -> &mut [[T; CHUNK]] {
        let first = (self.origin + x - self.slope * y) as usize;
        &mut self.sums[first..].as_chunks_mut().0[..chunks]
    }
}

/// 1 for track and 0 for wall.
#[inline(always)]
fn ones<T: Lane>(tiles: [u8; CHUNK]) -> [T; CHUNK] {
    array::from_fn(|x| is_track(tiles[x]).into())
}

#[inline(always)]
fn plus<T: Lane>(a: [T; CHUNK], b: [T; CHUNK]) -> [T; CHUNK] {
    array::from_fn(|x| a[x].plus(b[x]))
}

#[inline(always)]
fn minus<T: Lane>(a: [T; CHUNK], b: [T; CHUNK]) -> [T; CHUNK] {
    array::from_fn(|x| a[x].minus(b[x]))
}
