//! Tracks that turn only where both coordinates are odd, as real ones do.
//!
//! The cells with two odd coordinates are *nodes*, shown as `o` below, where the top left is (0,0).
//! The track cell between two nodes is a *link*, and the track never turns there. Cells with two
//! even coordinates are always wall.
//!
//! So the whole track can be stored in a grid of only the nodes, which is a quarter of the size.
//! That grid holds either each node's [bend](super::walk) or its number along the route:
//!
//! ```text
//!   # # # # # # #
//!   # o - o # o #        o - o   o
//!   # | # | # | #        |   |   |
//!   # o # o - o #        o   o - o
//!   # # # # # # #
//! ```

use gridgraph::Point;
use itertools::izip;

use crate::tiles::{TOP_LEFT, Tiles, WALL, is_track};

/// Whether `S` and `E` are nodes, and every tile with two even coordinates is wall.
pub(super) fn fits(tiles: &Tiles) -> bool {
    let is_node = |point: Point| point.x & (point.y - TOP_LEFT.y) & 1 == 1;
    let has_even_track = |row: &[u8]| is_track(every_second(row, 0).fold(0, i16::max) as u8);
    let mut even_rows = tiles.grid.rows().skip(TOP_LEFT.y as usize).step_by(2);
    is_node(tiles.start) && is_node(tiles.end) && !even_rows.any(has_even_track)
}

/// Where a tile that is a node lies in the grid of nodes.
pub(super) fn node(tile: Point) -> Point {
    Point::new(tile.x / 2, (tile.y - TOP_LEFT.y) / 2)
}

/// The [bend](super::walk) of each node, in a grid half as wide as `tiles`. The grid ends with an
/// extra row of wall.
#[inline(always)]
pub(super) fn bends(tiles: &Tiles) -> Vec<i16> {
    let stride = tiles.grid.width();
    let width = stride / 2;
    let mut bends = vec![0; width * (tiles.height() / 2 + 1)];
    for (y, row) in izip!((1..tiles.height()).step_by(2), bends.chunks_exact_mut(width)) {
        let here = (y + TOP_LEFT.y as usize) * stride;
        let open = |first: usize, parity: usize| {
            let links = every_second(&tiles.grid.cells()[first..][..stride], parity);
            links.map(|link| i16::from(link > WALL.into()))
        };
        let around =
            izip!(open(here, 0), open(here + 2, 0), open(here - stride, 1), open(here + stride, 1));
        for (bend, (left, right, up, down)) in izip!(row, around) {
            *bend = right - left + (down - up) * width as i16;
        }
    }
    bends
}

/// The tiles at even indexes if `parity` is 0, or at odd indexes if it is 1. This is written so
/// that the compiler can vectorise it.
#[inline(always)]
fn every_second(tiles: &[u8], parity: usize) -> impl Iterator<Item = i16> {
    tiles.as_chunks().0.iter().map(move |&pair| (i16::from_le_bytes(pair) >> (8 * parity)) & 0xff)
}
