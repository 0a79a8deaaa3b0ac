use std::fmt;
use std::ops::{Add, Sub};

/// A place on a plane, or a step between two places. `x` grows rightward and `y` downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Point {
    /// The steps to the four side neighbours: up, down, right, left.
    pub const SIDES: [Self; 4] = [
        Self::new(0, -1),
        Self::new(0, 1),
        Self::new(1, 0),
        Self::new(-1, 0),
    ];

    /// The steps to the eight cells around, clockwise from up.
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

    /// The number of side steps to `other`, or `u64::MAX` if it is more.
    #[inline]
    pub const fn manhattan(self, other: Self) -> u64 {
        (self.x.abs_diff(other.x)).saturating_add(self.y.abs_diff(other.y))
    }

    /// The side neighbours, in the order of [`Point::SIDES`], less any past the range of `i64`.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::SIDES.into_iter().filter_map(move |side| {
            Some(Self::new(
                self.x.checked_add(side.x)?,
                self.y.checked_add(side.y)?,
            ))
        })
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
        let (low, high) = (
            Point::new(i64::MIN, i64::MIN),
            Point::new(i64::MAX, i64::MAX),
        );
        assert_eq!(Point::new(-2, 3).manhattan(Point::new(1, -1)), 7);
        assert_eq!(low.manhattan(high), u64::MAX);
        assert_eq!(high.neighbours().count(), 2);
    }
}
