//! How far every cell of a grid is from one of them.

use std::mem;

use crate::{Grid, Point};

/// What [`Grid::distances`] gives for a cell with no way to it.
pub const UNREACHED: u32 = u32::MAX;

impl<T> Grid<T> {
    /// The fewest side steps from `start` to each cell over open cells, or [`UNREACHED`].
    ///
    /// `start` itself need not be open. If it is outside the grid, nothing is reached. `is_open` is
    /// asked once of every cell.
    ///
    /// ```
    /// use gridgraph::{Grid, Point, UNREACHED};
    ///
    /// let grid = Grid::from_cells(4, b"..#.".to_vec()).unwrap();
    /// let from = |x| grid.distances(Point::new(x, 0), |&cell| cell == b'.');
    /// assert_eq!(from(0).cells(), [0, 1, UNREACHED, UNREACHED]);
    /// assert_eq!(from(9).cells(), [UNREACHED; 4]);
    /// ```
    pub fn distances(&self, start: Point, is_open: impl Fn(&T) -> bool) -> Grid<u32> {
        let mut steps = Grid::filled(self.width(), self.height(), UNREACHED);
        // On a large grid the search waits on memory, so all that it reads is one byte a cell.
        let mut is_new = self.map(is_open);
        let mut level = Vec::new();
        if let Some(is_new) = is_new.get_mut(start) {
            *is_new = false;
            level.push(start);
        }
        let mut next_level = Vec::new();
        let mut distance = 0;
        while !level.is_empty() {
            for here in level.drain(..) {
                steps[here] = distance;
                // Which way a maze turns is hard for the processor to guess, but how many ways lead
                // on is easy: nearly always one. So first take a bit for each, without a branch.
                let mut ways = 0_u32;
                for (way, side) in Point::SIDES.into_iter().enumerate() {
                    ways |= u32::from(is_new.get(here + side) == Some(&true)) << way;
                }
                while ways != 0 {
                    let next = here + Point::SIDES[ways.trailing_zeros() as usize];
                    is_new[next] = false;
                    next_level.push(next);
                    ways &= ways - 1;
                }
            }
            mem::swap(&mut level, &mut next_level);
            distance += 1;
        }
        steps
    }
}
