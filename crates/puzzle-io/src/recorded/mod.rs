//! Checking a puzzle's binary against the answers recorded beside its inputs.
//!
//! The answers to `example.txt` are in `example.answers.toml`:
//!
//! ```toml
//! version = 1
//!
//! [[run]]
//! flags = ["--min-saving", "50"]
//! part1 = "1"
//! part2 = "285"
//! ```

mod compare;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod source;
#[cfg(test)]
mod tests;

use std::path::Path;

use itertools::Itertools;

use crate::terminal::Error;
use crate::tools::solver;
pub(crate) use compare::note_differences;
pub use compare::options;

/// Runs `binary` on every `.txt` file in `folder`, as its answer file says.
///
/// # Panics
///
/// If an answer differs, a run fails, or an answer file is damaged or has no input. An input that
/// has no answers yet is passed over.
#[track_caller]
pub fn assert_answers(binary: impl AsRef<Path>, folder: impl AsRef<Path>) {
    let faults = match files::inputs(folder.as_ref()) {
        Ok(inputs) => inputs.iter().flat_map(|input| faults(binary.as_ref(), input)).collect(),
        Err(fault) => vec![fault],
    };
    assert!(faults.is_empty(), "\n{}", faults.iter().join("\n"));
}

fn faults(binary: &Path, input: &Path) -> Vec<Error> {
    let runs = match files::runs(input) {
        Ok(runs) => runs,
        Err(fault) => return vec![fault],
    };
    runs.iter().filter_map(|run| solver::check(binary, input, run).err()).collect()
}
