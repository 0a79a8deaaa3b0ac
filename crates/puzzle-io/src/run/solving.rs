//! The core of every puzzle's binary. It times and repeats the steps, prints the answers, reports
//! to the launcher and saves the picture.

use std::hint::black_box;
use std::io::{self, Write};
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::Instant;

use clap::{ArgMatches, Command, FromArgMatches};
use itertools::Itertools;

use super::flags::Flags;
use super::output::{all_answered, print_answer, print_json, write_stdout};
use super::settings::{settings, synonyms};
use super::times::Times;
use crate::answer::{Answer, Answers, Outcome, Part, normal_form};
use crate::ledger::{Ledger, Run, Standing, answers_path};
use crate::picture::Picture;
use crate::report::{Event, Failure, Job, Step, Task};
use crate::terminal::{Error, note};

/// The state of a day while it runs: its flags, and its times and answers so far.
pub struct Solving<'a> {
    command: &'a Command,
    pub(super) matches: ArgMatches,
    pub(super) flags: Flags,
    job: Option<&'a Job>,
    times: Times,
    answers: Answers,
    is_first: bool,
    is_listing: bool,
    /// The first error from printing or reporting. Solving continues after such an error, because
    /// the picture may still be wanted.
    printed: Result<(), Error>,
}

impl<'a> Solving<'a> {
    pub(super) fn new(command: &'a Command, matches: ArgMatches, job: Option<&'a Job>) -> Self {
        Self {
            command,
            flags: Flags::from_arg_matches(&matches)
                .unwrap_or_else(|error| reject_flags(error, job)),
            matches,
            job,
            times: Times::default(),
            answers: Answers::default(),
            is_first: true,
            is_listing: false,
            printed: Ok(()),
        }
    }

    /// Reads the day's own options from the arguments.
    pub fn options<Options: FromArgMatches>(&self) -> Options {
        Options::from_arg_matches(&self.matches)
            .unwrap_or_else(|error| reject_flags(error, self.job))
    }

    /// Solves the puzzle as the shared flags ask.
    ///
    /// `once` parses and solves from scratch, and `draw` makes a picture from the value that `once`
    /// returns. The answers are compared with the expected answers for `input`.
    pub fn run<Solution>(
        &mut self,
        input: Option<&Path>,
        once: impl Fn(&mut Self) -> Result<Solution, Error>,
        draw: impl FnOnce(&Solution, &mut Self) -> Result<Picture, Error>,
    ) -> Result<(), Error> {
        let solution = match panic::catch_unwind(AssertUnwindSafe(|| once(self))) {
            Ok(solution) => solution?,
            Err(panic) => {
                // `--json` prints nothing until both parts have ended. Print it here, because one
                // part may already have an answer.
                let _ = self.end_output();
                panic::resume_unwind(panic)
            }
        };
        let printed = self.end_output();
        if let Some(input) = input.filter(|_| !self.is_listing && self.job.is_none()) {
            self.note_differences(input);
        }
        let repeated = self.repeat(&|solving| once(solving).map(drop));
        // A picture helps most when a part has no answer, so it is drawn either way.
        let drawn = repeated.and_then(|()| match self.flags.svg.clone() {
            Some(path) => draw(&solution, self)?.save(&path, &self.answers),
            None => Ok(()),
        });
        if let (Err(earlier), Err(_)) = (&printed, &drawn) {
            earlier.print();
        }
        drawn.and(printed)
    }

    /// Whether this is the first pass, which prints the answers. `--repeat` adds further passes.
    pub fn is_first(&self) -> bool {
        self.is_first
    }

    pub(super) fn only_parses(&self) -> bool {
        self.job.is_some_and(|job| job.task == Task::Parse)
    }

    /// Times `parse`. If it returns an error, the launcher is told that the input is the cause.
    pub fn parse<Model, Fault>(
        &mut self,
        parse: impl FnOnce() -> Result<Model, Fault>,
    ) -> Result<Model, Fault> {
        self.time(Step::Parse, parse).inspect_err(|_| self.report(|| Event::Failed(Failure::Input)))
    }

    /// Runs `work` and returns its value. Its time is added to the time of `step`.
    pub fn time<T>(&mut self, step: Step, work: impl FnOnce() -> T) -> T {
        self.report(|| Event::Began(step));
        let started = Instant::now();
        let value = black_box(work());
        let time = started.elapsed();
        self.times.add(step, time);
        self.report(|| Event::Took(step, time));
        value
    }

