//! What a day says of itself. It is compiled again in every day, so it does as little as it can.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use super::day::{Day, Parsed};
use crate::answer::{Answer, Answers, ByPart, Outcome, Part, Parts, as_text};
use crate::input::MadeOf;
use crate::parse::ParseError;
use crate::picture::Picture;
use crate::terminal::Error;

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
        let day = Day {
            name: self.name,
            made_of: self.made_of,
            has_part: [self.parts[0].is_some(), self.parts[1].is_some()],
            shares_work: self.both_parts.is_some(),
            has_picture: self.picture.is_some(),
        };
        day.start(Options::command, &|solving| {
            let options = &solving.options();
            day.run(
                &|text| {
                    Ok(Box::new(WithModel { puzzle: &self, options, model: (self.parse)(text)? }))
                },
                solving,
            )
        })
    }
}

/// A puzzle, once it has read its options and its input.
struct WithModel<'a, Model, Options> {
    puzzle: &'a Puzzle<Model, Options>,
    options: &'a Options,
    model: Model,
}

impl<Model, Options> WithModel<'_, Model, Options> {
    /// The listing that the options ask for.
    fn listing(&self) -> Option<&List<Model, Options>> {
        let mut listings = self.puzzle.listings.iter();
        listings.find(|(is_asked, _)| is_asked(self.options)).map(|(_, list)| list)
    }
}

impl<Model, Options> Parsed for WithModel<'_, Model, Options> {
    fn note(&self) -> Option<String> {
        self.puzzle.note.as_ref()?(&self.model, self.options)
    }

    fn part(&self, part: Part) -> Option<Answer> {
        Some(self.puzzle.parts[part].as_ref()?(&self.model, self.options))
    }

    fn both_parts(&self, parts: Parts) -> Option<Answers> {
        Some(self.puzzle.both_parts.as_ref()?(&self.model, self.options, parts))
    }

    fn is_listing(&self) -> bool {
        self.listing().is_some()
    }

    fn list(&self, parts: Parts, out: &mut dyn Write) -> Option<Outcome<()>> {
        Some(self.listing()?(&self.model, self.options, parts, out))
    }

    fn picture(&self, parts: Parts) -> Option<Result<Picture, Error>> {
        Some(self.puzzle.picture.as_ref()?(&self.model, self.options, parts))
    }
}
