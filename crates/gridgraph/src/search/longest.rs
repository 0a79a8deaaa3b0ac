//! The longest path through a maze, found by trying every path.

use crate::{Junctions, Point};

impl Junctions {
    /// The length of the longest path from `start` to `end` that does not visit any cell twice.
    ///
    /// Returns `None` if there is no path, or if either point is not a junction. To make sure that
    /// both are junctions, list them in `keep` when you call
    /// [`Grid::junctions`](crate::Grid::junctions).
    ///
    /// No fast algorithm is known for this problem. Every path is tried, so the time grows
    /// exponentially with the number of loops in the maze. It is practical for up to about 40 forks
    /// that are connected in a grid pattern.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let field = Grid::filled(3, 3, '.');
    /// let (start, end) = (Point::new(0, 0), field.far_corner());
    /// let junctions = field.junctions(&[start, end], |_, _| true);
    /// assert_eq!(junctions.most_steps(start, end), Some(8));
    /// ```
    #[inline]
    pub fn most_steps(&self, start: Point, end: Point) -> Option<u64> {
        let (start, end) = (self.number(start)?, self.number(end)?);
        if start == end {
            return Some(0);
        }
        let mut most = None;
        let mut is_on_way = vec![false; self.points().len()];
        is_on_way[start] = true;
        // Each junction on the path so far, with the steps to it and the corridors still to try.
        let mut way = vec![(start, 0, self.corridors(start).iter())];
        while let Some(&mut (here, steps, ref mut untried)) = way.last_mut() {
            match untried.find(|&&(next, _)| !is_on_way[next]) {
                Some(&(next, length)) if next == end => most = most.max(Some(steps + length)),
                Some(&(next, length)) => {
                    is_on_way[next] = true;
                    way.push((next, steps + length, self.corridors(next).iter()));
                }
                None => {
                    is_on_way[here] = false;
                    way.pop();
                }
            }
        }
        most
    }
}
