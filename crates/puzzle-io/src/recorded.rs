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

use std::path::Path;

use itertools::Itertools;

use crate::input::inputs;
use crate::launch::Launch;
use crate::ledger::Ledger;
use crate::report::Job;
use crate::terminal::Error;

/// Runs `binary` on every `.txt` file in `folder` that has recorded answers or verdicts.
///
/// # Panics
///
/// If an answer is wrong, a run fails, or an answer file is damaged or has no input.
#[track_caller]
pub fn assert_answers(binary: impl AsRef<Path>, folder: impl AsRef<Path>) {
    let inputs = inputs(folder.as_ref()).unwrap_or_else(|fault| panic!("\n{fault}"));
    let faults = inputs.iter().map(|input| faults(binary.as_ref(), input));
    let faults = faults.flat_map(|faults| faults.unwrap_or_else(|fault| vec![fault])).join("\n");
    assert!(faults.is_empty(), "\n{faults}");
}

fn faults(binary: &Path, input: &Path) -> Result<Vec<Error>, Error> {
    let ledger = Ledger::open(input)?;
    if ledger.is_blank() {
        return Ok(Vec::new());
    }
    let launch = Launch::new(binary, Job::Check, input, &[])?;
    Ok(launch.solved.iter().filter_map(|solved| launch.check(&ledger, solved).err()).collect())
}
