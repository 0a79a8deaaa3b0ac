//! Telling a title from data that is damaged. To drop data would change the answer, so the rule is:
//! **a title is a first line of words that shares nothing with the lines below it.**

use std::collections::HashSet;

use itertools::Itertools;

/// The most bytes in a title, and the most of any line that is compared with the data.
const MAX_TITLE: usize = 500;

/// What a puzzle's data is made of, which is what a title must not share with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MadeOf {
    /// Names, such as those of caves. A line shares one if it has that word, in any case, or
    /// has two of them run together.
    Words,
    /// The marks of a drawing, such as `#` and `.`. A line shares them if it opens with one, or has
    /// two side by side.
    Marks,
}

impl MadeOf {
    /// Whether `line` is clearly a title, and no part of the data `below` it.
    pub(crate) fn is_title(self, line: &str, below: &str) -> bool {
        let heading = heading(line);
        let text = heading.unwrap_or(line);
        // One word alone may be a passage that has lost its dash, and a letter or two may be slips.
        line.len() <= MAX_TITLE
            && (heading.is_some() || has_two_words(text))
            && text.matches(char::is_alphanumeric).count() > 2
            && self.shared(text, below).is_none()
    }

    /// A piece of `line` that `data` is made of too, if it has one.
    pub(crate) fn shared(self, line: &str, data: &str) -> Option<String> {
        let line = &line[..line.floor_char_boundary(MAX_TITLE)];
        match self {
            Self::Words => {
                // The whole line is tried as one word too, in case a space has strayed into a name.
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

/// The text of a heading, as Markdown writes one (`## Day 1`) or as the site does (`--- Day 1 ---`).
fn heading(line: &str) -> Option<&str> {
    let (marks, text) = line.split_once(' ')?;
    (marks == "---" || "######".starts_with(marks)).then(|| text.trim_end_matches(marks))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|character: char| !character.is_alphanumeric());
    pieces.filter(|word| !word.is_empty())
}
