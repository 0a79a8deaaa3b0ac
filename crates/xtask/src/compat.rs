//! What stays only for days that do not use the runner, such as those of the first `just new`.
//!
//! Such a binary cannot say what its flags are, so its words are sorted by their looks.

use itertools::Itertools;
use puzzle_io::tools::is_shared_flag;
use puzzle_io::tools::solver::Words;

/// The words that were `typed`, with the `recorded` flags that are not among them.
pub(crate) fn sort(typed: &[String], recorded: &[String]) -> Words {
    let mut typed = typed.to_vec();
    let is_file = |&at: &usize| {
        !is_flag(&typed[at]) && (at == 0 || typed[at].ends_with(".txt") && !is_flag(&typed[at - 1]))
    };
    let file = (0..typed.len()).find(is_file).map(|at| typed.remove(at));
    let is_typed = |flag: &[String]| with_values(&typed).any(|other| name(other) == name(flag));
    let flags = with_values(recorded).filter(|flag| !is_typed(flag)).chain(with_values(&typed));
    let (shared, own): (Vec<_>, Vec<_>) = flags.partition(|flag| is_shared_flag(name(flag)));
    let settings = own.iter().map(|flag| flag.join(" ").replace('=', " ")).sorted().collect();
    Words { file, own: own.concat(), shared: shared.concat(), settings: Some(settings) }
}

/// `words`, cut before each flag, so that each piece is a flag and its values.
fn with_values(words: &[String]) -> impl Iterator<Item = &[String]> {
    words.chunk_by(|_, next| !is_flag(next))
}

/// Whether `word` is a flag, rather than a value such as `-5`.
fn is_flag(word: &str) -> bool {
    word.starts_with('-') && word.parse::<f64>().is_err()
}

fn name(flag: &[String]) -> &str {
    flag[0].split('=').next().unwrap_or_default().trim_start_matches('-')
}
