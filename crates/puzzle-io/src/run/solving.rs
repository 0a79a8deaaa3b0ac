//! The core under every puzzle's binary: it repeats, times, prints, reports and draws.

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

/// One command line while it is being solved: its flags, and its times and answers so far.
pub struct Solving<'a> {
    command: &'a Command,
    pub(super) matches: ArgMatches,
    pub(super) flags: Flags,
    job: Option<&'a Job>,
    times: Times,
    answers: Answers,
    is_first: bool,
    is_listing: bool,
    /// The first failure to print or to report. Solving goes on, since the picture may still be wanted.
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

    /// The puzzle's own view of the arguments.
    pub fn options<Options: FromArgMatches>(&self) -> Options {
        Options::from_arg_matches(&self.matches)
            .unwrap_or_else(|error| reject_flags(error, self.job))
    }

    /// Does what the shared flags ask. `once` parses and solves from scratch, and `draw` pictures
    /// what that gave. The answers are compared with those that are known for `input`.
    pub fn run<Solution>(
        &mut self,
        input: Option<&Path>,
        once: impl Fn(&mut Self) -> Result<Solution, Error>,
        draw: impl FnOnce(&Solution, &mut Self) -> Result<Picture, Error>,
    ) -> Result<(), Error> {
        let solution = match panic::catch_unwind(AssertUnwindSafe(|| once(self))) {
            Ok(solution) => solution?,
            Err(panic) => {
                // JSON has waited for both parts, and one of them may have an answer.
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

    /// Whether this is the pass that prints, and not one that `--repeat` adds.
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

    /// The value of `work`, whose time counts towards `step`.
    pub fn time<T>(&mut self, step: Step, work: impl FnOnce() -> T) -> T {
        self.report(|| Event::Began(step));
        let started = Instant::now();
        let value = black_box(work());
        let time = started.elapsed();
        self.times.add(step, time);
        self.report(|| Event::Took(step, time));
        value
    }

    /// Adds `event` to the launcher's report, if there is one and this pass gives the answers.
    fn report(&mut self, event: impl FnOnce() -> Event) {
        if let Some(job) = self.job
            && self.is_first
            && !self.is_listing
            && self.printed.is_ok()
        {
            self.printed = job.add(&event());
        }
    }

    /// Keeps what came of `part`, and prints it if it need not wait for the other.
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

    /// Lets `list` write in place of the answers. A closed pipe ends it quietly.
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

    /// Prints what has waited. It is an error if printing failed, or if a part has no answer.
    fn end_output(&mut self) -> Result<(), Error> {
        mem::replace(&mut self.printed, Ok(()))?;
        if !self.prints_answers() {
            return Ok(());
        }
        if self.flags.json {
            print_json(&self.answers)?;
        }
        // The launcher has its own words for a part that has no answer.
        if self.job.is_some() { Ok(()) } else { all_answered(&self.answers) }
    }

    /// Makes the passes after the first, and prints the times if they are wanted.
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

    /// Notes any answer that the ledger of `input` finds wrong, or that it is for other flags.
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

/// Ends the process with clap's message. That code is generic, and so kept out of each day's build.
#[inline(never)]
pub(super) fn reject_flags(error: clap::Error, job: Option<&Job>) -> ! {
    if let Some(job) = job {
        // The error is printed even if it cannot be reported.
        let _ = job.add(&Event::Failed(Failure::Flags));
    }
    error.exit()
}
