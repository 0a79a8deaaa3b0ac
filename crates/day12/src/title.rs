//! Telling a title from a damaged passage. Dropping a passage would change the answers, so doubt
//! counts against the title.

use itertools::Itertools;

use crate::parse::{has_one_case, mouth, name};

/// Whether `line` might be a passage, even a damaged one, rather than a title.
pub fn could_be_passage(line: &str) -> bool {
    let is_mark = |character: char| !character.is_alphanumeric();
    let words: Vec<&str> = line
        .split(is_mark)
        .filter(|word| !word.is_empty())
        .collect();
    let is_name = |word: &str| matches!(name(word), Ok(("", _))) && has_one_case(word);
    let names: usize = words.iter().filter(|word| is_name(word)).count();
    // Real names have one or two letters, and few words of a title do.
    let short_names: usize = words
        .iter()
        .filter(|word| is_name(word) && word.len() <= 2)
        .count();
    let sides = || line.trim_matches(is_mark).split(['-', '–', '—', '−', '‐']);
    let is_tight = |(a, b): (&str, &str)| {
        a.ends_with(char::is_alphabetic) && b.starts_with(char::is_alphabetic)
    };

    let has_dash: bool = sides().count() > 1;
    sides().tuple_windows().any(is_tight)
        || words.iter().any(|word| mouth(word).is_some())
        || words.len() == 2 && names == 2
        || words.len() <= 3
            && (has_dash && names > 0 || short_names + 1 >= words.len() && short_names > 0)
}
