//! A puzzle's two parts.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

/// One of a puzzle's two parts. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Part 1.
    One = 1,
    /// Part 2.
    Two = 2,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: ByPart<Self> = [Self::One, Self::Two];

    /// The part that `number` names, if it is 1 or 2.
    #[doc(hidden)]
    pub fn numbered(number: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|&part| number.parse() == Ok(part as u8))
    }

    /// The part's name in `--json` and in answer files.
    pub fn key(self) -> &'static str {
        ["part1", "part2"][self]
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// An array with one value for each part, with part 1 first. You can index it with a [`Part`].
pub type ByPart<T> = [T; 2];

impl<T> Index<Part> for ByPart<T> {
    type Output = T;

    fn index(&self, part: Part) -> &T {
        &self[part as usize - 1]
    }
}

impl<T> IndexMut<Part> for ByPart<T> {
    fn index_mut(&mut self, part: Part) -> &mut T {
        &mut self[part as usize - 1]
    }
}

/// Which parts of a puzzle to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parts {
    /// Only part 1.
    One,
    /// Only part 2.
    Two,
    /// Both parts.
    Both,
}

impl From<Part> for Parts {
    fn from(part: Part) -> Self {
        [Self::One, Self::Two][part]
    }
}

impl Parts {
    /// Whether `part` is one of the parts to solve.
    #[inline]
    pub fn has(self, part: Part) -> bool {
        self == Self::Both || self == part.into()
    }

    /// The parts for which `is_wanted` returns true, or `None` if it is false for both.
    #[doc(hidden)]
    pub fn such_that(is_wanted: impl Fn(Part) -> bool) -> Option<Self> {
        match Part::BOTH.map(is_wanted) {
            [true, true] => Some(Self::Both),
            [true, false] => Some(Self::One),
            [false, true] => Some(Self::Two),
            [false, false] => None,
        }
    }

    /// The only part to solve, or `None` if both parts are to be solved.
    pub(crate) fn only(self) -> Option<Part> {
        Part::BOTH.into_iter().find(|&part| self == part.into())
    }

    /// The parts to solve, in order.
    pub fn iter(self) -> impl Iterator<Item = Part> {
        Part::BOTH.into_iter().filter(move |&part| self.has(part))
    }
}
