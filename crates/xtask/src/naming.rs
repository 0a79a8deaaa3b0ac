//! How a player names a puzzle and a part.

use std::time::SystemTime;

use puzzle_io::{Error, Part, excerpt};

use crate::calendar;
use crate::day::{Day, MOST_DAYS};

/// Takes the puzzle from the front of `words`, unless a flag or a file is there. A date becomes the
/// name of its crate, and any other word, such as a year, stays as it is.
pub(crate) fn take_puzzle(words: &mut Vec<String>) -> Result<Option<String>, Error> {
    let number = |at: usize| words.get(at)?.parse::<u32>().ok();
    let (day, length) = match (number(0), number(1)) {
        (Some(year), Some(day)) => (Day::new(year, day)?, 2),
        (Some(day @ ..=MOST_DAYS), None) => {
            (Day::new(calendar::latest_year(SystemTime::now()), day)?, 1)
        }
        _ => {
            let is_name = |word: &String| !word.starts_with('-') && !word.ends_with(".txt");
            return Ok(words.first().is_some_and(is_name).then(|| words.remove(0)));
        }
    };
    words.drain(..length);
    Ok(Some(day.meant().to_string()))
}

/// The puzzle, for a chore that cannot do without one.
pub(crate) fn required(puzzle: Option<String>) -> Result<String, Error> {
    puzzle.ok_or_else(|| Error::new("name the puzzle first").help(Day::HOW_TO_NAME))
}

/// An error if any `words` are left over.
pub(crate) fn no_more(words: &[String]) -> Result<(), Error> {
    let Some(word) = words.first() else { return Ok(()) };
    Err(Error::new(format!("`{}` is one word too many", excerpt(word))).help(Day::HOW_TO_NAME))
}

/// The part that `number` names.
pub(crate) fn part(number: &str) -> Result<Part, &'static str> {
    let part = Part::BOTH.into_iter().find(|&part| number.parse() == Ok(part as u8));
    part.ok_or("a part takes 1 or 2")
}

/// The words that keep a puzzle's binary to one `part`, if there is one.
pub(crate) fn part_flag(part: Option<Part>) -> Vec<String> {
    part.iter().map(|part| format!("--part={part}")).collect()
}
