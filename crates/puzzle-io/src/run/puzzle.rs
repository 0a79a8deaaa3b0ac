//! The runner: what a day says of itself, and how it is solved once.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use super::command_line;
use super::flags::INPUT;
use super::solving::Solving;
use super::start::start;
use super::times::Step;
use crate::answer::{Answer, Answers, ByPart, Outcome, Part, Parts, as_text};
use crate::input::{Input, MadeOf};
use crate::parse::ParseError;
use crate::picture::Picture;
use crate::terminal::{Error, exit, note};

type Parse<Model> = Box<dyn Fn(&'static str) -> Result<Model, ParseError>>;
type Work<Model, Options, Value> = Box<dyn Fn(&Model, &Options) -> Value>;
type WorkOnParts<Model, Options, Value> = Box<dyn Fn(&Model, &Options, Parts) -> Value>;
type IsAsked<Options> = fn(&Options) -> bool;
type List<Model, Options> = Box<dyn Fn(&Model, &Options, Parts, &mut dyn Write) -> Outcome<()>>;

/// A day's binary: its parser, its parts and perhaps a picture. The [crate's page](crate) has an example.
///
/// `Model` is what the parser makes, and may borrow from the text. `Options` holds the day's own
/// flags, and derives [`clap::Parser`]; the input's path and the shared flags are added to them.
#[must_use = "a puzzle does nothing until it is run"]
pub struct Puzzle<Model, Options> {
    name: &'static str,
    parse: Parse<Model>,
    made_of: Option<MadeOf>,
    parts: ByPart<Option<Work<Model, Options, Answer>>>,
    both_parts: Option<WorkOnParts<Model, Options, Answers>>,
    note: Option<Work<Model, Options, Option<String>>>,
    listings: Vec<(IsAsked<Options>, List<Model, Options>)>,
    picture: Option<WorkOnParts<Model, Options, Result<Picture, Error>>>,
}

impl<Model, Options> Puzzle<Model, Options> {
    /// The puzzle whose inputs are in `inputs/<name>/`, and are read by `parse`.
    pub fn new(
        name: &'static str,
        parse: impl Fn(&'static str) -> Result<Model, ParseError> + 'static,
    ) -> Self {
        Self {
            name,
            parse: Box::new(parse),
            made_of: None,
            parts: [None, None],
            both_parts: None,
            note: None,
            listings: Vec::new(),
            picture: None,
        }
    }

    /// Part one. Its answer is printed before part two begins.
    pub fn part1<T: Display>(
        mut self,
        solve: impl Fn(&Model, &Options) -> Outcome<T> + 'static,
    ) -> Self {
        self.parts[Part::One] =
            Some(Box::new(move |model, options| as_text(solve(model, options))));
        self
    }

    /// Part two, which a year's last day leaves out.
    pub fn part2<T: Display>(
        mut self,
        solve: impl Fn(&Model, &Options) -> Outcome<T> + 'static,
    ) -> Self {
        self.parts[Part::Two] =
            Some(Box::new(move |model, options| as_text(solve(model, options))));
        self
    }

    /// In place of those two, for parts that share their work: `solve` answers the wanted parts.
    pub fn both_parts<T: Display, Why: Display>(
        mut self,
        solve: impl Fn(&Model, &Options, Parts) -> ByPart<Option<Result<T, Why>>> + 'static,
    ) -> Self {
        self.both_parts = Some(Box::new(move |model, options, parts| {
            solve(model, options, parts).map(|part| part.map(as_text))
        }));
        self
    }

    /// Skips a title above the input, as [`Input::without_title`](crate::Input::without_title) does.
    pub fn skip_title(mut self, made_of: MadeOf) -> Self {
        self.made_of = Some(made_of);
        self
    }

    /// Writes what `note` has to say of the parsed input, if anything, to standard error.
    pub fn note(mut self, note: impl Fn(&Model, &Options) -> Option<String> + 'static) -> Self {
        self.note = Some(Box::new(note));
        self
    }

    /// Lets `list` write in place of the answers, when `is_asked`. A closed pipe ends it quietly.
    pub fn listing(
        mut self,
        is_asked: IsAsked<Options>,
        list: impl Fn(&Model, &Options, Parts, &mut dyn Write) -> Outcome<()> + 'static,
    ) -> Self {
        self.listings.push((is_asked, Box::new(list)));
        self
    }

    /// Offers `--svg`, which saves what `draw` makes. [`of_grid`](crate::picture::of_grid) is a ready one.
    pub fn picture(
        mut self,
        draw: impl Fn(&Model, &Options, Parts) -> Result<Picture, Error> + 'static,
    ) -> Self {
        self.picture = Some(Box::new(draw));
        self
    }
}

impl<Model, Options: Parser> Puzzle<Model, Options> {
    /// Does what the command line asks, and gives the exit status.
    pub fn run(self) -> ExitCode {
        match command_line::of_day(self.name, Options::command(), self.picture.is_some()) {
            Ok(command) => with_deep_stack(|| start(command, &|solving| self.run_as(solving))),
            Err(fault) => exit(Err(fault)),
        }
    }

    fn run_as(&self, solving: &mut Solving) -> Result<(), Error> {
        let options = &solving.options();
        let parts = solving.flags.parts();
        let listing = self.listings.iter().find(|(is_asked, _)| is_asked(options));
        let input = self.read(solving.matches.get_one(INPUT))?;
        let once = |solving: &mut Solving| {
            let model = solving.time(Step::Parse, || (self.parse)(input.text()));
            let model = model.map_err(|fault| input.explain(fault))?;
            if solving.only_parses() {
                return Ok(model);
            }
            let remark = self.note.as_ref().filter(|_| solving.is_first());
            if let Some(remark) = remark.and_then(|remark| remark(&model, options)) {
                note(remark);
            }
            match listing {
                Some((_, list)) => solving.list(&|out| list(&model, options, parts, out)),
                None => self.solve(&model, options, parts, solving),
            }
            Ok(model)
        };
        solving.run(input.path(), once, |model, solving| {
            // The answers head the picture, even where a listing took their place.
            if listing.is_some() {
                self.solve(model, options, parts, solving);
            }
            self.picture.as_ref().ok_or_else(|| Error::new("no picture"))?(model, options, parts)
        })
    }

    /// The input. It is kept for the rest of the process, so that any model may borrow from it.
    fn read(&self, path: Option<&PathBuf>) -> Result<&'static Input, Error> {
        let mut input = Input::load(self.name, path.map(AsRef::as_ref))?;
        if let Some(made_of) = self.made_of {
            input = input.without_title(made_of, |first| (self.parse)(first.to_owned().leak()));
        }
        Ok(Box::leak(Box::new(input)))
    }

    /// Solves `parts`, and tells each answer as soon as it is known.
    fn solve(&self, model: &Model, options: &Options, parts: Parts, solving: &mut Solving) {
        if let Some(solve) = &self.both_parts {
            let answers = solving.time(Step::Solve, || solve(model, options, parts));
            for (part, answer) in Part::BOTH.into_iter().zip(answers) {
                if let Some(answer) = answer {
                    solving.answer(part, answer);
                }
            }
            return;
        }
        for part in parts.iter() {
            let answer = match &self.parts[part] {
                Some(solve) => solving.time(Step::Part(part), || solve(model, options)),
                None if parts == Parts::Both => continue,
                None => Err("this puzzle has no such part".into()),
            };
            solving.answer(part, answer);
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
