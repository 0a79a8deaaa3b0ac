//! Which parts were asked for, and what came of each.

use std::fmt::Display;

use crate::error::Error;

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

impl Parts {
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
pub(crate) type ByPart = [Option<Answer>; 2];

pub(crate) fn as_text(result: Result<impl Display, impl Display>) -> Answer {
    result.map(|value| value.to_string()).map_err(|why| why.to_string())
}

/// Each part that has a value, with its number.
pub(crate) fn answered(answers: &ByPart) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(answers).filter_map(|(part, answer)| Some((part, answer.as_ref()?.as_deref().ok()?)))
}

/// An error if a part that was asked for has no value.
pub(crate) fn all_answered(answers: &ByPart) -> Result<(), Error> {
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

    pub(crate) fn by_part(&self) -> ByPart {
        [self.part1.clone(), self.part2.clone()]
    }
}
