//! One run of a day: read, parse, solve, print, draw.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use super::command_line::CommandLine;
use super::puzzle::{List, Puzzle};
use crate::answers::{Found, Outcome, Parts, all_answered};
use crate::error::{Error, exit};
use crate::flags::Flags;
use crate::input::Input;
use crate::output::{print_json, print_lines, write_stdout};
use crate::recorded::note_differences;
use crate::terminal::note;
use crate::times::{PARSE, PARTS, SOLVE, Times, timed};

impl<Model, Options: Parser> Puzzle<Model, Options> {
    /// Does what the command line asks, and gives the exit status.
    pub fn run(self) -> ExitCode {
        let line = CommandLine::parse(self.name, Options::command(), self.picture.is_some());
        let options = Options::from_arg_matches(&line.matches).unwrap_or_else(|error| error.exit());
        let run =
            Run { puzzle: &self, options: &options, flags: &line.flags, times: Times::default() };
        exit(run.all(&line))
    }
}

struct Run<'a, Model, Options> {
    puzzle: &'a Puzzle<Model, Options>,
    options: &'a Options,
    flags: &'a Flags,
    times: Times,
}

impl<Model, Options: Parser> Run<'_, Model, Options> {
    fn all(mut self, line: &CommandLine) -> Result<(), Error> {
        let Self { puzzle, options, flags, .. } = self;
        let listing = puzzle.listings.iter().find(|(is_asked, _)| is_asked(options));
        let input = self.read(line)?;
        let model = self.parse(input)?;
        if let Some(remark) = puzzle.note.as_ref().and_then(|note| note(&model, options)) {
            note(remark);
        }

        let mut answers = [None, None];
        let printed = match listing {
            Some((_, list)) => self.print_listing(&model, list),
            None => self.print_answers(&model, &mut answers),
        };
        if let Some(path) = &input.path
            && listing.is_none()
        {
            note_differences(path, &Options::command(), &line.matches, &answers);
        }

        for _ in 1..flags.repeat {
            let model = self.parse(input)?;
            match listing {
                Some((_, list)) => drop(self.list(&model, list, &mut io::sink())),
                None => self.solve(&model, &mut |_| {}),
            }
        }
        if flags.time {
            std::mem::take(&mut self.times).print();
        }

        // A picture helps most when a part has no answer, so it is drawn either way.
        let (Some(path), Some(draw)) = (&flags.svg, &puzzle.picture) else {
            return printed;
        };
        if listing.is_some() {
            self.solve(&model, &mut |found| keep(found, &mut answers));
        }
        let drawn = draw(&model, options, flags.parts()).and_then(|it| it.save(path, &answers));
        if let (Err(earlier), Err(_)) = (&printed, &drawn) {
            earlier.print();
        }
        drawn.and(printed)
    }

    /// The input. It is kept for the rest of the process, so that any model may borrow from it.
    fn read(&self, line: &CommandLine) -> Result<&'static Input, Error> {
        let mut input = Input::load(self.puzzle.name, line.input.as_deref())?;
        if let Some(made_of) = self.puzzle.made_of {
            input =
                input.without_title(made_of, |first| (self.puzzle.parse)(first.to_owned().leak()));
        }
        Ok(Box::leak(Box::new(input)))
    }

    fn parse(&mut self, input: &'static Input) -> Result<Model, Error> {
        let (model, time) = timed(|| (self.puzzle.parse)(input.text()));
        self.times.add(PARSE, time);
        model.map_err(|fault| input.explain(fault))
    }

    /// Solves the wanted parts, and hands each answer to `found` as soon as it is known.
    fn solve(&mut self, model: &Model, found: &mut dyn FnMut(Found)) {
        let (puzzle, parts) = (self.puzzle, self.flags.parts());
        if let Some(solve) = &puzzle.both_parts
            && !(puzzle.is_slow)(model)
        {
            let (answers, time) = timed(|| solve(model, self.options, parts));
            self.times.add(SOLVE, time);
            return found(answers);
        }
        let mut total = Duration::ZERO;
        for index in (0..2).filter(|&index| [parts.has_one(), parts.has_two()][index]) {
            let mut answers = [None, None];
            match timed(|| puzzle.solve_alone(index, model, self.options)) {
                (None, _) if parts == Parts::Both => {}
                (None, _) => answers[index] = Some(Err("this puzzle has no such part".into())),
                (answer, time) => {
                    answers[index] = answer;
                    self.times.add(PARTS[index], time);
                    total += time;
                }
            }
            found(answers);
        }
        self.times.add(SOLVE, total);
    }

    fn print_answers(&mut self, model: &Model, answers: &mut Found) -> Result<(), Error> {
        let (json, mut printed) = (self.flags.json, Ok(()));
        let solved = panic::catch_unwind(AssertUnwindSafe(|| {
            self.solve(model, &mut |found| {
                if !json && printed.is_ok() {
                    printed = print_lines(&found);
                }
                keep(found, answers);
            });
        }));
        // JSON is one object, so it waits for both parts, or for one of them to panic.
        if json {
            printed = print_json(answers);
        }
        solved.unwrap_or_else(|panic| panic::resume_unwind(panic));
        printed.and(all_answered(answers))
    }

    fn print_listing(&mut self, model: &Model, list: &List<Model, Options>) -> Result<(), Error> {
        let mut listed = Ok(());
        write_stdout(|out| {
            match self.list(model, list, out).map_err(|cause| cause.downcast::<io::Error>()) {
                Err(Ok(unwritten)) => return Err(*unwritten),
                Err(Err(cause)) => listed = Err(Error::new(cause)),
                Ok(()) => {}
            }
            Ok(())
        })?;
        listed
    }

    fn list(
        &mut self,
        model: &Model,
        list: &List<Model, Options>,
        out: &mut dyn Write,
    ) -> Outcome<()> {
        let (listed, time) = timed(|| list(model, self.options, self.flags.parts(), out));
        self.times.add(SOLVE, time);
        listed
    }
}

/// Adds the parts that were `found` to `answers`.
fn keep(found: Found, answers: &mut Found) {
    for (found, answer) in found.into_iter().zip(answers) {
        *answer = found.or(answer.take());
    }
}
