//! Drawing points as ASCII art.

use std::borrow::Borrow;

use crate::{Grid, Point};

/// The maximum width and height of the ASCII art. Anything larger is unlikely to spell letters, and
/// could use up the memory.
const MAX_SIDE: u64 = 1000;

/// Draws the `points` as lines of text, with `#` for a point and `.` for the background. The text
/// covers the smallest rectangle that contains all the points.
///
/// If the points spell letters, a part can return the text as its answer:
/// `Ok(draw_points(&dots)?)`.
///
/// ```
/// use gridgraph::{Point, draw_points};
///
/// let dots = [(-3, 5), (-3, 6), (-2, 6), (0, 5)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(draw_points(&dots).unwrap(), "#..#\n##..");
/// ```
///
/// # Errors
/// If there are no points, or a side would be longer than 1,000 cells.
pub fn draw_points(
    points: impl IntoIterator<Item = impl Borrow<Point>>,
) -> Result<String, &'static str> {
    let points: Vec<Point> = points.into_iter().map(|point| *point.borrow()).collect();
    let (left, width) = extent(points.iter().map(|point| point.x))?;
    let (top, height) = extent(points.iter().map(|point| point.y))?;
    let mut drawing = Grid::filled(width, height, '.');
    for point in points {
        drawing[point - Point::new(left, top)] = '#';
    }
    Ok(drawing.to_string())
}

/// The smallest of the `coordinates`, and the number of cells from the smallest to the largest.
fn extent(coordinates: impl Iterator<Item = i64> + Clone) -> Result<(i64, usize), &'static str> {
    let ends = coordinates.clone().min().zip(coordinates.max());
    let (least, greatest) = ends.ok_or("there are no points to draw")?;
    match greatest.abs_diff(least) {
        gap @ ..MAX_SIDE => Ok((least, gap as usize + 1)),
        _ => Err("the points are too far apart to draw"),
    }
}
