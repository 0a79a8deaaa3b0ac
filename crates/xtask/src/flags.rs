//! A puzzle's own flags, which only its binary understands.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::Part;
use puzzle_io::tools::solver;

use crate::workspace::INPUT;

/// What `flags` come to. Two runs of `binary` are the same run if this is equal for both.
///
/// A binary that does not use the runner cannot say, so its flags stand for themselves.
pub(crate) fn settings(binary: &Path, input: &Path, flags: &[String]) -> Vec<String> {
    solver::settings(binary, input, flags).unwrap_or_else(|| {
        with_values(flags).map(|flag| flag.join(" ").replace('=', " ")).sorted().collect()
    })
}

/// The name of the input, taken out of `words`. It is their first, or a `.txt` that is no flag's value.
pub(crate) fn take_file(words: &mut Vec<String>) -> String {
    let is_file = |&at: &usize| {
        !words[at].starts_with('-')
            && (at == 0 || words[at].ends_with(".txt") && !is_flag(&words[at - 1]))
    };
    (0..words.len()).find(is_file).map_or(INPUT.to_owned(), |at| words.remove(at))
}

/// The `recorded` flags that are not among those `typed`, and then those.
pub(crate) fn merged(recorded: &[String], typed: &[String]) -> Vec<String> {
    let is_typed = |flag: &[String]| typed.iter().any(|word| name(word) == name(&flag[0]));
    with_values(recorded).filter(|flag| !is_typed(flag)).flatten().chain(typed).cloned().collect()
}

/// `words`, cut before each flag, so that each piece is a flag and its values.
fn with_values(words: &[String]) -> impl Iterator<Item = &[String]> {
    words.chunk_by(|_, next| !is_flag(next))
}

/// Whether `word` is a flag, rather than a value such as `-5`.
fn is_flag(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|it: char| !it.is_ascii_digit()))
}

/// The flag in `word`, without any value that `=` joins to it.
pub(crate) fn name(word: &str) -> &str {
    word.split_once('=').map_or(word, |(name, _)| name)
}

/// The part that `number` names.
pub(crate) fn part(number: &str) -> Result<Part, &'static str> {
    Part::BOTH.into_iter().find(|&part| number.parse() == Ok(part as u8)).ok_or("expected 1 or 2")
}
