//! What the examples say against posting, before a wrong answer costs a lockout.

use itertools::Itertools;
use puzzle_io::launch::Trial;
use puzzle_io::ledger::{Ledger, describe};
use puzzle_io::{Error, note};

use super::submission::Submission;
use crate::advice;
use crate::examples::{self, Examples};
use crate::page::Page;

impl Submission {
    /// An error if an example that has an answer for the part does not give it.
    pub(super) fn check_examples(&self, page: &Page) -> Result<(), Error> {
        let part = self.part;
        let examples = Examples::new(&self.puzzle, page, &self.launcher)?;
        for case in examples.cases()? {
            let case = case?;
            if !case.known[part] {
                continue;
            }
            let trial = examples.solve_for(&case, part)?;
            let Some(attempt) = trial.attempt(part) else { continue };
            trial.check(&Ledger::open(&trial.input)?, attempt).map_err(|error| {
                if attempt.answer().is_none() {
                    return error;
                }
                let stating = advice::stating(&self.puzzle, &trial, part, true);
                error.help(format!("if it is the recorded answer that is wrong: {stating}"))
            })?;
        }
        Ok(())
    }

    /// An error if the page's value counts against the part.
    pub(super) fn check_page_value(&self, page: &Page) -> Result<(), Error> {
        let part = self.part;
        if page.values[part].is_none() && !examples::any_records(&self.puzzle, part) {
            note(format_args!("no example has an answer for part {part}, so none was checked"));
        }
        let examples = Examples::new(&self.puzzle, page, &self.launcher)?;
        let Some(miss) = examples.miss(part, &[])? else { return Ok(()) };
        let headline = format!("the page has {} for part {part}", describe(&miss.value));
        let trials = &miss.trials;
        if trials.is_empty() {
            return Err(Error::new(format!("{headline}, but there is no example"))
                .help(format!("`just start {}` saves one", self.day)));
        }

        let attempts = trials.iter().filter_map(|it| Some((it, it.attempt(part)?))).collect_vec();
        let summaries =
            attempts.iter().map(|(it, attempt)| format!("{}, {}", it.title(), attempt.summary()));
        let error = Error::new(format!("{headline}, but on {}", summaries.format("; on ")));
        let flags = self.launcher.plan(&self.input, &[])?.flags;
        let mut lines = Vec::new();
        for (trial, attempt) in attempts {
            lines.extend(trial.printed());
            lines.extend(advice::on_ending(&examples, trial, attempt, &flags));
        }
        let has_answer = |trial: &&Trial| trial.answer(part).is_some();
        if let Some(trial) = trials.iter().find(has_answer) {
            lines.extend(advice::on_miss(&examples, trial, part, &flags)?);
        }
        Err(lines.iter().fold(error, Error::help))
    }
}
