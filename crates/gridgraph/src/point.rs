//! A position in two dimensions.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A position in two dimensions, or a step between two positions. `x` increases to the right, and
/// `y` increases downward.
///
/// The operators handle overflow as `i64` does: they panic if overflow checks are on, and otherwise
/// wrap. Points sort by `x`, then by `y`.
///
/// ```
/// use gridgraph::Point;
///
/// let mut robot = Point::new(2, 4);
/// robot += Point::new(2, -3) * 5;
/// assert_eq!(-robot, Point::new(-12, 11));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Point {
    /// The steps to the four neighbours that share a side: up, down, right, left.
    ///
    /// This order is neither clockwise nor anticlockwise. If you need to turn, use a
    /// [`Direction`](crate::Direction).
    pub const SIDES: [Self; 4] =
        [Self::new(0, -1), Self::new(0, 1), Self::new(1, 0), Self::new(-1, 0)];

    /// The steps to the eight surrounding cells, clockwise from up.
    pub const AROUND: [Self; 8] = [
        Self::new(0, -1),
        Self::new(1, -1),
        Self::new(1, 0),
        Self::new(1, 1),
        Self::new(0, 1),
        Self::new(-1, 1),
        Self::new(-1, 0),
        Self::new(-1, -1),
    ];

    /// The point in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The Manhattan distance to `other`. Returns `u64::MAX` if the distance does not fit in a
    /// `u64`.
    #[inline]
    pub const fn manhattan(self, other: Self) -> u64 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The number of steps to `other`, where a step may be diagonal.
    ///
    /// ```
    /// use gridgraph::Point;
    ///
    /// assert_eq!(Point::new(1, 1).chebyshev(Point::new(3, -4)), 5);
    /// ```
    #[inline]
    pub fn chebyshev(self, other: Self) -> u64 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The sign of each coordinate: -1, 0 or 1. `(goal - at).signum()` is a step toward `goal`.
    ///
    /// ```
    /// use gridgraph::Point;
    ///
    /// assert_eq!(Point::new(-7, 0).signum(), Point::new(-1, 0));
    /// ```
    #[inline]
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// The point after a quarter turn clockwise about (0,0), as seen on the screen. Panics on
    /// overflow.
    ///
    /// ```
    /// use gridgraph::Point;
    ///
    /// assert_eq!(Point::new(5, -1).turn_right(), Point::new(1, 5));
    /// assert_eq!(Point::new(5, -1).turn_left(), Point::new(-1, -5));
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(self.y.strict_neg(), self.x)
    }

    /// Like [`Point::turn_right`], but anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(self.y, self.x.strict_neg())
    }

    /// The four neighbours that share a side, in the order of [`Point::SIDES`]. A neighbour is
    /// skipped if its coordinates would overflow an `i64`.
    ///
    /// [`Grid::neighbours`](crate::Grid::neighbours) returns only the neighbours inside a grid.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::SIDES.into_iter().filter_map(move |side| {
            Some(Self::new(self.x.checked_add(side.x)?, self.y.checked_add(side.y)?))
        })
    }

    /// The point as Advent of Code wants it in an answer, with no brackets.
    ///
    /// ```
    /// assert_eq!(gridgraph::Point::new(58, 62).to_answer(), "58,62");
    /// ```
    pub fn to_answer(self) -> String {
        format!("{},{}", self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, step: Self) {
        *self = *self - step;
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// Writes `(58,62)`, for messages. [`Point::to_answer`] returns `58,62`.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({},{})", self.x, self.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_and_neighbours_do_not_wrap() {
        let (low, high) = (Point::new(i64::MIN, i64::MIN), Point::new(i64::MAX, i64::MAX));
        assert_eq!(Point::new(-2, 3).manhattan(Point::new(1, -1)), 7);
        assert_eq!(low.manhattan(high), u64::MAX);
        assert_eq!(high.neighbours().count(), 2);
    }
}
