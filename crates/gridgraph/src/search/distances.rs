//! The distance from one cell of a grid to every other cell.

use std::mem;

use crate::{Grid, Point};

/// The distance that [`Grid::distances`] returns for a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

impl<T> Grid<T> {
    /// The number of steps from `start` to each cell. A step goes up, down, left or right, onto a
    /// cell for which `is_open` returns true. A cell that cannot be reached gets [`UNREACHED`].
    ///
    /// `start` itself does not have to be open. If `start` is outside the grid, no cell is reached.
    /// `is_open` is called once for every cell.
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
        // On a large grid, memory is the bottleneck, so the search reads only one byte per cell.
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
                // The processor cannot predict which way a maze turns. It can predict how many ways
                // lead onward, because that is nearly always one. So first set a bit for each open
                // direction without branching, and then loop over the bits that are set.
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
