use std::ops::{Index, IndexMut};

use crate::Point;

/// A rectangle of cells, stored row by row, with (0,0) at the top left.
///
/// Indexing by a [`Point`] panics outside the rectangle; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        let cells: Vec<T> = vec![value; width * height];
        Self {
            width,
            height,
            cells,
        }
    }

    /// `cells` cut into rows of `width`, or `None` if they do not make whole rows.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Option<Self> {
        let height: usize = cells.len().checked_div(width)?;
        (width * height == cells.len()).then_some(Self {
            width,
            height,
            cells,
        })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The bottom right cell's point.
    pub fn far_corner(&self) -> Point {
        Point::new(self.width as i64 - 1, self.height as i64 - 1)
    }

    /// The cell at `point`, or `None` outside the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.index_of(point).map(|index| &self.cells[index])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Row `y`, or `None` below the grid.
    #[inline]
    pub fn row(&self, y: usize) -> Option<&[T]> {
        (y < self.height).then(|| &self.cells[y * self.width..][..self.width])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.width.max(1))
    }

    /// Every point with its cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        (self.rows().zip(0..)).flat_map(|(row, y)| {
            (row.iter().zip(0..)).map(move |(cell, x)| (Point::new(x, y), cell))
        })
    }

    fn index_of(&self, point: Point) -> Option<usize> {
        let (x, y) = (
            usize::try_from(point.x).ok()?,
            usize::try_from(point.y).ok()?,
        );
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    #[track_caller]
    fn index_inside(&self, point: Point) -> usize {
        match self.index_of(point) {
            Some(index) => index,
            None => panic!("{point} is outside a {}x{} grid", self.width, self.height),
        }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.index_inside(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index: usize = self.index_inside(point);
        &mut self.cells[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_past_the_end_of_a_row_is_not_in_the_next_row() {
        let grid = Grid::from_cells(2, vec![1, 2, 3, 4]).unwrap();
        assert_eq!(grid.get(Point::new(0, 1)), Some(&3));
        assert_eq!(grid.get(Point::new(2, 0)), None);
        assert_eq!(grid.get(Point::new(-1, 1)), None);
        assert_eq!(grid.iter().last(), Some((grid.far_corner(), &4)));
    }

    #[test]
    fn cells_must_make_whole_rows() {
        assert_eq!(Grid::from_cells(2, vec![1, 2, 3]), None);
        assert_eq!(Grid::from_cells(0, vec![1]), None);
    }
}
