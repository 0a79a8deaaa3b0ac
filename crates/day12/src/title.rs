//! Telling a title from a damaged passage. Dropping a passage would change the answers, so doubt
//! counts against the title.

use itertools::Itertools;

use crate::parse::{has_one_case, mouth, name};

const DASHES: [char; 5] = ['-', '–', '—', '−', '‐'];
/// The letters and digits in a real passage with a stray one or two, at most.
const LONGEST: usize = 9;

/// Whether `line` might be a passage, even a damaged one, rather than a title.
pub fn could_be_passage(line: &str) -> bool {
    let line: &str = line.trim_matches(is_mark);
    let all: Vec<&str> = words(line).collect();
    let short: usize = all.iter().filter(|word| is_short_cave(word)).count();
    let letters: usize = all.iter().map(|word| word.len()).sum();
    let opening: &[&str] = if all.len() <= 3 { &all } else { &all[..2] };

    let is_pair: bool = all.len() == 2
        && (short > 0 || line.contains(DASHES) || all.iter().all(|word| is_cave(word)));
    let is_mostly_caves: bool = short > 0 && letters <= LONGEST || 2 * short > all.len();
    let has_mouth: bool = opening.iter().any(|word| mouth(word).is_some());
    let mut dashes = line.split(DASHES).tuple_windows();
    is_pair || is_mostly_caves || has_mouth || dashes.any(|(left, right)| joins_caves(left, right))
}

/// Whether the dash between `left` and `right` has what might be a cave on each side.
fn joins_caves(left: &str, right: &str) -> bool {
    let (Some(a), Some(b)) = (words(left).next_back(), words(right).next()) else {
        return false;
    };
    let is_tight: bool = left.ends_with(a) && right.starts_with(b);
    let could_be_cave = |word: &str| is_cave(word) || is_short(word);
    [a, b]
        .into_iter()
        .any(|word| is_short_cave(word) || mouth(word).is_some())
        || could_be_cave(a) && could_be_cave(b)
        || is_tight && is_name(a) && is_name(b)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_mark).filter(|word| !word.is_empty())
}

fn is_mark(character: char) -> bool {
    !character.is_alphanumeric()
}

fn is_name(word: &str) -> bool {
    matches!(name(word), Ok(("", _)))
}

fn is_cave(word: &str) -> bool {
    is_name(word) && has_one_case(word) || mouth(word).is_some()
}

/// Real names have one or two letters, and few words of a title do.
fn is_short(word: &str) -> bool {
    is_name(word) && word.bytes().filter(u8::is_ascii_alphabetic).count() <= 2
}

fn is_short_cave(word: &str) -> bool {
    is_short(word) && is_cave(word)
}
