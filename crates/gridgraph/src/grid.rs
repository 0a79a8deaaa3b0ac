//! A rectangle of cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::Point;

/// The steps to the four neighbours that share a side, clockwise from up.
const SIDE_STEPS: [Point; 4] = {
    let [up, _, right, _, down, _, left, _] = Point::AROUND;
    [up, right, down, left]
};

/// A rectangle of cells, stored row by row, with (0,0) at the top left.
///
/// Indexing with a [`Point`] outside the grid panics. [`Grid::get`] returns `None` instead.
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
        let cells = vec![value; width.strict_mul(height)];
        Self { width, height, cells }
    }

    /// Splits `cells` into rows of `width` cells. Returns `None` if they do not make whole rows.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Option<Self> {
        let height = cells.len().checked_div(width)?;
        (width * height == cells.len()).then_some(Self { width, height, cells })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The position of the bottom right cell.
    pub fn far_corner(&self) -> Point {
        Point::new(self.width as i64 - 1, self.height as i64 - 1)
    }

    /// Whether `point` is inside the grid.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.index_of(point).is_some()
    }

    /// Wraps `point` around the edges so that it is inside the grid. Use this for a map that
    /// repeats in every direction.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// assert_eq!(Grid::filled(5, 3, '.').wrap(Point::new(-1, 7)), Point::new(4, 1));
    /// ```
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    pub fn wrap(&self, point: Point) -> Point {
        assert!(!self.cells.is_empty(), "a grid with no cells cannot repeat");
        Point::new(point.x.rem_euclid(self.width as i64), point.y.rem_euclid(self.height as i64))
    }

    /// The cell at `point`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.index_of(point).map(|index| &self.cells[index])
    }

    /// A mutable reference to the cell at `point`, or `None` if `point` is outside the grid.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.index_of(point).map(|index| &mut self.cells[index])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Row `y`, or `None` if there is no such row.
    #[inline]
    pub fn row(&self, y: usize) -> Option<&[T]> {
        (y < self.height).then(|| &self.cells[y * self.width..][..self.width])
    }

    /// Row `y` as a mutable slice, or `None` if there is no such row.
    ///
    /// ```
    /// let mut grid = gridgraph::Grid::from_cells(3, "abcdef".chars().collect()).unwrap();
    /// grid.row_mut(1).unwrap().rotate_right(1);
    /// assert_eq!(grid.to_string(), "abc\nfde");
    /// ```
    #[inline]
    pub fn row_mut(&mut self, y: usize) -> Option<&mut [T]> {
        (y < self.height).then(|| &mut self.cells[y * self.width..][..self.width])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        // `chunks_exact` panics on a size of 0. A grid of width 0 has no cells, so any size will
        // do.
        self.cells.chunks_exact(self.width.max(1))
    }

    /// The columns from left to right. Each column yields its cells from top to bottom.
    ///
    /// ```
    /// let grid = gridgraph::Grid::from_cells(2, vec![1, 2, 30, 40]).unwrap();
    /// assert!(grid.columns().map(|column| column.sum::<i32>()).eq([31, 42]));
    /// ```
    pub fn columns(
        &self,
    ) -> impl ExactSizeIterator<Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator>
    {
        (0..self.width).map(move |x| (0..self.height).map(move |y| &self.cells[y * self.width + x]))
    }

    /// Every point with its cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.rows()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(0..).map(move |(cell, x)| (Point::new(x, y), cell)))
    }

    /// The first point, row by row, whose cell is `wanted`.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let grid = Grid::from_cells(2, vec!['.', 'a', 'a', '.']).unwrap();
    /// assert_eq!(grid.find('a'), Some(Point::new(1, 0)));
    /// assert_eq!(grid.find('b'), None);
    /// assert_eq!(grid.find_all('a').last(), Some(Point::new(0, 1)));
    /// ```
    pub fn find(&self, wanted: T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.find_all(wanted).next()
    }

    /// Every point whose cell is `wanted`, row by row.
    pub fn find_all(&self, wanted: T) -> impl Iterator<Item = Point>
    where
        T: PartialEq,
    {
        self.iter().filter_map(move |(point, cell)| (*cell == wanted).then_some(point))
    }

    /// The neighbours above, right of, below and left of `point`, in that order. Neighbours outside
    /// the grid are skipped.
    ///
    /// The iterator does not borrow the grid, so you can change cells while you iterate.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let mut grid = Grid::filled(3, 2, 0);
    /// for next in grid.neighbours(Point::new(0, 0)) {
    ///     grid[next] += 1;
    /// }
    /// assert_eq!(grid.to_string(), "010\n100");
    /// ```
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        self.inside(point, &SIDE_STEPS)
    }

    /// Like [`Grid::neighbours`], but includes the diagonal neighbours too.
    #[inline]
    pub fn around(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        self.inside(point, &Point::AROUND)
    }

    /// A grid of the same size, made by calling `change` on each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(change).collect(),
        }
    }

    /// A copy of the grid with its rows and columns swapped.
    ///
    /// ```
    /// let grid = gridgraph::Grid::from_cells(3, "abcdef".chars().collect()).unwrap();
    /// assert_eq!(grid.transpose().to_string(), "ad\nbe\ncf");
    /// ```
    #[must_use]
    pub fn transpose(&self) -> Self
    where
        T: Clone,
    {
        Self {
            width: self.height,
            height: self.width,
            cells: self.columns().flatten().cloned().collect(),
        }
    }

    /// The grid after a quarter turn clockwise.
    ///
    /// ```
    /// let grid = gridgraph::Grid::from_cells(3, "abcdef".chars().collect()).unwrap();
    /// assert_eq!(grid.turn_right().to_string(), "da\neb\nfc");
    /// ```
    #[must_use]
    pub fn turn_right(&self) -> Self
    where
        T: Clone,
    {
        Self {
            width: self.height,
            height: self.width,
            cells: self.columns().flat_map(Iterator::rev).cloned().collect(),
        }
    }

    /// The points inside the grid that are one of `steps` away from `point`.
    #[inline]
    fn inside(
        &self,
        point: Point,
        steps: &'static [Point],
    ) -> impl Iterator<Item = Point> + use<T> {
        let (width, height) = (self.width, self.height);
        // A coordinate that wraps is at the far end of `i64`, and so outside any grid.
        steps
            .iter()
            .map(move |step| Point::new(point.x.wrapping_add(step.x), point.y.wrapping_add(step.y)))
            .filter(move |&next| index_in(width, height, next).is_some())
    }

    #[inline]
    fn index_of(&self, point: Point) -> Option<usize> {
        index_in(self.width, self.height, point)
    }

    #[inline]
    #[track_caller]
    fn index_inside(&self, point: Point) -> usize {
        match self.index_of(point) {
            Some(index) => index,
            None => panic!("{point} is outside a {}x{} grid", self.width, self.height),
        }
    }
}

/// The index of `point` in a grid of this size stored row by row, or `None` if it is outside.
#[inline]
pub(crate) fn index_in(width: usize, height: usize, point: Point) -> Option<usize> {
    // The cast makes a negative coordinate huge, so one comparison checks both bounds.
    let (x, y) = (point.x.cast_unsigned(), point.y.cast_unsigned());
    (x < width as u64 && y < height as u64).then(|| y as usize * width + x as usize)
}

/// Writes one line for each row, with nothing between the cells and no newline after the last row.
///
/// A width in the format string applies to each cell, so `{grid:3}` lines up a grid of numbers. A
/// `Grid<u8>` is printed as numbers too. To print it as text, first convert it with
/// `grid.map(|&byte| char::from(byte))`.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.rows().enumerate() {
            if y > 0 {
                out.write_str("\n")?;
            }
            row.iter().try_for_each(|cell| cell.fmt(out))?;
        }
        Ok(())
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
        let index = self.index_inside(point);
        &mut self.cells[index]
    }
}
