//! What the player has asked `submit` to post.

use std::fs;
use std::path::PathBuf;

use puzzle_io::answer::normal_form;
use puzzle_io::input::find_input;
use puzzle_io::launch::Launcher;
use puzzle_io::write::{self, TempDir};
use puzzle_io::{Error, Part, note};

use crate::answer_checks::USE_FORCE;
use crate::day::Day;
use crate::naming::{self, take_puzzle};
use crate::site::client;
use crate::stars::Stars;
use crate::workspace::own_input;
use crate::{cargo, current};

pub(super) struct Submission {
    pub(super) day: Day,
    pub(super) puzzle: String,
    /// Whether the player named the day.
    pub(super) is_named: bool,
    /// It has a copy of the day's binary, since a save may have `watch` build it again after it is checked.
    pub(super) launcher: Launcher,
    pub(super) input: PathBuf,
    pub(super) part: Part,
    /// The answer that the player typed, if any.
    pub(super) typed: Option<String>,
    pub(super) force: bool,
    _copy: TempDir,
}

impl Submission {
    /// `words` are perhaps a puzzle and then, unless a `part` is given, perhaps a part and an answer.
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
            let usage = "as in `just submit 2`, or with its day, `just submit 2023 7 2`";
            part = Some(naming::part(word).map_err(|why| Error::new(why).help(usage))?);
        }
        let is_named = named.is_some();
        let puzzle = named.map_or_else(current::get, Ok)?;
        let day = Day::named(&puzzle)?;
        if part > Some(day.last_part()) {
            return Err(Error::new("the last day of a year has no part 2 to submit"));
        }
        client::check_unlocked(day)?;
        let input = find_input(&own_input(&puzzle), None)?;
        let part = part.unwrap_or(Stars::of(&puzzle)?.next_part());

        let built = cargo::build(&puzzle, cargo::DEV)?;
        let _copy = write::draft_folder(built.parent().unwrap_or(&built))?;
        let binary = _copy.path().join(built.file_name().unwrap_or_default());
        fs::copy(built, &binary)?;
        let launcher = Launcher::new(binary);
        let typed = words.get(1).map(|answer| normal_form(answer));
        Ok(Self { day, puzzle, is_named, launcher, input, part, typed, force, _copy })
    }

    /// What came of a check that `--force` turns into a note.
    pub(super) fn unless_forced(&self, checked: Result<(), Error>) -> Result<(), Error> {
        match checked {
            Err(fault) if self.force => note(fault.message()),
            checked => checked.map_err(|fault| fault.help(USE_FORCE))?,
        }
        Ok(())
    }
}
