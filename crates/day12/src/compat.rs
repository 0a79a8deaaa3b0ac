//! Names that stay only because they were released.

use puzzle_io::{Parts, Report};

use crate::parse::{has_one_case, mouth, name};
use crate::{Caves, Count};

/// [`count`](crate::count), as a tuple.
#[doc(hidden)]
pub fn count_paths(caves: &Caves, parts: Parts, report: Report) -> (Option<Count>, Option<Count>) {
    crate::count(caves, parts, report).into()
}

/// For programs that call `Input::skip_title`; `Input::without_title` judges better.
///
/// With nothing else to go by, a line may be a passage if it names `start` or `end`, opens with a
/// cave and another name, has a dash between names, or is at least half names of a real cave's size.
#[doc(hidden)]
pub fn could_be_passage(line: &str) -> bool {
    let words = line.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_name = |word: &str| matches!(name(word), Ok(("", _)));
    let is_cave = |word: &str| is_name(word) && has_one_case(word);
    let short_caves = words.iter().filter(|word| word.len() <= 2 && is_cave(word));
    let is_joined = line.split_once(['-', '–']).is_some_and(|(left, right)| {
        left.trim_end().ends_with(char::is_alphabetic) && name(right.trim_start()).is_ok()
    });
    words.iter().any(|word| mouth(word).is_some())
        || matches!(words[..], [a, b, ..] if is_cave(a) && is_name(b))
        || is_joined
        || 2 * short_caves.count() >= words.len()
}
