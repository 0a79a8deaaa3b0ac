//! How many pairs of track cells are within reach of each other, in constant time a cell.
//!
//! Sweep down the grid, keeping for each column the number of track cells in the diamond around
//! the current row. Moving down to `x`, a diamond of reach 2 loses two edges and gains two:
//!
//! ```text
//!       -
//!     - · -
//!   - · · · -
//!   + · x · +
//!     + · +
//!       +
//! ```
//!
//! An edge lies along a diagonal, so its count is itself a running sum: one row enters, and one
//! leaves. Every column does the same, so all of it vectorises.

use std::array;
use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};
use gridgraph::Grid;
use itertools::izip;

use crate::lanes::{CHUNK, Lane};
use crate::track::WALL;

/// The number of unordered pairs of track cells at most `reach` apart.
pub(super) fn count(level: Level, tiles: &Grid<u8>, reach: usize) -> u64 {
    // A step changes a diamond by at most `2 * reach + 1` cells, which must fit the narrow lane.
    if 2 * reach < i8::TOP {
        dispatch!(level, _ => sweep::<i8, i16>(tiles, reach as isize))
    } else {
        dispatch!(level, _ => sweep::<i16, i32>(tiles, reach as isize))
    }
}

#[inline(always)]
fn sweep<T: Lane, Wide: Lane + From<T>>(tiles: &Grid<u8>, reach: isize) -> u64 {
    let mut lower_left: Edge<T> = Edge::new(tiles, -reach, 1, 0..=reach);
    let mut lower_right: Edge<T> = Edge::new(tiles, reach, -1, 0..=reach - 1);
    let mut upper_left: Edge<T> = Edge::new(tiles, -reach - 1, -1, -reach..=-1);
    let mut upper_right: Edge<T> = Edge::new(tiles, reach + 1, 1, -reach - 1..=-1);
    let mut diamonds: Vec<[Wide; CHUNK]> = vec![[Wide::default(); CHUNK]; tiles.width() / CHUNK];
    let mut partners: i64 = 0;

    // The diamonds start above the grid, where they are empty.
    for y in -reach..tiles.height() as isize {
        let gained = izip!(lower_left.slide(y), lower_right.slide(y));
        let lost = izip!(upper_left.slide(y), upper_right.slide(y));
        for (diamonds, (a, b), (c, d)) in izip!(&mut diamonds, gained, lost) {
            let change = |x: usize| a[x].plus(b[x]).minus(c[x]).minus(d[x]);
            *diamonds = array::from_fn(|x| diamonds[x].plus(Wide::from(change(x))));
        }
        for (&diamond, &tile) in izip!(diamonds.as_flattened(), row(tiles, y).as_flattened()) {
            // A cell is in its own diamond, but is not its own partner.
            let others: Wide = diamond.minus(Wide::wrap(1)).times(is_track(tile));
            partners = partners.wrapping_add(others.into());
        }
    }
    partners as u64 / 2
}

/// One edge of every column's diamond: the cells at (`dx + slope * dy`, `dy`) from its centre.
struct Edge<'a, T> {
    tiles: &'a Grid<u8>,
    dx: isize,
    slope: isize,
    dys: RangeInclusive<isize>,
    /// For each diagonal, the track cells on it in the rows that the edge now spans.
    counts: Vec<T>,
    /// The index in `counts` of the diagonal through (0,0).
    origin: isize,
}

impl<'a, T: Lane> Edge<'a, T> {
    fn new(tiles: &'a Grid<u8>, dx: isize, slope: isize, dys: RangeInclusive<isize>) -> Self {
        let origin: isize = tiles.height() as isize + 2 * dx.abs();
        let counts: Vec<T> = vec![T::default(); 2 * origin as usize + tiles.width()];
        Self {
            tiles,
            dx,
            slope,
            dys,
            counts,
            origin,
        }
    }

    /// Moves the centres down to row `y`, and gives the edge's count for each column.
    #[inline(always)]
    fn slide(&mut self, y: isize) -> &[[T; CHUNK]] {
        self.apply_row(y + self.dys.end(), T::plus);
        self.apply_row(y + self.dys.start() - 1, T::minus);
        self.diagonals_from(self.dx, y)
    }

    #[inline(always)]
    fn apply_row(&mut self, y: isize, apply: impl Fn(T, T) -> T) {
        let Some(row) = Some(row(self.tiles, y)).filter(|row| !row.is_empty()) else {
            return;
        };
        for (counts, row) in izip!(self.diagonals_from(0, y), row) {
            *counts = array::from_fn(|x| apply(counts[x], is_track(row[x])));
        }
    }

    /// The counts of the diagonals through (`x`, `y`) and the cells to its right.
    #[inline(always)]
    fn diagonals_from(&mut self, x: isize, y: isize) -> &mut [[T; CHUNK]] {
        self.counts[(self.origin + x - self.slope * y) as usize..]
            .as_chunks_mut()
            .0
    }
}

/// Row `y` in chunks, or nothing if it is outside the grid.
#[inline(always)]
fn row(tiles: &Grid<u8>, y: isize) -> &[[u8; CHUNK]] {
    let row: Option<&[u8]> = usize::try_from(y).ok().and_then(|y| tiles.row(y));
    row.unwrap_or_default().as_chunks().0
}

/// 1 for track and 0 for wall.
#[inline(always)]
fn is_track<T: Lane>(tile: u8) -> T {
    T::wrap(usize::from(tile != WALL))
}
