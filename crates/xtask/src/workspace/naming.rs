//! How a player names a puzzle and a part.

use std::env;
use std::path::Path;
use std::time::SystemTime;

use itertools::Itertools;
use puzzle_io::{Error, Part, excerpt};

use crate::workspace::calendar;
use crate::workspace::day::{Day, MOST_DAYS};

/// The environment variable that sets the year for a day that is given without a year.
const YEAR: &str = "AOC_YEAR";

/// Removes the puzzle from the front of `words`, and returns it. Returns `None` if the first
/// argument is missing, or is a flag or a file.
///
/// A date, such as `2023 7` or `7`, becomes the name of its crate. Any other argument, such as a
/// year, is returned unchanged.
pub(crate) fn take_puzzle(words: &mut Vec<String>) -> Result<Option<String>, Error> {
    let number = |at: usize| words.get(at)?.parse::<u32>().ok();
    let (day, length) = match (number(0), number(1)) {
        (Some(year), Some(day)) => (Day::new(year, day)?, 2),
        (Some(day @ ..=MOST_DAYS), None) => (Day::new(default_year()?, day)?, 1),
        _ => {
            let is_name = |word: &String| !word.starts_with('-') && !is_meant_as_a_file(word);
            return Ok(words.first().is_some_and(is_name).then(|| words.remove(0)));
        }
    };
    words.drain(..length);
    Ok(Some(day.meant().to_string()))
}

/// Returns an error if `words` start with `1` or `2`, which could be a day or a part. This protects
/// a `command` that could otherwise overwrite or remove an answer of the wrong day.
pub(crate) fn check_not_a_part(command: &str, words: &[String]) -> Result<(), Error> {
    let Some((first, rest)) = words.split_first() else { return Ok(()) };
    let Some(part) = Part::numbered(first) else { return Ok(()) };
    let day = Day::new(default_year()?, part as u32)?;
    let with = |word: String| {
        [command, &word].into_iter().chain(rest.iter().map(String::as_str)).join(" ")
    };
    Err(Error::new(format!("`{part}` could mean part {part} or day {part}"))
        .help(format!("for part {part} of the current day: {}", with(format!("--part {part}"))))
        .help(format!("for day {part}: {}", with(day.to_string()))))
}

/// Whether `word` names an input, even if it lacks its `.txt`.
fn is_meant_as_a_file(word: &str) -> bool {
    let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".txt") || name.starts_with("example") || name.starts_with("input")
}

/// The year for a day that is given without a year: the value of [`YEAR`], or else the latest year.
pub(crate) fn default_year() -> Result<u32, Error> {
    let value = env::var_os(YEAR).unwrap_or_default();
    let value = value.to_string_lossy();
    if value.trim().is_empty() {
        return Ok(calendar::latest_year(SystemTime::now()));
    }
    let year = value.trim().parse().ok().filter(|&year| Day::new(year, 1).is_ok());
    year.ok_or_else(|| {
        Error::new(format!(
            "{YEAR} is `{}`, which is not a year of Advent of Code",
            excerpt(&value)
        ))
        .help("give the year in full, from 2015, as in 2023")
    })
}

/// Returns the puzzle, or an error if the player named no puzzle.
pub(crate) fn required(puzzle: Option<String>) -> Result<String, Error> {
    puzzle.ok_or_else(|| Error::new("name the puzzle first").help(Day::HOW_TO_NAME))
}

/// Returns an error if any arguments are left in `words`.
pub(crate) fn no_more(words: &[String]) -> Result<(), Error> {
    let Some(word) = words.first() else { return Ok(()) };
    Err(Error::new(format!("unexpected argument `{}`", excerpt(word))).help(Day::HOW_TO_NAME))
}

/// The part that `number` names.
pub(crate) fn part(number: &str) -> Result<Part, &'static str> {
    Part::numbered(number).ok_or("the part must be 1 or 2")
}
