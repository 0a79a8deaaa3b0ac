//! The answer that is to be posted, and what speaks against it.

use puzzle_io::answer::{is_drawing, is_same, letters};
use puzzle_io::launch::{Launch, drawings};
use puzzle_io::ledger::{Guess, Ledger, Run, Standing, Verdict, describe};
use puzzle_io::report::{Ending, Job, Solved};
use puzzle_io::{Error, Part};

use super::submission::Submission;
use crate::answer_checks::{self, USE_FORCE};
use crate::naming::part_flag;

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
        // Part two is compared with part one, which is solved too if the site has not judged it.
        let only = (part == Part::One || ledger.accepted(Part::One).is_some()).then_some(part);
        let launch = Launch::new(&self.binary, Job::Solve, &self.input, &part_flag(only))?;
        let [earlier @ .., solved] = &launch.solved[..] else {
            unreachable!("a launch solves something")
        };
        if solved.ending == Ending::Unfinished {
            launch.check(&ledger, solved)?;
        }
        let refusal = |why: &str| Error::new(format!("part {part} {why}"));
        let found = solved.answer();
        let read =
            found.and_then(|it| if is_drawing(it) { letters(it) } else { Some(it.to_owned()) });
        let (posted, is_solvers) = match (self.typed.clone(), read) {
            (None, Some(read)) => (read, true),
            (None, None) if found.is_some() => {
                let lines = drawings(&ledger, solved).into_iter();
                return Err(lines
                    .fold(refusal("gave several lines that are not known letters"), Error::help)
                    .help(format!("if you can read them: just submit {day} {part} LETTERS")));
            }
            (None, None) => {
                return Err(launch.printed().iter().fold(refusal("has no answer"), Error::help));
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
        let is_part_ones = |answer: &str| {
            ledger.judge(&solved.run, Part::One, Some(answer)) == Standing::Right
                || earlier.iter().filter_map(Solved::answer).any(|one| is_same(one, answer))
        };
        let found = found.filter(|_| is_solvers);
        let is_open = part == Part::Two && ledger.accepted(part).is_none();
        if is_open && (is_part_ones(&posted) || found.is_some_and(is_part_ones)) {
            return Err(refusal("has the same answer as part 1")
                .help("if they really are the same, type it into the puzzle's page"));
        }
        Ok(Answer { run: solved.run.clone(), posted, solved: found.map(str::to_owned) })
    }

    /// An error if the form of `answer`, or an earlier guess, speaks against posting it.
    pub(super) fn check(&self, answer: &Answer, ledger: &Ledger) -> Result<(), Error> {
        let Self { part, force, .. } = *self;
        answer_checks::check_postable(part, &answer.posted, force)?;
        answer.solved.iter().try_for_each(|solved| answer_checks::check_storable(part, solved))?;
        if ledger.ruling(&answer.run, part, &answer.posted).is_some()
            && let Standing::Wrong(why) = ledger.judge(&answer.run, part, Some(&answer.posted))
        {
            return Err(Error::new(why));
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
