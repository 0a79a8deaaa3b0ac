//! What the player has asked `submit` to post.

use std::fs;
use std::path::PathBuf;

use puzzle_io::answer::normal_form;
use puzzle_io::input::find_input;
use puzzle_io::launch::Launcher;
use puzzle_io::write::{self, TempDir};
use puzzle_io::{Error, Part, note};

use crate::outside::answer_checks::USE_FORCE;
use crate::outside::page::Page;
use crate::outside::site::client;
use crate::outside::stars::{self, Stars};
use crate::outside::{cargo, current};
use crate::workspace::day::Day;
use crate::workspace::layout::own_input;
use crate::workspace::naming::{self, take_puzzle};

const USAGE: &str = "the arguments are: just submit [YEAR DAY] [PART [ANSWER]]";

pub(super) struct Submission {
    pub(super) day: Day,
    pub(super) puzzle: String,
    /// Whether the player named the day.
    pub(super) is_named: bool,
    /// The day's binary. It is `None` for a typed answer with `--force`, which is posted unchecked.
    pub(super) binary: Option<Binary>,
    pub(super) input: PathBuf,
    /// The puzzle's web page, if it is saved.
    pub(super) page: Option<Page>,
    pub(super) part: Part,
    /// The answer that the player typed, if any.
    pub(super) typed: Option<String>,
    pub(super) force: bool,
}

/// A copy of the day's binary. It is copied because `watch` could rebuild the original after the
/// examples were checked.
pub(super) struct Binary {
    pub(super) launcher: Launcher,
    _folder: TempDir,
}

impl Binary {
    fn build(puzzle: &str) -> Result<Self, Error> {
        let built = cargo::build(puzzle, cargo::DEV)?;
        let _folder = write::draft_folder(built.parent().unwrap_or(&built))?;
        let copy = _folder.path().join(built.file_name().unwrap_or_default());
        fs::copy(built, &copy)?;
        Ok(Self { launcher: Launcher::new(copy), _folder })
    }
}

impl Submission {
    /// Reads the arguments in `words`, which are `[PUZZLE] [PART [ANSWER]]`. If `part` is given,
    /// only the puzzle is allowed.
    pub(super) fn read(
        mut words: Vec<String>,
        mut part: Option<Part>,
        force: bool,
    ) -> Result<Self, Error> {
        let starts_with_part =
            part.is_none() && words.first().is_some_and(|it| it.parse::<u8>().is_ok());
        let named = if starts_with_part { None } else { take_puzzle(&mut words)? };
        naming::no_more(words.get(if part.is_some() { 0 } else { 2 }..).unwrap_or_default())?;
        if let Some(word) = words.first() {
            part = Some(naming::part(word).map_err(|why| Error::new(why).help(USAGE))?);
        }
        let is_named = named.is_some();
        let puzzle = named.map_or_else(current::get, Ok)?;
        let day = Day::named(&puzzle).map_err(|error| error.help(USAGE))?;
        if part > Some(day.last_part()) {
            return Err(Error::new("the last day of a year has no part 2 to submit"));
        }
        client::check_unlocked(day)?;
        let input = find_input(&own_input(&puzzle), None)?;
        // The page may show stars that decide which part is next.
        let page = stars::saved_page(&puzzle);
        let part = part.unwrap_or(Stars::of(&puzzle)?.next_part());

        let typed = words.get(1).map(|answer| normal_form(answer));
        let needs_solving = typed.is_none() || !force;
        let binary = needs_solving.then(|| Binary::build(&puzzle)).transpose()?;
        Ok(Self { day, puzzle, is_named, binary, input, page, part, typed, force })
    }

    /// Returns the result of a check. With `--force`, an error is printed as a note instead.
    pub(super) fn unless_forced(&self, checked: Result<(), Error>) -> Result<(), Error> {
        match checked {
            Err(fault) if self.force => note(fault.message()),
            checked => checked.map_err(|fault| fault.help(USE_FORCE))?,
        }
        Ok(())
    }
}
