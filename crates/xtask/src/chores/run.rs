//! `run`: solving an input with the flags that are recorded for it.

use std::process::Command;

use itertools::Itertools;
use puzzle_io::tools::files;
use puzzle_io::{Error, note};

use crate::workspace::{edited_last, find_input};
use crate::{cargo, flags};

/// `words` are perhaps a puzzle, then perhaps a file, and then flags.
pub(crate) fn run(mut words: Vec<String>) -> Result<(), Error> {
    let is_release = words.iter().any(|word| word == "--release");
    words.retain(|word| word != "--release" && word != "--");
    let puzzle = match words.first() {
        Some(word) if !word.starts_with('-') && !word.ends_with(".txt") => words.remove(0),
        _ => edited_last().inspect(|last| note(format_args!("{last} was edited last")))?,
    };
    let file = flags::take_file(&mut words);
    let input = find_input(&puzzle, &file)?;
    let recorded = files::all_runs(&input)?;
    let mut runs =
        recorded.iter().map(|run| flags::merged(&run.flags, &words)).unique().collect_vec();
    if runs.is_empty() {
        runs.push(words.clone());
    }

    let binary = cargo::build(&puzzle, if is_release { cargo::RELEASE } else { cargo::DEV })?;
    let mut statuses = Vec::new();
    for flags in &runs {
        if runs.len() > 1 || *flags != words {
            note([&file].into_iter().chain(flags).join(" "));
        }
        statuses.push(Command::new(&binary).arg(&input).args(flags).status()?);
    }
    statuses.into_iter().find(|status| !status.success()).map_or(Ok(()), cargo::end_as)
}
