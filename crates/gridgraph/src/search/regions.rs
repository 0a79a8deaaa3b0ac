//! The connected regions of a grid, by flood fill.

use crate::{Grid, Point};

impl<T: PartialEq> Grid<T> {
    /// Splits the grid into regions, and returns the points of each region. Two cells that share a
    /// side are in the same region if they are equal.
    ///
    /// Every cell is in exactly one region. Each region's list starts with its first cell in
    /// reading order (row by row), and the regions are sorted by those cells. To group cells by
    /// something other than equality, first convert them with [`Grid::map`].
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
