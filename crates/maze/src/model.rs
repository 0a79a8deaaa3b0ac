//! A maze, as far as it is known.

use std::collections::HashMap;

use gridgraph::Point;

use crate::error::Error;

/// The maximum number of cells in a drawing or a picture, including unseen cells. It is four times
/// the size of the server's largest maze.
pub(crate) const MAX_CELLS: usize = 4_000_000;
/// The number of passages per cell that the limits in this crate assume. It allows one passage to
/// each surrounding cell, including the diagonals.
pub(crate) const USUAL_PASSAGES: usize = 8;

/// What is known of a maze: where it starts, and the cells that have been seen.
///
/// A passage may lead to a cell that has not been seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) start: Point,
    /// The service chooses the coordinates, and could choose them to cause hash collisions. So
    /// every table of points uses a hash with a random key.
    pub(crate) cells: HashMap<Point, Cell>,
}

/// One cell, as `/step` describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    /// Never empty, but not always one character.
    pub(crate) letter: String,
    pub(crate) is_end: bool,
    /// The cells that this cell's passages lead to. In a [`Maze`], the list has no duplicates. A
    /// passage may be one-way, and may lead to a cell that is not a neighbour.
    pub(crate) adjacent: Vec<Point>,
}

/// The smallest rectangle that contains every seen cell, and every cell that a passage leads to.
pub(crate) struct Bounds {
    pub(crate) corner: Point,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Maze {
    /// The cells that the passages from `point` lead to. It is empty if `point` has not been seen.
    pub(crate) fn adjacent(&self, point: Point) -> &[Point] {
        self.cells.get(&point).map_or(&[], |cell| &cell.adjacent)
    }

    /// Whether `from` has been seen, and has no passage to `to`.
    pub(crate) fn is_shut(&self, from: Point, to: Point) -> bool {
        self.cells.get(&from).is_some_and(|cell| !cell.adjacent.contains(&to))
    }

    /// Returns the rectangle around the maze, or an error if the rectangle is too large to draw.
    pub(crate) fn bounds(&self) -> Result<Bounds, Error> {
        let (mut low, mut high) = (self.start, self.start);
        for (point, cell) in &self.cells {
            for &Point { x, y } in cell.adjacent.iter().chain([point]) {
                low = Point::new(low.x.min(x), low.y.min(y));
                high = Point::new(high.x.max(x), high.y.max(y));
            }
        }
        let span = |low: i64, high: i64| u128::from(high.abs_diff(low)) + 1;
        let (width, height) = (span(low.x, high.x), span(low.y, high.y));
        if width.saturating_mul(height) > MAX_CELLS as u128 {
            return Err(Error::Undrawable(format!(
                "it spans {width} by {height} cells, and the limit is {MAX_CELLS} in all"
            )));
        }
        Ok(Bounds { corner: low, width: width as usize, height: height as usize })
    }
}
