//! What a day says of itself.
//!
//! Generic code is compiled again in every day, fully optimised. So this is only a shell: it hides
//! the day's types behind [`Any`], and leaves all else to [`Solver`], which is compiled once.

use std::any::Any;
use std::fmt::Display;
use std::io::Write;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::process::ExitCode;

use clap::Parser;

use super::solver::Solver;
use crate::answer::{ByPart, Outcome, Part, Parts, as_text};
use crate::input::MadeOf;
use crate::parse::ParseError;
use crate::picture::Picture;
use crate::terminal::Error;

/// A day's binary: its parser, its parts and perhaps a picture. The [crate's page](crate) has an example.
///
/// `Model` is what the parser makes, and may borrow from the text. `Options` holds the day's own
/// flags, and derives [`clap::Parser`]; the input's path and the shared flags are added to them.
#[must_use = "a puzzle does nothing until it is run"]
pub struct Puzzle<Model, Options> {
    /// [`Solver::run`] drops it, so that even the code to do so is compiled once.
    solver: ManuallyDrop<Solver>,
    types: PhantomData<(Model, Options)>,
}

impl<Model: 'static, Options: 'static> Puzzle<Model, Options> {
    /// The puzzle whose inputs are in `inputs/<name>/`, and are read by `parse`.
    pub fn new(
        name: &'static str,
        parse: impl Fn(&'static str) -> Result<Model, ParseError> + 'static,
    ) -> Self {
        let solver = Solver::new(name, Box::new(move |text| Ok(Box::new(parse(text)?))));
        Self { solver: ManuallyDrop::new(solver), types: PhantomData }
    }

    /// Part one. Its answer is printed before part two begins.
    pub fn part1<T: Display>(
        self,
        solve: impl Fn(&Model, &Options) -> Outcome<T> + 'static,
    ) -> Self {
        self.part(Part::One, solve)
    }

    /// Part two, which a year's last day leaves out.
    pub fn part2<T: Display>(
        self,
        solve: impl Fn(&Model, &Options) -> Outcome<T> + 'static,
    ) -> Self {
        self.part(Part::Two, solve)
    }

    fn part<T: Display>(
        mut self,
        part: Part,
        solve: impl Fn(&Model, &Options) -> Outcome<T> + 'static,
    ) -> Self {
        let solve =
            move |model: &dyn Any, options: &dyn Any| as_text(solve(cast(model), cast(options)));
        self.solver.set_part(part, Box::new(solve));
        self
    }

    /// In place of those two, for parts that share their work: `solve` answers the wanted parts.
    pub fn both_parts<T: Display, Why: Display>(
        mut self,
        solve: impl Fn(&Model, &Options, Parts) -> ByPart<Option<Result<T, Why>>> + 'static,
    ) -> Self {
        self.solver.both_parts = Some(Box::new(move |model, options, parts| {
            solve(cast(model), cast(options), parts).map(|part| part.map(as_text))
        }));
        self
    }

    /// Skips a title above the input, as [`Input::without_title`](crate::Input::without_title) does.
    pub fn skip_title(mut self, made_of: MadeOf) -> Self {
        self.solver.made_of = Some(made_of);
        self
    }

    /// Writes what `note` has to say of the parsed input, if anything, to standard error.
    pub fn note(mut self, note: impl Fn(&Model, &Options) -> Option<String> + 'static) -> Self {
        self.solver.note = Some(Box::new(move |model, options| note(cast(model), cast(options))));
        self
    }

    /// Lets `list` write in place of the answers, when `is_asked`. A closed pipe ends it quietly.
    pub fn listing(
        mut self,
        is_asked: fn(&Options) -> bool,
        list: impl Fn(&Model, &Options, Parts, &mut dyn Write) -> Outcome<()> + 'static,
    ) -> Self {
        self.solver.listings.push((
            Box::new(move |options| is_asked(cast(options))),
            Box::new(move |model, options, parts, out| {
                list(cast(model), cast(options), parts, out)
            }),
        ));
        self
    }

    /// Offers `--svg`, which saves what `draw` makes. [`of_grid`](crate::picture::of_grid) is a ready one.
    pub fn picture(
        mut self,
        draw: impl Fn(&Model, &Options, Parts) -> Result<Picture, Error> + 'static,
    ) -> Self {
        self.solver.picture =
            Some(Box::new(move |model, options, parts| draw(cast(model), cast(options), parts)));
        self
    }

    /// Does what the command line asks, and gives the exit status.
    pub fn run(self) -> ExitCode
    where
        Options: Parser,
    {
        let solver = ManuallyDrop::into_inner(self.solver);
        solver.run(Options::command, |solving| Box::new(solving.options::<Options>()))
    }
}

/// A model or options, with their type again.
fn cast<T: 'static>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("a day gets back the model and the options that it made")
}
