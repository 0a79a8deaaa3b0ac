//! How a day is solved once, whatever its model and its options.
//!
//! Generic code is compiled again in every day, fully optimised. So nothing here is generic:
//! [`Puzzle`](super::Puzzle) is a thin shell, which hides a day's types behind [`Parsed`].

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Command;

use super::command_line;
use super::flags::INPUT;
use super::solving::Solving;
use super::start::{Work, start};
use crate::answer::{Answer, Answers, ByPart, Outcome, Part, Parts};
use crate::input::{Input, MadeOf};
use crate::parse::ParseError;
use crate::picture::Picture;
use crate::report::Step;
use crate::terminal::{Error, exit, note};

/// All that is known of a day without its types.
pub(super) struct Day {
    pub(super) name: &'static str,
    pub(super) made_of: Option<MadeOf>,
    pub(super) has_part: ByPart<bool>,
    /// Whether one function solves both parts.
    pub(super) shares_work: bool,
    pub(super) has_picture: bool,
}

/// A day's model and options, and what the day can do with them. It gives `None` for what it cannot.
pub(super) trait Parsed {
    fn note(&self) -> Option<String>;
    fn part(&self, part: Part) -> Option<Answer>;
    fn both_parts(&self, parts: Parts) -> Option<Answers>;
    fn is_listing(&self) -> bool;
    fn list(&self, parts: Parts, out: &mut dyn Write) -> Option<Outcome<()>>;
    fn picture(&self, parts: Parts) -> Option<Result<Picture, Error>>;
}

/// A day's parser.
type Parse<'a, 'day> = &'a dyn Fn(&'static str) -> Result<Box<dyn Parsed + 'day>, ParseError>;

impl Day {
    /// Reads the command line, whose `own` flags are the day's, and does `work`.
    pub(super) fn start(&self, own: fn() -> Command, work: Work) -> ExitCode {
        match command_line::of_day(self.name, own(), self.has_picture) {
            Ok(command) => with_deep_stack(|| start(command, work)),
            Err(fault) => exit(Err(fault)),
        }
    }

    /// Reads, parses and solves the input that the command line names.
    pub(super) fn run(&self, parse: Parse, solving: &mut Solving) -> Result<(), Error> {
        let parts = solving.flags.parts();
        let input = self.read(parse, solving.matches.get_one(INPUT))?;
        let once = |solving: &mut Solving| {
            let parsed = solving.time(Step::Parse, || parse(input.text()));
            let parsed = parsed.map_err(|fault| input.explain(fault))?;
            if solving.only_parses() {
                return Ok(parsed);
            }
            if solving.is_first()
                && let Some(remark) = parsed.note()
            {
                note(remark);
            }
            if parsed.is_listing() {
                solving.list(&|out| parsed.list(parts, out).unwrap_or(Ok(())));
            } else {
                self.solve(&*parsed, parts, solving);
            }
            Ok(parsed)
        };
        solving.run(input.path(), once, |parsed, solving| {
            // The answers head the picture, even where a listing took their place.
            if parsed.is_listing() {
                self.solve(&**parsed, parts, solving);
            }
            parsed.picture(parts).ok_or_else(|| Error::new("no picture"))?
        })
    }

    /// The input. It is kept for the rest of the process, so that any model may borrow from it.
    fn read(&self, parse: Parse, path: Option<&PathBuf>) -> Result<&'static Input, Error> {
        let mut input = Input::load(self.name, path.map(AsRef::as_ref))?;
        if let Some(made_of) = self.made_of {
            input = input.without_title(made_of, |first| parse(first.to_owned().leak()));
        }
        Ok(Box::leak(Box::new(input)))
    }

    /// Solves `parts`, and gives each answer as soon as it is known.
    fn solve(&self, parsed: &dyn Parsed, parts: Parts, solving: &mut Solving) {
        if self.shares_work {
            let answers = solving.time(Step::Solve, || parsed.both_parts(parts));
            for (part, answer) in Part::BOTH.into_iter().zip(answers.unwrap_or_default()) {
                if let Some(answer) = answer {
                    solving.answer(part, answer);
                }
            }
            return;
        }
        for part in parts.iter() {
            if self.has_part[part]
                && let Some(answer) = solving.time(Step::Part(part), || parsed.part(part))
            {
                solving.answer(part, answer);
            } else if parts != Parts::Both {
                solving.answer(part, Err("this puzzle has no such part".into()));
            }
        }
    }
}

/// Does `work` with the 8 MiB of stack that Linux and a Mac give a program. Windows gives 1 MiB,
/// which a recursion through every cell of a real grid overflows.
fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(windows)]
    let work = || stacker::grow(8 << 20, work);
    work()
}