    /// Adds `event` to the report, if the launcher started this process. Repeats and listings are
    /// not reported.
    fn report(&mut self, event: impl FnOnce() -> Event) {
        if let Some(job) = self.job
            && self.is_first
            && !self.is_listing
            && self.printed.is_ok()
        {
            self.printed = job.add(&event());
        }
    }

    /// Stores the result of `part`. An answer is printed at once, except that `--json` waits for
    /// both parts.
    pub fn answer(&mut self, part: Part, answer: Answer) {
        self.report(|| Event::Answered(part, answer.clone()));
        if let Ok(value) = &answer
            && self.prints_answers()
            && !self.flags.json
            && self.printed.is_ok()
        {
            self.printed = print_answer(part, value);
        }
        self.answers[part] = Some(answer);
    }

    /// Calls `list` to print a listing in place of the answers. A closed pipe is not an error.
    pub fn list(&mut self, list: &dyn Fn(&mut dyn Write) -> Outcome<()>) {
        self.is_listing = true;
        if !self.is_first {
            return drop(self.time(Step::Solve, || list(&mut io::sink())));
        }
        let mut listed = Ok(());
        let written = write_stdout(|out| {
            match self.time(Step::Solve, || list(out)).map_err(|cause| cause.downcast()) {
                Err(Ok(unwritten)) => return Err(*unwritten),
                Err(Err(cause)) => listed = Err(Error::new(cause)),
                Ok(()) => {}
            }
            Ok(())
        });
        self.printed = written.and(listed);
    }

    fn prints_answers(&self) -> bool {
        self.is_first && !self.is_listing && self.job.is_none_or(|job| !job.is_quiet)
    }

    /// Ends the output, by printing the JSON if it is wanted. Returns an error if printing failed,
    /// or if a part has no answer.
    fn end_output(&mut self) -> Result<(), Error> {
        mem::replace(&mut self.printed, Ok(()))?;
        if !self.prints_answers() {
            return Ok(());
        }
        if self.flags.json {
            print_json(&self.answers)?;
        }
        // If the launcher started this process, the launcher explains a missing answer itself.
        if self.job.is_some() { Ok(()) } else { all_answered(&self.answers) }
    }

    /// Runs the extra passes that `--repeat` asks for, and prints the times if `--time` is given.
    fn repeat(&mut self, once: &dyn Fn(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        self.is_first = false;
        self.times.keep();
        for _ in 1..self.flags.repeat {
            once(self)?;
            self.times.keep();
        }
        if self.flags.time {
            self.times.print();
        }
        if let Some(job) = self.job.filter(|_| self.flags.repeat > 1) {
            self.times.medians().try_for_each(|(step, time)| job.add(&Event::Took(step, time)))?;
        }
        Ok(())
    }

    /// Prints a note for each answer that the ledger of `input` says is wrong. If the ledger only
    /// has answers for other flags, the note says that instead.
    fn note_differences(&self, input: &Path) {
        let ledger = match Ledger::open(input) {
            _ if input.extension() != Some("txt".as_ref()) => return,
            Ok(ledger) if ledger.is_blank() => return,
            Ok(ledger) => ledger,
            Err(fault) => {
                return note(format_args!("the answers were not checked: {}", fault.message()));
            }
        };
        let settings = settings(self.command, &self.matches);
        let same = synonyms(self.command, &ledger).remove(&settings).unwrap_or_default();
        let run = same.first().map(|flags| Run { flags: flags.clone(), synonyms: same.clone() });
        let Some(run) = run.filter(|run| Part::BOTH.iter().any(|&it| ledger.knows(run, it))) else {
            let lists =
                ledger.runs.iter().map(|run| format!("[{}]", run.flags.join(" "))).join(", ");
            let file = answers_path(input);
            return note(format_args!(
                "{} has expected answers only for other flags: {lists}",
                file.display()
            ));
        };
        for part in Part::BOTH {
            if let Some(Ok(answer)) = &self.answers[part]
                && let Standing::Wrong(mismatch) =
                    ledger.judge(&run, part, Some(&normal_form(answer)))
            {
                note(mismatch);
            }
        }
    }
}

/// Ends the process with clap's error message. That code is generic, so it is called from here to
/// keep it out of each day's build.
#[inline(never)]
pub(super) fn reject_flags(error: clap::Error, job: Option<&Job>) -> ! {
    if let Some(job) = job {
        // The error is printed even if it cannot be reported.
        let _ = job.add(&Event::Failed(Failure::Flags));
    }
    error.exit()
}
