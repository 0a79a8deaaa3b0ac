//! How far every cell of a grid is from one of them.

use std::collections::VecDeque;

use crate::{Grid, Point};

/// What [`Grid::distances`] gives for a cell with no way to it.
pub const UNREACHED: u32 = u32::MAX;

impl<T> Grid<T> {
    /// The fewest side steps from `start` to each cell over open cells, or [`UNREACHED`].
    ///
    /// `start` itself need not be open. If it is outside the grid, nothing is reached.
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
        let mut queue = VecDeque::new();
        if self.get(start).is_some() {
            steps[start] = 0;
            queue.push_back(start);
        }
        while let Some(here) = queue.pop_front() {
            let onward = steps[here] + 1;
            for side in Point::SIDES {
                let next = here + side;
                if self.get(next).is_some_and(&is_open) && steps[next] == UNREACHED {
                    steps[next] = onward;
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}
