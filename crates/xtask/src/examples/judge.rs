//! Judging a day's results. Judging returns plain data: it changes nothing, and prints nothing.
//!
//! A result is compared with the expected answer if there is one. Otherwise an example's result is
//! compared with the [highlighted](Examples::highlighted) answer, which at least one example must
//! give.

use puzzle_io::answer::is_same;
use puzzle_io::input::is_players_own;
use puzzle_io::launch::{Attempt, Ending, Trial};
use puzzle_io::ledger::{Ledger, Mismatch, Standing};
use puzzle_io::{Error, Part};

use super::solve::{Examples, may_give};

/// An unfinished part often gives these answers by chance, so they confirm nothing.
const STUBS: [&str; 2] = ["0", "1"];

/// The result of one part of a trial, and how it was judged.
pub(crate) struct Judged<'a> {
    pub(crate) trial: &'a Trial,
    pub(crate) attempt: &'a Attempt,
    pub(crate) finding: Finding<'a>,
}

/// How a part's result compares with what is known about it.
pub(crate) enum Finding<'a> {
    /// The result is the expected answer.
    Expected,
    /// The result is not the expected answer, or the site has ruled it out.
    Unexpected(Mismatch),
    /// The result is the highlighted answer, and should be saved as the expected answer.
    Confirmed,
    /// The result is not this highlighted answer, and no other example gives that answer either.
    NotHighlighted(&'a str),
    /// The result cannot be checked. This holds the highlighted answer if the player should compare
    /// the result with it.
    Unchecked(Option<&'a str>),
}

impl Judged<'_> {
    pub(crate) fn part(&self) -> Part {
        self.attempt.part
    }

    pub(crate) fn is_right(&self) -> bool {
        matches!(self.finding, Finding::Expected | Finding::Confirmed)
    }

    /// Whether the result shows a bug. A part that is not written yet has no bug.
    pub(crate) fn is_wrong(&self) -> bool {
        let ending = &self.attempt.ending;
        match self.finding {
            Finding::Expected | Finding::Confirmed => false,
            Finding::Unexpected(_) => *ending != Ending::Unwritten,
            Finding::NotHighlighted(_) => self.attempt.answer().is_some() || ending.died(),
            // An example with no expected answer may not be meant for this part.
            Finding::Unchecked(_) => ending.is_failure() && is_players_own(&self.trial.input),
        }
    }

    /// Whether the result is wrong, or the part failed. Unlike [`is_wrong`](Self::is_wrong), this
    /// includes a failure on an example that has no answer to compare with.
    pub(crate) fn is_problem(&self) -> bool {
        self.is_wrong() || self.attempt.ending.is_failure()
    }

    /// Whether the part should have given an expected or highlighted answer, and for any reason did
    /// not.
    pub(crate) fn falls_short(&self) -> bool {
        matches!(self.finding, Finding::Unexpected(_) | Finding::NotHighlighted(_))
    }
}

impl<'a> Examples<'a> {
    /// Judges each part of `trials`. `others` are the results of the other examples, from
    /// [`solve_others`](Self::solve_others).
    pub(crate) fn judge(
        &self,
        trials: &'a [Trial],
        others: &[Trial],
    ) -> Result<Vec<Judged<'a>>, Error> {
        let highlighted = Part::BOTH.map(|part| self.highlighted(part));
        let is_given = |part: Part, answer: &str| {
            trials.iter().chain(others).any(|trial| may_give(trial, part, answer))
        };
        let mut judged = Vec::new();
        for trial in trials {
            let ledger = Ledger::open(&trial.input)?;
            let is_example = !is_players_own(&trial.input);
            for attempt in trial.attempts.iter().filter(|it| it.ending != Ending::Absent) {
                let part = attempt.part;
                let finding = match (trial.standing(&ledger, attempt), highlighted[part]) {
                    (Standing::Right, _) => Finding::Expected,
                    (Standing::Wrong(mismatch), _) => Finding::Unexpected(mismatch),
                    _ if !is_example => Finding::Unchecked(None),
                    _ if self.confirms(attempt) && !ledger.records(part) => Finding::Confirmed,
                    (_, Some(answer)) if !is_given(part, answer) => Finding::NotHighlighted(answer),
                    (_, answer) => {
                        Finding::Unchecked(answer.filter(|it| may_give(trial, part, it)))
                    }
                };
                judged.push(Judged { trial, attempt, finding });
            }
        }
        Ok(judged)
    }

    /// Whether `attempt` gave the answer that the puzzle text highlights, and not just by chance.
    fn confirms(&self, attempt: &Attempt) -> bool {
        let answers = attempt.answer().zip(self.page.highlighted[attempt.part].as_deref());
        answers.is_some_and(|(given, highlighted)| {
            is_same(given, highlighted) && !STUBS.contains(&given)
        })
    }
}
