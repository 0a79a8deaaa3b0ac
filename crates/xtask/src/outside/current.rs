//! The current day: the day that the player last started, created or ran.

use std::path::Path;

use puzzle_io::ledger::read_text;
use puzzle_io::{Error, note, write};

use crate::workspace::day::Day;
use crate::workspace::layout::{MAKE_ONE, puzzles};

/// The file that holds the name of the current day. Git ignores it.
const FILE: &str = ".aoc-day";

/// Makes `puzzle` the current day.
pub(crate) fn set(puzzle: &str) -> Result<(), Error> {
    if stored().is_some_and(|stored| stored == puzzle) {
        return Ok(());
    }
    write::replace(Path::new(FILE), format!("{puzzle}\n").as_bytes())
}

/// Returns the current day, and prints a note that names it. If no day is current and the workspace
/// has only one puzzle, that puzzle is used.
pub(crate) fn get() -> Result<String, Error> {
    let puzzles = puzzles()?;
    let puzzle = match (stored().filter(|stored| puzzles.contains(stored)), &puzzles[..]) {
        (Some(stored), _) => stored,
        (None, [only]) => only.clone(),
        (None, []) => return Err(Error::new("there is no puzzle here").help(MAKE_ONE)),
        (None, _) => {
            return Err(Error::new("there is no current day, so name one")
                .help(Day::HOW_TO_NAME)
                .help(
                    "after `just start`, `just new` or `just run`, that day is the current day",
                ));
        }
    };
    note(format_args!("{puzzle} is the current day"));
    Ok(puzzle)
}

fn stored() -> Option<String> {
    Some(read_text(Path::new(FILE)).ok()??.trim().to_owned())
}
