//! The answer that is to be posted, and what speaks against it.

use puzzle_io::answer::{is_drawing, is_same, letters};
use puzzle_io::launch::{Ending, Order, Output, Trial};
use puzzle_io::ledger::{Guess, Ledger, Reason, Run, Standing, Verdict, describe};
use puzzle_io::{Error, Part, Parts, excerpt, note};

use super::submission::Submission;
use crate::answer_checks::{self, USE_FORCE};

/// One part's answer, in the two forms that differ when it is drawn.
pub(super) struct Answer {
    pub(super) run: Run,
    /// What the site is sent.
    pub(super) posted: String,
    /// What the solver gave, unless the player typed something else.
    pub(super) solved: Option<String>,
}

impl Submission {
    /// The solver's answer, or the one that the player typed.
    pub(super) fn answer(&self) -> Result<Answer, Error> {
        let Self { day, part, .. } = *self;
        let ledger = Ledger::open(&self.input)?;
        let has_first_star = ledger.accepted(Part::One).is_some();
        let trial = self.solve(has_first_star)?;
        let Some(attempt) = trial.attempt(part) else { unreachable!("the part was asked for") };
        if attempt.ending.is_cut_short() {
            trial.check(&ledger, attempt)?;
        }
        let refusal = |why: &str| Error::new(format!("part {part} {why}"));
        let found = attempt.answer();
        let read =
            found.and_then(|it| if is_drawing(it) { letters(it) } else { Some(it.to_owned()) });
        let (posted, is_solvers) = match (self.typed.clone(), read) {
            (None, Some(read)) => (read, true),
            (None, None) if found.is_some() => {
                let lines = attempt.drawings(None).into_iter();
                return Err(lines
                    .fold(refusal("gave several lines that are not known letters"), Error::help)
                    .help(format!("if you can read them: just submit {day} {part} LETTERS")));
            }
            (None, None) => {
                let error = match &attempt.ending {
                    Ending::Declined(why) => refusal(&format!("has no answer: {}", excerpt(why))),
                    _ => refusal("has no answer"),
                };
                return Err(trial.printed().iter().fold(error, Error::help));
            }
            (Some(typed), Some(read)) if typed != read => {
                self.unless_forced(Err(refusal(&format!(
                    "gave {}, not {}",
                    describe(&read),
                    describe(&typed)
                ))))?;
                (typed, false)
            }
            // `just submit 2 1` may well be meant as a day and a part.
            (Some(typed), None) if found.is_none() && !self.is_named && !self.force => {
                return Err(refusal(&format!(
                    "has no answer, so {} may be a slip",
                    describe(&typed)
                ))
                .help("to post it, name the day: just submit YEAR DAY PART ANSWER"));
            }
            (Some(typed), _) => (typed, true),
        };
        let unjudged_one = trial.answer(Part::One).filter(|_| !has_first_star);
        let is_part_ones = |answer: &str| {
            ledger.judge(&trial.run, Part::One, Some(answer)) == Standing::Right
                || unjudged_one.is_some_and(|one| is_same(one, answer))
        };
        let found = found.filter(|_| is_solvers);
        let is_open = part == Part::Two && ledger.accepted(part).is_none();
        if is_open && (is_part_ones(&posted) || found.is_some_and(is_part_ones)) {
            return Err(refusal("has the same answer as part 1")
                .help("if they really are the same, type it into the puzzle's page"));
        }
        Ok(Answer { run: trial.run.clone(), posted, solved: found.map(str::to_owned) })
    }

    /// Solves the input as `run` does, up to the part that is to be posted: part two may take
    /// something from part one in a static. Only a typed answer, which the result must then match,
    /// spares the wait for a slow part one that has its star.
    fn solve(&self, has_first_star: bool) -> Result<Trial, Error> {
        let run = self.launcher.plan(&self.input, &[])?.typed;
        let order = match self.part {
            Part::One => Order::new(&self.input, &run, Parts::One),
            Part::Two => Order {
                output: Output::Captured {
                    limited: [has_first_star && self.typed.is_some(), false],
                },
                ..Order::new(&self.input, &run, Parts::Both)
            },
        };
        let trial = self.launcher.solve(&order)?;
        if let [one, _] = &trial.attempts[..]
            && matches!(one.ending, Ending::Unfinished(_))
        {
            note(format_args!("{}, so part 2 was solved alone", one.summary()));
        }
        Ok(trial)
    }

    /// An error if the form of `answer`, or an earlier guess, speaks against posting it.
    pub(super) fn check(&self, answer: &Answer, ledger: &Ledger) -> Result<(), Error> {
        let Self { part, force, .. } = *self;
        answer_checks::check_postable(part, &answer.posted, force)?;
        answer.solved.iter().try_for_each(|solved| answer_checks::check_storable(part, solved))?;
        if let Standing::Wrong(mismatch) = ledger.judge(&answer.run, part, Some(&answer.posted))
            && matches!(mismatch.reason, Reason::RuledOut(_))
        {
            return Err(Error::new(mismatch));
        }
        let is_in_doubt = |it: &&Guess| {
            (it.part, it.verdict) == (part, Verdict::Unknown) && it.answer == answer.posted
        };
        match ledger.guesses.iter().find(is_in_doubt) {
            Some(guess) if !force => Err(Error::new(format!("part {part}: {guess}"))
                .help(format!("`just fetch {}` learns whether it won the star", self.day.year))
                .help(USE_FORCE)),
            _ => Ok(()),
        }
    }
}
