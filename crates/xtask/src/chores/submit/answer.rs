//! Finding the answer to post, and checking for reasons not to post it.

use puzzle_io::answer::{is_drawing, is_same, letters};
use puzzle_io::launch::{Launcher, Order, Output, Trial};
use puzzle_io::ledger::{Guess, Ledger, Reason, Run, Standing, Verdict, describe};
use puzzle_io::{Error, Part, Parts, note};

use super::submission::{Binary, Submission};
use crate::outside::answer_checks::{self, USE_FORCE};

/// One part's answer, both as it is posted and as it was solved. The two differ for ASCII art.
pub(super) struct Answer {
    pub(super) run: Run,
    /// The text that is sent to the site.
    pub(super) posted: String,
    /// The answer that the solver returned, or `None` if it returned no answer or was not run.
    pub(super) solved: Option<String>,
}

impl Submission {
    /// The solver's answer, or the one that the player typed.
    pub(super) fn answer(&self) -> Result<Answer, Error> {
        let Self { day, part, .. } = *self;
        let ledger = Ledger::open(&self.input)?;
        let has_first_star = ledger.accepted(Part::One).is_some();
        let Some(Binary { launcher, .. }) = &self.binary else {
            let posted = self.typed.clone().unwrap_or_default();
            let answer = Answer { run: Run::default(), posted, solved: None };
            return self.unless_part_ones(answer, &ledger, None);
        };
        let trial = self.solve(launcher, has_first_star)?;
        let Some(attempt) = trial.attempt(part) else { unreachable!("the part was asked for") };
        if attempt.ending.is_cut_short() {
            trial.check(&ledger, attempt)?;
        }
        if attempt.answer().is_some() {
            self.check_part_one(&trial)?;
        }
        let refusal = |why: &str| Error::new(format!("part {part} {why}"));
        let found = attempt.answer();
        let read =
            found.and_then(|it| if is_drawing(it) { letters(it) } else { Some(it.to_owned()) });
        let posted = match (self.typed.clone(), read) {
            (None, Some(read)) => read,
            (None, None) if found.is_some() => {
                let lines = attempt.drawings(None).into_iter();
                return Err(lines
                    .fold(refusal("gave several lines that cannot be read as letters"), Error::help)
                    .help(format!("if you can read them: just submit {day} {part} LETTERS")));
            }
            (None, None) => {
                return Err(trial.error(&attempt.summary(), Vec::new()));
            }
            (Some(typed), Some(read)) if typed != read => {
                let error = refusal(&format!("gave {}, not {}", describe(&read), describe(&typed)));
                return Err(error.help(USE_FORCE));
            }
            // `just submit 2 1` may well be meant as a day and a part.
            (Some(typed), None) if found.is_none() && !self.is_named => {
                return Err(refusal(&format!(
                    "has no answer, so {} may be a typing mistake",
                    describe(&typed)
                ))
                .help("to post it, name the day: just submit YEAR DAY PART ANSWER"));
            }
            (Some(typed), _) => typed,
        };
        let answer = Answer { run: trial.run.clone(), posted, solved: found.map(str::to_owned) };
        self.unless_part_ones(answer, &ledger, trial.answer(Part::One).filter(|_| !has_first_star))
    }

    /// Returns `answer`, or an error if it is for part 2 but equals the answer to part 1.
    /// `unjudged_one` is the answer that part 1 returned, if part 1 has no star yet.
    fn unless_part_ones(
        &self,
        answer: Answer,
        ledger: &Ledger,
        unjudged_one: Option<&str>,
    ) -> Result<Answer, Error> {
        let is_part_ones = |text: &String| {
            ledger.judge(&answer.run, Part::One, Some(text)) == Standing::Right
                || unjudged_one.is_some_and(|one| is_same(one, text))
        };
        let is_open = self.part == Part::Two && ledger.accepted(self.part).is_none();
        if is_open && answer.solved.iter().chain([&answer.posted]).any(is_part_ones) {
            return Err(Error::new("part 2 has the same answer as part 1")
                .help("if they really are the same, submit the answer in a browser"));
        }
        Ok(answer)
    }

    /// Solves the input as `run` does. Part 1 is solved before part 2, because it may leave
    /// something in a static variable for part 2.
    ///
    /// If part 1 has its star and the player typed the answer, a slow part 1 is stopped. That is
    /// safe because part 2 must then give the typed answer.
    fn solve(&self, launcher: &Launcher, has_first_star: bool) -> Result<Trial, Error> {
        let run = launcher.plan(&self.input, &[])?.typed;
        let order = match self.part {
            Part::One => Order::new(&self.input, &run, Parts::One),
            Part::Two => Order {
                output: Output::Captured {
                    limited: [has_first_star && self.typed.is_some(), false],
                },
                ..Order::new(&self.input, &run, Parts::Both)
            },
        };
        launcher.solve(&order)
    }

    /// Returns an error if part 1 failed before part 2 was solved, unless `--force` is given.
    fn check_part_one(&self, trial: &Trial) -> Result<(), Error> {
        let [one, _] = &trial.attempts[..] else { return Ok(()) };
        if one.ending.was_stopped() {
            note(format_args!("{}, so part 2 was solved alone", one.summary()));
        } else if one.ending.is_failure() {
            let error = trial.error(&one.summary(), Vec::new());
            self.unless_forced(Err(
                error.help("part 2 may depend on the work that part 1 left undone")
            ))?;
        }
        Ok(())
    }

    /// Returns an error if `answer` should not be posted, because of its form or an earlier guess.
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
                .help(format!("to find out whether it won the star: just fetch {}", self.day.year))
                .help(USE_FORCE)),
            _ => Ok(()),
        }
    }
}
