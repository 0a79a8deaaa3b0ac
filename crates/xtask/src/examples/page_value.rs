//! The one rule for the value that a page highlights, which is usually an example's answer.
//!
//! **It counts against a part while that part has no star, and no example gives the value or has an
//! answer for the part.**

use puzzle_io::answer::{is_same, is_unreadable};
use puzzle_io::launch::Trial;
use puzzle_io::ledger::{Ledger, describe};
use puzzle_io::{Error, Part, note};

use super::files;
use super::trials::Examples;
use crate::writer::Writer;

/// What an unfinished part often gives. That a page has the same is no proof of either.
const STUBS: [&str; 2] = ["0", "1"];

/// A page's value that counts against a part.
pub(crate) struct Miss {
    pub(crate) value: String,
    /// What was solved to make sure that no example gives it.
    pub(crate) trials: Vec<Trial>,
}

impl Examples<'_> {
    /// The page's value for `part`, while that has no star and no example has an answer for it.
    pub(crate) fn open_value(&self, part: Part) -> Option<&str> {
        let value = self.page.values[part].as_deref()?;
        (self.stars.is_open(part) && !files::any_records(self.puzzle, part)).then_some(value)
    }

    /// The page's value, if it counts against `part`. Any example that is not among the trials that
    /// were `made` is solved here, since it may be the one that gives the value.
    pub(crate) fn miss(&self, part: Part, made: &[Trial]) -> Result<Option<Miss>, Error> {
        let Some(value) = self.open_value(part) else { return Ok(None) };
        // A drawing that cannot be read may well show it.
        let may_give = |trial: &Trial| {
            trial.answer(part).is_some_and(|it| is_same(it, value) || is_unreadable(it))
        };
        if made.iter().any(may_give) {
            return Ok(None);
        }
        let mut trials = Vec::new();
        // A damaged example gives nothing.
        for case in self.cases()?.into_iter().flatten() {
            let is_of_case = |it: &Trial| it.input == case.input && it.run.is(&case.run.flags);
            if made.iter().any(|trial| is_of_case(trial) && trial.attempt(part).is_some()) {
                continue;
            }
            let trial = self.solve_for(&case, part)?;
            if may_give(&trial) {
                self.record_confirmed(&trial);
                return Ok(None);
            }
            trials.push(trial);
        }
        Ok(Some(Miss { value: value.to_owned(), trials }))
    }

    /// Records each answer of `trial` that is the page's value for a part that its example has none
    /// for. A failure to do so is shown, and stops nothing.
    pub(crate) fn record_confirmed(&self, trial: &Trial) {
        let record = |part: Part| -> Result<(), Error> {
            if let Some(answer) = trial.answer(part)
                && self.page.values[part].as_ref().is_some_and(|value| is_same(answer, value))
                && !STUBS.contains(&answer)
                && !Ledger::open(&trial.input)?.records(part)
            {
                Writer::open(&trial.input)?.record(&trial.run, part, answer)?;
                let answer = describe(answer);
                let title = trial.title();
                note(format_args!(
                    "recorded {answer}, the page's value for part {part}, for {title}"
                ));
            }
            Ok(())
        };
        for part in Part::BOTH {
            record(part).unwrap_or_else(|fault| fault.print());
        }
    }
}
