//! The results of solving one input with one set of flags.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use itertools::Itertools;

use super::ending::Ending;
use super::prints::{Quotation, quote};
use super::process::Process;
use crate::answer::{Part, is_drawing};
use crate::ledger::{Ledger, Mismatch, Reason, Run, Standing, describe};
use crate::report::Step;
use crate::terminal::{Error, excerpt, message_line};

/// The result of solving one input with one set of flags: an [`Attempt`] for each part that was
/// asked for, and any debug output that was captured.
#[derive(Debug)]
pub struct Trial {
    /// The file that was read.
    pub input: PathBuf,
    /// The flags that the day was run with.
    pub run: Run,
    /// The result of each part that was asked for, in order.
    pub attempts: Vec<Attempt>,
    /// The time that parsing took.
    pub parse: Option<Duration>,
    /// The exit code of the first process that failed, or success if none did.
    pub status: ExitStatus,
    prints: String,
}

/// The result of one part in a [`Trial`]: how the part ended, and how long it took.
#[derive(Debug)]
pub struct Attempt {
    /// The part.
    pub part: Part,
    /// Its answer, or why it has none.
    pub ending: Ending,
    /// The time that the part took. If the parts were solved together, the first part gets the
    /// whole time.
    pub time: Option<Duration>,
}

impl Trial {
    pub(super) fn new(input: &Path, run: &Run) -> Self {
        Self {
            input: input.to_owned(),
            run: run.clone(),
            attempts: Vec::new(),
            parse: None,
            status: ExitStatus::default(),
            prints: String::new(),
        }
    }

    /// Adds the exit code, the output and the parsing time of one more `process` to this trial.
    pub(super) fn include(&mut self, process: &Process) {
        if self.status.success() {
            self.status = process.status;
        }
        self.parse = self.parse.or(process.took(Step::Parse));
        self.prints += &process.prints;
    }

    /// The result of `part`, if that part was asked for.
    pub fn attempt(&self, part: Part) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.part == part)
    }

    /// The answer to `part`, if the part returned an answer.
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.attempt(part)?.answer()
    }

    /// The input's file name, followed by the flags.
    pub fn title(&self) -> String {
        self.run.title(&self.input)
    }

    /// Judges `attempt` with `ledger`, which must be the ledger of this trial's input.
    pub fn standing(&self, ledger: &Ledger, attempt: &Attempt) -> Standing {
        ledger.judge(&self.run, attempt.part, attempt.answer())
    }

    /// Returns an error if the process ended before `attempt` had a result, or if `ledger` says
    /// that the result is wrong.
    pub fn check(&self, ledger: &Ledger, attempt: &Attempt) -> Result<(), Error> {
        match self.standing(ledger, attempt) {
            _ if attempt.ending.is_cut_short() => Err(self.error(&attempt.summary(), Vec::new())),
            Standing::Wrong(mismatch) => {
                Err(self.error(&mismatch.to_string(), attempt.drawings(Some(&mismatch))))
            }
            Standing::Right | Standing::Unknown => Ok(()),
        }
    }

    /// Every error that [`check`](Self::check) finds. An error that both parts share is listed
    /// once.
    pub fn faults(&self, ledger: &Ledger) -> Vec<Error> {
        let faults = self.attempts.iter().filter_map(|attempt| self.check(ledger, attempt).err());
        faults.unique_by(|fault| fault.message().to_owned()).collect()
    }

    /// An error that says what `happened`, and then shows `lines` and the debug output.
    pub fn error(&self, happened: &str, lines: Vec<String>) -> Error {
        let error = Error::new(format!("{}: {happened}", self.title()));
        let output = self.debug_output();
        let how_to_see_all = format!("to see all of that output: {}", self.command_to_show());
        let lines = lines.into_iter().chain(output.lines);
        lines.chain(output.is_cut.then_some(how_to_see_all)).fold(error, Error::help)
    }

    /// The day's debug output, ready to show.
    pub fn debug_output(&self) -> Quotation {
        quote(&self.prints)
    }

    /// The `just run` command that solves this input with all debug output shown and no time limit.
    pub fn command_to_show(&self) -> String {
        command_to_show(&self.input)
    }
}

pub(super) fn command_to_show(input: &Path) -> String {
    let mut names = input.iter().rev().map(|name| excerpt(&name.to_string_lossy()));
    let file = names.next().unwrap_or_default();
    let puzzle = names.next().unwrap_or_default();
    format!("just run {puzzle} {file}")
}

impl Attempt {
    /// Its answer, if it has one.
    pub fn answer(&self) -> Option<&str> {
        match &self.ending {
            Ending::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    /// What happened, as a sentence.
    pub fn summary(&self) -> String {
        let part = self.part;
        match &self.ending {
            Ending::Answer(answer) => format!("part {part} gave {}", describe(answer)),
            Ending::Unwritten => format!("part {part} is not written yet"),
            Ending::Declined(why) => format!("part {part} failed: {}", message_line(why)),
            Ending::Absent => format!("part {part} gave no answer"),
            Ending::Unfinished(cause) => format!("part {part} {cause}"),
            Ending::NeverBegan(obstacle) => obstacle.to_string(),
        }
    }

    /// The lines that show this answer and the answer that `mismatch` expects. Each answer is
    /// included only if it is ASCII art.
    pub fn drawings(&self, mismatch: Option<&Mismatch>) -> Vec<String> {
        let expected = mismatch.and_then(|mismatch| match &mismatch.reason {
            Reason::NotRecorded(expected) => Some(expected.as_str()),
            _ => None,
        });
        let mut lines = Vec::new();
        for (verb, answer) in [("gave", self.answer()), ("is expected to give", expected)] {
            if let Some(drawing) = answer.filter(|answer| is_drawing(answer)) {
                lines.push(format!("part {} {verb}:", self.part));
                lines.extend(quote(drawing).lines);
            }
        }
        lines
    }
}
