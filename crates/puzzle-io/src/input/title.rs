//! Deciding whether an invalid first line is a title or damaged data.
//!
//! Skipping a line of data would change the answer, so the rule is strict: **a title is a first
//! line of words that has nothing in common with the lines below it.**

use std::collections::HashSet;

use itertools::Itertools;

/// The maximum length of a title, in bytes. When a longer line is compared with the data, only this
/// many bytes of it are used.
const MAX_TITLE: usize = 500;

/// What a puzzle's data is made of. This is used to tell a title from a damaged first line of data.
///
/// If the first line has something in common with the data below it, then it is not a title. Each
/// variant says what counts as having something in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MadeOf {
    /// The data is made of names, such as the names of caves.
    ///
    /// A line is not a title if one of its words is a name from the data, or is two such names
    /// joined together. Upper and lower case are treated as equal.
    Words,
    /// The data is a grid or drawing made of punctuation characters, such as `#` and `.`.
    ///
    /// A line is not a title if it starts with a punctuation character that the data uses, or if it
    /// has two such characters next to each other.
    Marks,
}

impl MadeOf {
    /// Whether `line` is clearly a title, and not part of the data `below` it.
    pub(crate) fn is_title(self, line: &str, below: &str) -> bool {
        let heading = heading(line);
        let text = heading.unwrap_or(line);
        // A single word could be damaged data, such as `start-A` without its dash. One or two
        // letters could be typing mistakes.
        line.len() <= MAX_TITLE
            && (heading.is_some() || has_two_words(text))
            && text.matches(char::is_alphanumeric).count() > 2
            && self.shared(text, below).is_none()
    }

    /// Returns a piece of `line` that it has in common with `data`, if there is such a piece.
    pub(crate) fn shared(self, line: &str, data: &str) -> Option<String> {
        let line = &line[..line.floor_char_boundary(MAX_TITLE)];
        match self {
            Self::Words => {
                // The whole line is also tried as one word, in case a space was typed inside a
                // name.
                let line = line.to_lowercase();
                let whole: String = words(&line).collect();
                let names = words(data).map(str::to_lowercase);
                let names: HashSet<String> = names.filter(|name| whole.contains(name)).collect();
                let is_named = |word: &&str| {
                    let mut halves = (1..word.len()).filter_map(|at| word.split_at_checked(at));
                    names.contains(*word)
                        || halves.any(|(a, b)| names.contains(a) && names.contains(b))
                };
                words(&line).chain([&*whole]).find(is_named).map(str::to_owned)
            }
            Self::Marks => {
                let marks = line.chars().filter(char::is_ascii_punctuation).unique();
                let drawn: Vec<char> = marks.filter(|&mark| data.contains(mark)).collect();
                let opening = line.chars().next().filter(|first| drawn.contains(first));
                let mut pairs = line.chars().tuple_windows();
                let pair = pairs.find(|(a, b)| drawn.contains(a) && drawn.contains(b));
                pair.map(|(a, b)| format!("{a}{b}")).or(opening.map(String::from))
            }
        }
    }
}

fn has_two_words(line: &str) -> bool {
    let pieces = line.split_whitespace();
    let mut words = pieces.filter(|piece| piece.contains(char::is_alphanumeric));
    words.nth(1).is_some()
}

/// If `line` is a heading, returns its text. A heading is in the style of Markdown (`## Day 1`) or
/// of adventofcode.com (`--- Day 1 ---`).
fn heading(line: &str) -> Option<&str> {
    let (marks, text) = line.split_once(' ')?;
    (marks == "---" || "######".starts_with(marks)).then(|| text.trim_end_matches(marks))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|character: char| !character.is_alphanumeric());
    pieces.filter(|word| !word.is_empty())
}
