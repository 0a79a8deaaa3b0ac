//! Mazes as text.
//!
//! ```text
//! +--+--+--+
//! |p. q. k |     A cell is two characters: a letter, then a mark or a space.
//! +--+  +--+     Between cells is a wall, or spaces for a passage that goes both ways.
//! |?? z* v |
//! +--+--+--+
//! ```

mod read;
mod write;

use gridgraph::Point;

use crate::{Error, Maze};
pub use read::{could_be_drawing, parse};

/// Marks a cell of the route. It is for the eye alone: the route is found afresh.
const ON_ROUTE: char = '.';
const END: char = '*';
/// Marks the start, which is otherwise the top left cell.
const START: char = '@';
const START_AND_END: char = '&';
/// Stands for both the letter and the mark of an unseen cell.
const UNSEEN: char = '?';

/// The most cells in a drawing, seen or not.
const MAX_CELLS: usize = 4_000_000;

/// Whether a drawing can hold `letter`. Anything else there is more likely to be damage.
fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric()
}

/// The smallest rectangle around the cells that have been seen or named.
pub(crate) struct Bounds {
    pub(crate) corner: Point,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Maze {
    pub(crate) fn bounds(&self) -> Result<Bounds, Error> {
        let (mut low, mut high): (Point, Point) = (self.start, self.start);
        for (point, cell) in &self.cells {
            for &Point { x, y } in cell.adjacent.iter().chain([point]) {
                low = Point::new(low.x.min(x), low.y.min(y));
                high = Point::new(high.x.max(x), high.y.max(y));
            }
        }
        let span = |low: i64, high: i64| u128::from(high.abs_diff(low)) + 1;
        let (width, height): (u128, u128) = (span(low.x, high.x), span(low.y, high.y));
        if width.saturating_mul(height) > MAX_CELLS as u128 {
            return Err(Error::Undrawable(format!(
                "it spans {width} by {height} cells, and the limit is {MAX_CELLS} in all"
            )));
        }
        Ok(Bounds {
            corner: low,
            width: width as usize,
            height: height as usize,
        })
    }
}
