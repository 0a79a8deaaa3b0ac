//! Checking the examples before posting, because the site makes the player wait after a wrong
//! answer.

use puzzle_io::launch::Launcher;
use puzzle_io::{Error, note};

use super::submission::Submission;
use crate::examples::solve::Examples;
use crate::examples::{files, save};
use crate::output::hints::Hints;
use crate::output::marks;
use crate::outside::page::Page;

impl Submission {
    /// Returns an error unless the examples give their expected answers for the part. If they have
    /// no expected answers, one of them must give the answer that `page` highlights.
    pub(super) fn check_examples(&self, launcher: &Launcher, page: &Page) -> Result<(), Error> {
        let part = self.part;
        let examples = Examples::new(&self.puzzle, page, launcher)?;
        let mut trials = examples.solve_expected(part)?;
        trials.extend(examples.seek_highlighted(part, &[])?);
        let judged = examples.judge(&trials, &[])?;
        save::confirmed(&judged);

        let failures = judged.iter().filter(|it| it.part() == part && it.falls_short());
        // A wrong answer tells the player more than an example that gave no answer.
        if let Some(failure) = failures.min_by_key(|it| it.attempt.answer().is_none()) {
            let flags = &launcher.plan(&self.input, &[])?.flags;
            let hint = Hints { examples: &examples, flags }.for_refusal(failure, &judged);
            return Err(marks::refusal(failure, hint));
        }
        if trials.is_empty() && examples.highlighted(part).is_some() {
            return Err(Error::new(format!("there is no example to check part {part} with"))
                .help(format!("to download the example: just start {}", self.day)));
        }
        Ok(())
    }

    /// Tells the player if there was nothing to check the part against.
    pub(super) fn note_if_unchecked(&self, page: &Page) {
        let part = self.part;
        if page.highlighted[part].is_none() && !files::any_expects(&self.puzzle, part) {
            note(format_args!(
                "no example has an expected answer for part {part}, so none was checked"
            ));
        }
    }
}
