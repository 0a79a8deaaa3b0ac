//! The core under every puzzle's binary: it repeats, times, prints and draws.
//!
//! A *round* is parsing and solving once, from scratch. The first round prints. `--repeat` adds
//! more, which are only timed.

use std::hint::black_box;
use std::io::{self, Write};
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::Instant;

use super::answers::{Answer, Found, Outcome, all_answered};
use super::command_line::CommandLine;
use super::flags::Flags;
use super::output::{as_json, print_answer, write_stdout};
use super::part::Part;
use super::times::{Step, Times};
use crate::picture::Picture;
use crate::recorded::note_differences;
use crate::terminal::Error;
use crate::tools::facts::{self, Question};

impl CommandLine {
    /// Does what the shared flags ask. `solve` is one round, and `draw` pictures what it gave.
    /// The answers are compared with those recorded for `input`.
    pub fn run<Solved>(
        &self,
        input: Option<&Path>,
        solve: impl Fn(&mut Round) -> Result<Solved, Error>,
        draw: impl FnOnce(&Solved, &mut Round) -> Result<Picture, Error>,
    ) -> Result<(), Error> {
        let mut round = Round::first(&self.flags);
        let solved = match panic::catch_unwind(AssertUnwindSafe(|| solve(&mut round))) {
            Ok(solved) => solved?,
            Err(panic) => {
                // JSON and facts have waited for both parts, and one of them may have an answer.
                let _ = round.end_output();
                panic::resume_unwind(panic)
            }
        };
        let printed = round.end_output();
        if let Some(input) = input.filter(|_| !round.is_listing) {
            note_differences(input, self, &round.answers);
        }
        let repeated = round.repeat(&mut |round| solve(round).map(drop));
        // A picture helps most when a part has no answer, so it is drawn either way.
        match (printed, repeated.and_then(|()| round.draw(|round| draw(&solved, round)))) {
            (Err(earlier), Err(later)) => {
                earlier.print();
                Err(later)
            }
            (printed, drawn) => printed.and(drawn),
        }
    }
}

/// What a round tells of its steps and its answers.
pub struct Round<'a> {
    flags: &'a Flags,
    times: Times,
    pub(crate) answers: Found,
    is_first: bool,
    is_listing: bool,
    /// The first failure to print. The round goes on, since its picture may still be wanted.
    printed: Result<(), Error>,
}

impl<'a> Round<'a> {
    pub(crate) fn first(flags: &'a Flags) -> Self {
        Self {
            flags,
            times: Times::default(),
            answers: Found::default(),
            is_first: true,
            is_listing: false,
            printed: Ok(()),
        }
    }

    /// Whether this is the round that prints.
    pub fn is_first(&self) -> bool {
        self.is_first
    }

    /// The value of `work`, whose time counts towards `step`.
    pub fn time<T>(&mut self, step: Step, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let value = black_box(work());
        self.times.add(step, started.elapsed());
        value
    }

    /// Keeps what came of `part`, and prints it if it need not wait for the other.
    pub fn answer(&mut self, part: Part, answer: Answer) {
        self.answers[part] = Some(answer);
        if !self.is_first || self.is_listing || self.printed.is_err() {
            return;
        }
        self.printed = match &self.answers[part] {
            Some(Ok(value)) if !self.flags.json => print_answer(part, value),
            _ => Ok(()),
        };
    }

    /// [`Round::answer`] for each part that was `found`.
    pub(crate) fn answer_all(&mut self, found: Found) {
        for (part, answer) in Part::BOTH.into_iter().zip(found) {
            if let Some(answer) = answer {
                self.answer(part, answer);
            }
        }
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

    /// Prints what has waited. It is an error if printing failed, or if a part has no answer.
    pub(crate) fn end_output(&mut self) -> Result<(), Error> {
        mem::replace(&mut self.printed, Ok(()))?;
        if self.is_listing {
            return Ok(());
        }
        facts::tell_answers(&self.answers)?;
        if self.flags.json && !Question::is_unseen() {
            let json = as_json(&self.answers, str::to_owned)?;
            write_stdout(|out| writeln!(out, "{json}"))?;
        }
        all_answered(&self.answers)
    }

    /// Runs the rounds after the first, and reports the times if they are wanted.
    pub(crate) fn repeat(
        &mut self,
        solve: &mut dyn FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.is_first = false;
        self.times.end_round();
        for _ in 1..self.flags.repeat {
            solve(self)?;
            self.times.end_round();
        }
        if self.flags.time { self.times.report() } else { Ok(()) }
    }

    /// Saves `picture`, headed by the answers, if `--svg` asks for it.
    pub(crate) fn draw(
        &mut self,
        picture: impl FnOnce(&mut Self) -> Result<Picture, Error>,
    ) -> Result<(), Error> {
        match &self.flags.svg {
            Some(path) => picture(self)?.save(path, &self.answers),
            None => Ok(()),
        }
    }
}
