//! The fast path, for a track that is one corridor from `S` to `E` and nothing else.

mod all_pairs;
mod near_pairs;
mod short_cheats;
mod walk;

use fearless_simd::{Level, dispatch};
use gridgraph::{Grid, Point};
use puzzle_io::Report;

use crate::track::Limits;

/// A track whose every cell lies on the one way from `S` to `E`.
#[derive(Clone, Debug)]
pub(crate) struct Corridor {
    /// Each cell's index among the tiles, from `S` to `E`.
    route: Vec<u32>,
    /// For each tile, its place in the route counted from 1 and cut to 16 bits; 0 for a wall.
    places: Vec<u16>,
}

impl Corridor {
    /// The corridor from `start` to `end`, or `None` if `tiles` hold any other track.
    pub(crate) fn walk(level: Level, tiles: &Grid<u8>, start: Point, end: Point) -> Option<Self> {
        let index = |point: Point| point.y as usize * tiles.width() + point.x as usize;
        dispatch!(level, _ => walk::walk(tiles, index(start), index(end)))
    }

    /// The number of cells.
    pub(crate) fn len(&self) -> usize {
        self.route.len()
    }

    /// About how many vector steps [`Corridor::count`] takes.
    pub(crate) fn cost(&self, limits: Limits) -> u64 {
        if self.are_short(limits) {
            0
        } else {
            near_pairs::cost(self.len(), limits)
        }
    }

    /// The number of cheats within `limits`.
    pub(crate) fn count(
        &self,
        level: Level,
        tiles: &Grid<u8>,
        limits: Limits,
        report: Report,
    ) -> u64 {
        let stride: usize = tiles.width();
        if self.are_short(limits) {
            return dispatch!(level, _ => short_cheats::count(&self.places, stride, limits.min_saving));
        }
        all_pairs::count(level, tiles, limits.reach)
            - near_pairs::saving_too_little(level, &self.route, stride, limits, report)
    }

    /// Whether cheats are as short as part one's, and `places` lost no bits.
    fn are_short(&self, limits: Limits) -> bool {
        limits.reach == 2 && self.len() <= usize::from(u16::MAX)
    }
}
