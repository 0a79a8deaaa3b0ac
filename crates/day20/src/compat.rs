//! Names that stay only because they were released.

use puzzle_io::{ParseError, Report};

use crate::parse::{is_tile, parse};
use crate::track::Track;

/// The same as [`parse`]: nothing is reported.
#[doc(hidden)]
pub fn parse_reporting(text: &str, _: Report) -> Result<Track, ParseError> {
    parse(text)
}

/// Whether `line` might be a row of a track, even a damaged one, rather than a title.
#[doc(hidden)]
pub fn could_be_track(line: &str) -> bool {
    let others = line.bytes().filter(|&byte| byte != b' ' && !is_tile(byte));
    let is_drawn =
        |word: &str| word.len() > 3 && 2 * word.matches(['#', '.']).count() >= word.len();
    let is_heading = |&(marks, _): &(&str, &str)| "######".starts_with(marks);
    let words = line.split_once(' ').filter(is_heading).map_or(line, |(_, words)| words);
    others.count() <= 2 || words.split(' ').any(is_drawn)
}
