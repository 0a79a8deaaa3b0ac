//! Which parts were asked for, and what came of each.

use std::fmt::Display;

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

/// What came of one part: its value as text, or the reason that it has none.
pub type Answer = Result<String, String>;

/// What came of a run. A part that was not asked for is `None`.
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
        fn text(result: Result<impl Display, impl Display>) -> Answer {
            result
                .map(|value| value.to_string())
                .map_err(|why| why.to_string())
        }
        Self {
            part1: part1.map(text),
            part2: part2.map(text),
        }
    }

    /// Each part that was asked for, with its number.
    pub(crate) fn asked(&self) -> impl Iterator<Item = (u8, &Answer)> {
        let parts: [(u8, &Option<Answer>); 2] = [(1, &self.part1), (2, &self.part2)];
        (parts.into_iter()).filter_map(|(number, answer)| Some((number, answer.as_ref()?)))
    }
}
