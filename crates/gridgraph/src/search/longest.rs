//! The longest way through a maze, by trying them all.

use crate::{Junctions, Point};

impl Junctions {
    /// The most steps from `start` to `end` without being on any cell twice.
    ///
    /// It is `None` if there is no way, or if either point is no junction: name both in `keep`
    /// when calling [`Grid::junctions`](crate::Grid::junctions).
    ///
    /// No quick method is known for this problem. Every way is tried, so the time grows
    /// exponentially with the maze's loops. It suits up to about 40 forks, joined as in a lattice.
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
        // Each junction on the way so far, with the steps to it and the corridors still to try.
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
