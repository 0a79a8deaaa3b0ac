//! The four directions on a grid.

use std::error::Error;
use std::fmt;
use std::ops::{Add, AddAssign, Mul};
use std::str::FromStr;

use crate::Point;

/// A direction, as seen on the screen: `Up` is north, toward row 0.
///
/// ```
/// use gridgraph::{Direction, Point};
///
/// let facing = Direction::Up.turn_right();
/// assert_eq!(facing, Direction::Right);
/// assert_eq!(Point::new(5, 5) + facing, Point::new(6, 5));
/// assert_eq!(Point::new(5, 5) + facing.reverse() * 3, Point::new(2, 5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Toward smaller `y`: `^`, `U` or `N`.
    Up,
    /// Toward greater `x`: `>`, `R` or `E`.
    Right,
    /// Toward greater `y`: `v`, `D` or `S`.
    Down,
    /// Toward smaller `x`: `<`, `L` or `W`.
    Left,
}

impl Direction {
    /// All four directions, clockwise from up. A direction's index here is `direction as usize`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that one of `^>v<`, `URDL` or `NESW` stands for, or else `None`.
    ///
    /// [`str::parse`] accepts the same characters.
    ///
    /// ```
    /// use gridgraph::Direction;
    ///
    /// assert_eq!(Direction::from_char('v'), Some(Direction::Down));
    /// assert_eq!(Direction::from_char('#'), None);
    /// assert_eq!("W".parse(), Ok(Direction::Left));
    /// ```
    #[inline]
    pub const fn from_char(mark: char) -> Option<Self> {
        match mark {
            '^' | 'U' | 'N' => Some(Self::Up),
            '>' | 'R' | 'E' => Some(Self::Right),
            'v' | 'D' | 'S' => Some(Self::Down),
            '<' | 'L' | 'W' => Some(Self::Left),
            _ => None,
        }
    }

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        self.reverse().turn_right()
    }

    /// The opposite direction.
    #[inline]
    #[must_use]
    pub const fn reverse(self) -> Self {
        self.turn_right().turn_right()
    }

    /// The offset of one step in this direction.
    #[inline]
    pub const fn step(self) -> Point {
        // The variants and `AROUND` both go clockwise from up, but `AROUND` also has the diagonals.
        Point::AROUND[2 * self as usize]
    }
}

impl Add<Direction> for Point {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        self + direction.step()
    }
}

impl AddAssign<Direction> for Point {
    #[inline]
    fn add_assign(&mut self, direction: Direction) {
        *self += direction.step();
    }
}

impl Mul<i64> for Direction {
    type Output = Point;

    #[inline]
    fn mul(self, steps: i64) -> Point {
        self.step() * steps
    }
}

/// Writes one of `^>v<`.
impl fmt::Display for Direction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["^", ">", "v", "<"][*self as usize])
    }
}

impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let direction = word.parse().ok().and_then(Self::from_char);
        direction.ok_or(ParseDirectionError)
    }
}

/// The error returned when a string cannot be parsed as a [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseDirectionError;

impl fmt::Display for ParseDirectionError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("expected one of ^>v<, URDL or NESW")
    }
}

impl Error for ParseDirectionError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_turn_is_clockwise_on_the_screen() {
        let steps = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| Point::new(x, y));
        for (place, facing) in Direction::ALL.into_iter().enumerate() {
            assert_eq!(facing.step(), steps[place]);
            assert_eq!(facing.turn_right().step(), steps[(place + 1) % 4]);
            assert_eq!(facing.reverse().step(), -steps[place]);
            assert_eq!(facing.turn_left().step(), steps[(place + 3) % 4]);
        }
    }

    #[test]
    fn arrows_letters_and_compass_points_agree() {
        for marks in ["^>v<", "URDL", "NESW"] {
            let read = marks.chars().map(Direction::from_char);
            assert!(read.eq(Direction::ALL.map(Some)));
        }
        for facing in Direction::ALL {
            assert_eq!(facing.to_string().parse(), Ok(facing));
        }
        for word in ["", "NE", "x"] {
            assert_eq!(word.parse::<Direction>(), Err(ParseDirectionError));
        }
    }
}
