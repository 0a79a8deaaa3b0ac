//! Which parts were asked for, and what came of each.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

use crate::error::Error;

/// One of a puzzle's two parts. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Part one.
    One = 1,
    /// Part two.
    Two = 2,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: ByPart<Self> = [Self::One, Self::Two];
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// A value for each part, part one first. A [`Part`] indexes it.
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

/// The parts of a puzzle that are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parts {
    /// Part one alone.
    One,
    /// Part two alone.
    Two,
    /// Both.
    Both,
}

impl From<Part> for Parts {
    fn from(part: Part) -> Self {
        [Self::One, Self::Two][part]
    }
}

impl Parts {
    /// Whether `part` is wanted.
    #[inline]
    pub fn has(self, part: Part) -> bool {
        self == Self::Both || self == part.into()
    }

    /// The wanted parts, in order.
    pub fn iter(self) -> impl Iterator<Item = Part> {
        Part::BOTH.into_iter().filter(move |&part| self.has(part))
    }

    /// Whether part one is wanted.
    #[inline]
    pub fn has_one(self) -> bool {
        self != Self::Two
    }

    /// Whether part two is wanted.
    #[inline]
    pub fn has_two(self) -> bool {
        self != Self::One
    }

    /// The values of `one` and `two`, each computed only if its part is wanted.
    pub fn select<A, B>(
        self,
        one: impl FnOnce() -> A,
        two: impl FnOnce() -> B,
    ) -> (Option<A>, Option<B>) {
        (self.has_one().then(one), self.has_two().then(two))
    }
}

/// What a part gives the runner: its answer, or any error. `?` and `Err("why".into())` both work.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// What came of one part: its value as text, or the reason that it has none.
pub type Answer = Result<String, String>;

/// What came of each part, part one first. A part that was not asked for is `None`.
pub(crate) type Found = [Option<Answer>; 2];

pub(crate) fn as_text(result: Result<impl Display, impl Display>) -> Answer {
    result.map(|value| value.to_string()).map_err(|why| why.to_string())
}

/// Each part that has a value, with its number.
pub(crate) fn answered(answers: &Found) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(answers).filter_map(|(part, answer)| Some((part, answer.as_ref()?.as_deref().ok()?)))
}

/// An error if a part that was asked for has no value.
pub(crate) fn all_answered(answers: &Found) -> Result<(), Error> {
    Err(Error::new(match answers {
        [Some(Err(one)), Some(Err(two))] if one == two => format!("parts 1 and 2: {one}"),
        [Some(Err(one)), Some(Err(two))] => format!("part 1: {one}; part 2: {two}"),
        [Some(Err(why)), _] => format!("part 1: {why}"),
        [_, Some(Err(why))] => format!("part 2: {why}"),
        _ => return Ok(()),
    }))
}

/// What came of a run, for a command that uses [`Flags`](crate::Flags) without the runner.
/// A part that was not asked for is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers {
    /// Part one.
    pub part1: Option<Answer>,
    /// Part two.
    pub part2: Option<Answer>,
}

impl Answers {
    /// The answers of parts that cannot fail.
    pub fn new(part1: Option<impl Display>, part2: Option<impl Display>) -> Self {
        Self {
            part1: part1.map(|value| Ok(value.to_string())),
            part2: part2.map(|value| Ok(value.to_string())),
        }
    }

    /// The answers of parts that may each fail alone.
    pub fn from_results(
        part1: Option<Result<impl Display, impl Display>>,
        part2: Option<Result<impl Display, impl Display>>,
    ) -> Self {
        Self { part1: part1.map(as_text), part2: part2.map(as_text) }
    }

    pub(crate) fn by_part(&self) -> Found {
        [self.part1.clone(), self.part2.clone()]
    }
}
