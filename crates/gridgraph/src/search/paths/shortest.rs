//! The path with the fewest steps, by breadth-first search.
//!
//! The processor cannot predict whether a step will find a new cell, and a wrong prediction costs
//! more time than the step itself. So the search avoids that branch. It writes every step at the
//! end of the queue, and then adds 1 to the queue's length if the cell is new, or 0 if it is not.

use std::iter;

use super::best_path::BestPath;
use crate::{Direction, Grid, Point};

/// The bit that marks a start cell. Each lower bit stands for one of [`Direction::ALL`], and marks
/// a cell that was entered in that direction.
const START: u8 = 1 << Direction::ALL.len();

impl<T> Grid<T> {
    /// Finds a path with the fewest steps from any of the `starts` to any goal. Returns `None` if
    /// there is no path. A step goes up, down, left or right. For any other kind of move, use
    /// [`Grid::cheapest_path`].
    ///
    /// `can_step(from, to)` says whether a step is allowed. Starts and steps outside the grid are
    /// skipped, so both closures can safely index the grid. If a start is also a goal, the path has
    /// no steps.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let grid = Grid::from_cells(3, b"S#E...".to_vec()).unwrap();
    /// let can_step = |_, to| grid[to] != b'#';
    /// let path = grid.shortest_path(grid.find(b'S'), can_step, |&at| grid[at] == b'E').unwrap();
    /// assert_eq!(path.cost, 4);
    /// assert_eq!(path.states[1], Point::new(0, 1));
    /// ```
    pub fn shortest_path(
        &self,
        starts: impl IntoIterator<Item = Point>,
        mut can_step: impl FnMut(Point, Point) -> bool,
        mut is_goal: impl FnMut(&Point) -> bool,
    ) -> Option<BestPath<Point>> {
        // A cell's mark is 0 until it is reached. Then one bit is set, to say how it was entered.
        let mut marks = self.map(|_| 0);
        // There is room for every cell, and for one step that is written down but not kept.
        let mut queue = vec![Point::default(); self.cells().len() + 1];
        let mut queued = 0;
        for start in starts {
            if let Some(mark @ 0) = marks.get_mut(start) {
                *mark = START;
                queue[queued] = start;
                queued += 1;
            }
        }

        let mut taken = 0;
        while taken < queued {
            let here = queue[taken];
            taken += 1;
            if is_goal(&here) {
                return Some(path_to(here, &marks));
            }
            // In the dev profile, a `for` loop is not unrolled here, and takes 1.5 times as long.
            Direction::ALL.into_iter().for_each(|way| {
                let next = here + way;
                if let Some(mark) = marks.get_mut(next) {
                    let is_new = can_step(here, next) & (*mark == 0);
                    *mark |= u8::from(is_new) << way as u8;
                    queue[queued] = next;
                    queued += usize::from(is_new);
                }
            });
        }
        None
    }
}

/// Follows the marks back from `goal`. It stops at a start, because [`START`] is not a direction.
fn path_to(goal: Point, marks: &Grid<u8>) -> BestPath<Point> {
    let step_back = |&at: &Point| {
        let came_by = Direction::ALL.get(marks[at].trailing_zeros() as usize)?;
        Some(at - came_by.step())
    };
    let mut states: Vec<Point> = iter::successors(Some(goal), step_back).collect();
    states.reverse();
    let cost = states.len() as u64 - 1;
    BestPath { cost, states }
}
