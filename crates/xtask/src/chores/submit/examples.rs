//! What the examples say against posting, before a wrong answer costs a lockout.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::answer::is_same;
use puzzle_io::launch::Launch;
use puzzle_io::ledger::{Ledger, describe};
use puzzle_io::report::{Job, Solved};
use puzzle_io::{Error, note};

use super::submission::Submission;
use crate::examples;
use crate::naming::part_flag;
use crate::page::Page;

impl Submission {
    /// Solves the examples that have the part's answer or, if none has, all. It gives those runs.
    pub(super) fn check_examples(&self) -> Result<Vec<Solved>, Error> {
        let part = self.part;
        self.unless_forced(examples::check_none_is_the_input(&self.puzzle))?;
        let is_recorded = examples::any_records(&self.puzzle, part);
        let mut tried = Vec::new();
        let mut check = |example: &Path| {
            let ledger = Ledger::open(example)?;
            if is_recorded && !ledger.records(part) {
                return Ok(());
            }
            let job = if is_recorded { Job::Check } else { Job::Try };
            let launch = Launch::new(&self.binary, job, example, &part_flag(Some(part)))?;
            tried.extend(launch.solved.iter().cloned());
            launch
                .solved
                .iter()
                .filter(|_| is_recorded)
                .try_for_each(|it| launch.check(&ledger, it))
        };
        for example in examples::all(&self.puzzle)? {
            self.unless_forced(check(&example).map_err(|fault| {
                fault.help("if it is the example's answer that is wrong, `just record` with --replace mends it")
            }))?;
        }
        Ok(tried)
    }

    /// An error if the page has a value for the part that no example gave or has an answer for.
    pub(super) fn check_page_value(&self, page: &Page, tried: &[Solved]) -> Result<(), Error> {
        let Self { day, part, .. } = *self;
        if examples::any_records(&self.puzzle, part) {
            return Ok(());
        }
        let Some(value) = &page.values[part] else {
            note(format_args!("no example has an answer for part {part}, so none was checked"));
            return Ok(());
        };
        if tried.iter().filter_map(Solved::answer).any(|answer| is_same(answer, value)) {
            return Ok(());
        }
        let gave = |it: &Solved| {
            format!("{} gave {}", it.title(), it.answer().map_or("no answer".into(), describe))
        };
        let found = if tried.is_empty() {
            "there is no example".into()
        } else {
            tried.iter().map(gave).join(", ")
        };
        Err(Error::new(format!("the page has {} for part {part}, but {found}", describe(value)))
            .help("mend the day, if that is the example's answer")
            .help(format!("or, if the part has its own example, save another block: `just start {day}` lists them"))
            .help("or give the example its flags, as in `just run example.txt --size 7`"))
    }
}
