//! The area of a polygon, and the points with integer coordinates on its outline and inside it.
//!
//! List the corners in order, either clockwise or anticlockwise. The outline must not cross or
//! touch itself. The list may also include points along the edges, such as every cell of a loop. It
//! may repeat its first point at the end.
//!
//! All results are exact. An overflow causes a panic, in every build profile.
//!
//! ```text
//! O--o--o--O       O, o   10 points on the outline
//! |        |       *       2 points inside
//! o  *  *  o
//! |        |       area = 2 + 10 / 2 - 1 = 6, by Pick's theorem
//! O--o--o--O
//! ```
//!
//! Puzzles often describe a loop of cells and ask how many cells are on it or inside it. That
//! number is `points_on_outline + points_inside`, which is not the same as the area. In the diagram
//! it is 12, while the area is 6.
//!
//! ```
//! use gridgraph::{Point, polygon};
//!
//! let pen = [(0, 0), (3, 0), (3, 2), (0, 2)].map(|(x, y)| Point::new(x, y));
//! assert_eq!(polygon::twice_area(&pen), 12);
//! assert_eq!((polygon::points_on_outline(&pen), polygon::points_inside(&pen)), (10, 2));
//! assert!(polygon::is_on_outline(&pen, Point::new(0, 1)));
//! assert!(polygon::is_inside(&pen, Point::new(1, 1)));
//! ```

use crate::{Point, gcd};

/// Twice the area. It is doubled so that it is always an integer, even for an area such as 4.5.
#[inline]
pub fn twice_area(corners: &[Point]) -> i128 {
    // The shoelace formula adds up the signed triangles that the edges make with the origin.
    let triangles = edges(corners).map(|(a, b)| cross(Point::default(), a, b));
    triangles.fold(0, i128::strict_add).strict_abs()
}

/// The number of points on the outline.
#[inline]
pub fn points_on_outline(corners: &[Point]) -> i128 {
    edges(corners).map(|(a, b)| i128::from(gcd(a.x.abs_diff(b.x), a.y.abs_diff(b.y)))).sum()
}

/// The number of points that are inside, and not on the outline.
#[inline]
pub fn points_inside(corners: &[Point]) -> i128 {
    match twice_area(corners) {
        0 => 0,
        twice => (twice - points_on_outline(corners)) / 2 + 1,
    }
}

/// Whether `at` is on the outline.
#[inline]
pub fn is_on_outline(corners: &[Point], at: Point) -> bool {
    // Points sort by `x` and then `y`. For points on one line, that is their order along the line.
    edges(corners).any(|(a, b)| (a.min(b)..=a.max(b)).contains(&at) && cross(at, a, b) == 0)
}

/// Whether `at` is inside, and not on the outline.
#[inline]
pub fn is_inside(corners: &[Point], at: Point) -> bool {
    // From inside, a ray to the right crosses an odd number of edges.
    let crossed = edges(corners).filter(|&(a, b)| {
        let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
        // An edge's bottom end is left out, so that passing through a corner counts once.
        (top.y..bottom.y).contains(&at.y) && cross(at, top, bottom) > 0
    });
    crossed.count() % 2 == 1 && !is_on_outline(corners, at)
}

#[inline]
fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Twice the area of the triangle with corners `from`, `a` and `b`. The sign says whether the
/// corners are in clockwise or anticlockwise order.
#[inline]
fn cross(from: Point, a: Point, b: Point) -> i128 {
    let step = |to: Point| [to.x.strict_sub(from.x), to.y.strict_sub(from.y)].map(i128::from);
    let [ax, ay] = step(a);
    let [bx, by] = step(b);
    ax * by - ay * bx
}
