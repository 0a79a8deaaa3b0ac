//! What a day tells the runner.

use std::fmt::Display;
use std::io::Write;

use crate::answers::{Answer, Found, Outcome, Parts, as_text};
use crate::error::Error;
use crate::parse::ParseError;
use crate::picture::Picture;
use crate::title::MadeOf;

type Parse<Model> = Box<dyn Fn(&'static str) -> Result<Model, ParseError>>;
type Step<Model, Options, Value> = Box<dyn Fn(&Model, &Options) -> Value>;
type StepForParts<Model, Options, Value> = Box<dyn Fn(&Model, &Options, Parts) -> Value>;
type IsAsked<Options> = fn(&Options) -> bool;
pub(super) type List<Model, Options> =
    Box<dyn Fn(&Model, &Options, Parts, &mut dyn Write) -> Outcome<()>>;

/// A day's binary: its parser, its parts and perhaps a picture. The [crate's page](crate) has an example.
///
/// `Model` is what the parser makes, and may borrow from the text. `Options` holds the day's own
/// flags, and derives [`clap::Parser`]; the input's path and the shared flags are added to them.
#[must_use = "a puzzle does nothing until it is run"]
pub struct Puzzle<Model, Options> {
    pub(super) name: &'static str,
    pub(super) parse: Parse<Model>,
    pub(super) made_of: Option<MadeOf>,
    pub(super) parts: [Option<Step<Model, Options, Answer>>; 2],
    pub(super) both_parts: Option<StepForParts<Model, Options, Found>>,
    pub(super) is_slow: fn(&Model) -> bool,
    pub(super) note: Option<Step<Model, Options, Option<String>>>,
    pub(super) listings: Vec<(IsAsked<Options>, List<Model, Options>)>,
    pub(super) picture: Option<StepForParts<Model, Options, Result<Picture, Error>>>,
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
            is_slow: |_| false,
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
        self.parts[0] = Some(Box::new(move |model, options| as_text(solve(model, options))));
        self
    }

    /// Part two, which a year's last day leaves out.
    pub fn part2<T: Display>(
        mut self,
        solve: impl Fn(&Model, &Options) -> Outcome<T> + 'static,
    ) -> Self {
        self.parts[1] = Some(Box::new(move |model, options| as_text(solve(model, options))));
        self
    }

    /// In place of those two, for parts that share their work: `solve` answers the wanted parts.
    pub fn both_parts<T: Display, Why: Display>(
        mut self,
        solve: impl Fn(&Model, &Options, Parts) -> [Option<Result<T, Why>>; 2] + 'static,
    ) -> Self {
        self.both_parts = Some(Box::new(move |model, options, parts| {
            solve(model, options, parts).map(|part| part.map(as_text))
        }));
        self
    }

    /// Asks [`Puzzle::both_parts`] for one part at a time if `is_slow`, so that part one is printed early.
    pub fn apart_if(mut self, is_slow: fn(&Model) -> bool) -> Self {
        self.is_slow = is_slow;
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

    /// Solves the part at `index` by itself. It is `None` if the puzzle has no such part.
    pub(super) fn solve_alone(
        &self,
        index: usize,
        model: &Model,
        options: &Options,
    ) -> Option<Answer> {
        match &self.both_parts {
            Some(solve) => solve(model, options, [Parts::One, Parts::Two][index])[index].take(),
            None => Some(self.parts[index].as_ref()?(model, options)),
        }
    }
}
