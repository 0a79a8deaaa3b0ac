//! The patches of a grid, by flood fill.

use crate::{Grid, Point};

impl<T: PartialEq> Grid<T> {
    /// The points of each region: a largest set of equal cells that are joined by their sides.
    ///
    /// Every cell is in just one. Regions come in the order of their first cells, row by row, and
    /// each begins with that cell. To join cells by some other likeness, [`Grid::map`] them first.
    ///
    /// ```
    /// // aab
    /// // bab
    /// let grid = gridgraph::Grid::from_cells(3, b"aabbab".to_vec()).unwrap();
    /// let sizes = grid.regions().into_iter().map(|region| (grid[region[0]], region.len()));
    /// assert!(sizes.eq([(b'a', 3), (b'b', 2), (b'b', 1)]));
    /// ```
    pub fn regions(&self) -> Vec<Vec<Point>> {
        let mut regions = Vec::new();
        let mut seen = self.map(|_| false);
        for (first, cell) in self.iter() {
            if seen[first] {
                continue;
            }
            seen[first] = true;
            let mut region = vec![first];
            let mut spread = 0;
            while let Some(&here) = region.get(spread) {
                for next in self.neighbours(here) {
                    if !seen[next] && self[next] == *cell {
                        seen[next] = true;
                        region.push(next);
                    }
                }
                spread += 1;
            }
            regions.push(region);
        }
        regions
    }
}
