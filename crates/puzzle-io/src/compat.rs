//! Names that stay only for the programs that were written against them.
//!
//! Most serve a `main.rs` that flattens [`Flags`] into a command of its own, in place of using
//! [`Puzzle`].

use std::fmt::Display;
use std::process;

use crate::input::{Input, has_two_words};
use crate::picture::Picture;
use crate::run::{Answer, Flags, Found, Part, Parts, Puzzle, Round, Step, as_text};
use crate::terminal::Error;
use crate::tools::facts::Question;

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
        Self::from_results(part1.map(Ok::<_, String>), part2.map(Ok::<_, String>))
    }

    /// The answers of parts that may each fail alone.
    pub fn from_results(
        part1: Option<Result<impl Display, impl Display>>,
        part2: Option<Result<impl Display, impl Display>>,
    ) -> Self {
        Self { part1: part1.map(as_text), part2: part2.map(as_text) }
    }

    fn found(&self) -> Found {
        [self.part1.clone(), self.part2.clone()]
    }
}

#[doc(hidden)]
impl Flags {
    /// Runs `parse` and then `solve`, as `--repeat` and `--time` say, and gives their last values.
    pub fn solve<Model, Solution>(
        &self,
        mut parse: impl FnMut() -> Result<Model, Error>,
        mut solve: impl FnMut(&Model) -> Result<Solution, Error>,
    ) -> Result<(Model, Solution), Error> {
        // The caller's own flags are out of sight from here, so this goes unanswered.
        if Question::Flags.is_asked() {
            process::exit(0);
        }
        let mut round = Round::first(self);
        if Question::Parse.is_asked() {
            let mut parse_only = |round: &mut Round| round.time(Step::Parse, &mut parse).map(drop);
            parse_only(&mut round)?;
            round.repeat(&mut parse_only)?;
            process::exit(0);
        }
        let mut one_round = |round: &mut Round| -> Result<(Model, Solution), Error> {
            let model = round.time(Step::Parse, &mut parse)?;
            let solution = round.time(Step::Solve, || solve(&model))?;
            Ok((model, solution))
        };
        let mut last = one_round(&mut round)?;
        round.repeat(&mut |round| one_round(round).map(|next| last = next))?;
        Ok(last)
    }

    /// Prints the answers, as lines or as JSON. A part without one then makes this an error.
    pub fn print(&self, answers: &Answers) -> Result<(), Error> {
        let mut round = Round::first(self);
        round.answer_all(answers.found());
        round.end_output()
    }

    /// Whether `--svg` was given.
    pub fn wants_picture(&self) -> bool {
        self.svg.is_some()
    }

    /// Saves `picture`, headed by `answers`, if `--svg` asks for it.
    pub fn draw(
        &self,
        answers: &Answers,
        picture: impl FnOnce() -> Result<Picture, Error>,
    ) -> Result<(), Error> {
        let mut round = Round::first(self);
        round.answers = answers.found();
        round.draw(|_| picture())
    }
}

#[doc(hidden)]
impl<Model, Options> Puzzle<Model, Options> {
    /// Asks [`Puzzle::both_parts`] for one part at a time if `is_slow`, so that part one is printed early.
    pub fn apart_if(mut self, is_slow: fn(&Model) -> bool) -> Self {
        self.is_slow = is_slow;
        self
    }
}

#[doc(hidden)]
impl Parts {
    /// Whether part one is wanted.
    pub fn has_one(self) -> bool {
        self.has(Part::One)
    }

    /// Whether part two is wanted.
    pub fn has_two(self) -> bool {
        self.has(Part::Two)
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

#[doc(hidden)]
impl Input {
    /// Like [`Input::without_title`], but a title is any first line of two or more words that
    /// `could_be_data` turns down. That should say yes to damaged data, or it will be dropped.
    #[must_use]
    pub fn skip_title(self, could_be_data: impl Fn(&str) -> bool) -> Self {
        self.skip_first_line_if(&|line, _| has_two_words(line) && !could_be_data(line))
    }
}
