//! The path of fewest side steps, by breadth-first search.
//!
//! Whether a step finds a new cell is a coin toss, and a processor that guesses wrongly loses more
//! time than the step takes. So every step is written at the end of the queue, and is then kept
//! or dropped by arithmetic, with no branch to guess.

use std::iter;

use super::best_path::BestPath;
use crate::{Direction, Grid, Point};

/// The mark of a start. Each lower bit marks a cell that was entered in one of [`Direction::ALL`].
const START: u8 = 1 << Direction::ALL.len();

impl<T> Grid<T> {
    /// A path of the fewest side steps from any of `starts` to any goal, or `None` if there is none.
    ///
    /// `can_step` is given the points that a step is from and to. Starts and steps outside the
    /// grid are passed over, so both closures may index it freely. A start that is a goal makes a
    /// path of no steps. For any other kind of move, use [`Grid::cheapest_path`].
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
        // A cell's mark is 0 until it is reached, and then has one bit set, which says how.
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
            // A `for` loop is not unrolled here in the dev profile, and takes half as long again.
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

/// Follows the marks back from `goal` to a start, whose bit stands for no direction.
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
