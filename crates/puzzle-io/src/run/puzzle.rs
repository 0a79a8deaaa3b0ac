//! The builder with which a day describes itself.
//!
//! Generic code is compiled again, fully optimised, in every day. So [`Puzzle`] is only a thin
//! wrapper. It hides the day's types behind [`Any`], and leaves the work to [`Solver`], which is
//! compiled once.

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

/// A day's program: its parser, its parts and an optional picture.
///
/// The [crate documentation](crate) has an example.
///
/// `Model` is the parsed input, and may borrow from the input text. `Options` holds the day's own
/// flags, and derives [`clap::Parser`]. The input's path and the shared flags are added to its
/// command line. A day that has no flags of its own uses [`NoOptions`](crate::NoOptions).
#[must_use = "a puzzle does nothing until it is run"]
pub struct Puzzle<Model, Options> {
    /// [`Solver::run`] drops the solver, so that the code to drop it is not compiled in every day.
    solver: ManuallyDrop<Solver>,
    types: PhantomData<(Model, Options)>,
}

impl<Model: 'static, Options: 'static> Puzzle<Model, Options> {
    /// Creates a puzzle whose inputs are in `inputs/<name>/`, and whose parser is `parse`.
    pub fn new(
        name: &'static str,
        parse: impl Fn(&'static str) -> Result<Model, ParseError> + 'static,
    ) -> Self {
        let solver = Solver::new(name, Box::new(move |text| Ok(Box::new(parse(text)?))));
        Self { solver: ManuallyDrop::new(solver), types: PhantomData }
    }

    /// Sets the function that solves part 1. Its answer is printed before part 2 begins, unless
    /// `--json` is given.
    pub fn part1<T: Display>(
        self,
        solve: impl Fn(&Model, &Options) -> Outcome<T> + 'static,
    ) -> Self {
        self.part(Part::One, solve)
    }

    /// Sets the function that solves part 2. The last day of a year has no part 2, and omits this.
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

    /// Sets one function that solves both parts, for parts that share their work.
    ///
    /// Use it in place of [`part1`](Self::part1) and [`part2`](Self::part2). `solve` is told which
    /// parts are wanted, and returns `None` for a part that is not wanted.
    pub fn both_parts<T: Display, Why: Display>(
        mut self,
        solve: impl Fn(&Model, &Options, Parts) -> ByPart<Option<Result<T, Why>>> + 'static,
    ) -> Self {
        self.solver.both_parts = Some(Box::new(move |model, options, parts| {
            solve(cast(model), cast(options), parts).map(|part| part.map(as_text))
        }));
        self
    }

    /// Skips a title above the input. See [`Input::without_title`](crate::Input::without_title).
    pub fn skip_title(mut self, made_of: MadeOf) -> Self {
        self.solver.made_of = Some(made_of);
        self
    }

    /// Sets a function that may return a note about the parsed input. The note is printed to
    /// standard error before the parts are solved.
    pub fn note(mut self, note: impl Fn(&Model, &Options) -> Option<String> + 'static) -> Self {
        self.solver.note = Some(Box::new(move |model, options| note(cast(model), cast(options))));
        self
    }

    /// Adds a listing: output that is printed in place of the answers.
    ///
    /// If `is_asked` returns true for the day's options, `list` is called to write the listing to
    /// standard output. If the reader closes the pipe, the listing ends without an error.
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

    /// Enables the `--svg` flag, which saves the picture that `draw` returns.
    ///
    /// To draw a grid, `draw` can call [`of_grid`](crate::picture::of_grid).
    pub fn picture(
        mut self,
        draw: impl Fn(&Model, &Options, Parts) -> Result<Picture, Error> + 'static,
    ) -> Self {
        self.solver.picture =
            Some(Box::new(move |model, options, parts| draw(cast(model), cast(options), parts)));
        self
    }

    /// Does what the command line asks, and returns the exit code.
    pub fn run(self) -> ExitCode
    where
        Options: Parser,
    {
        let solver = ManuallyDrop::into_inner(self.solver);
        solver.run(Options::command, |solving| Box::new(solving.options::<Options>()))
    }
}

/// Downcasts the parsed input or the options to their real type.
fn cast<T: 'static>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("a day gets back the model and the options that it made")
}
