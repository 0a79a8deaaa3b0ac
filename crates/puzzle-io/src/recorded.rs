//! Checking a puzzle's binary against the expected answers that are saved beside its inputs.
//!
//! The expected answers for `example.txt` are in `example.answers.toml`:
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
use crate::launch::{Launcher, Order};
use crate::ledger::Ledger;
use crate::terminal::Error;

/// Runs `binary` on the `.txt` files in `folder`, and checks its answers.
///
/// A file is checked if it has an expected answer, or if adventofcode.com has judged an answer that
/// was submitted for it.
///
/// # Panics
///
/// If an answer is wrong, a run fails, or an answer file is damaged or has no input.
#[track_caller]
pub fn assert_answers(binary: impl AsRef<Path>, folder: impl AsRef<Path>) {
    let folder = folder.as_ref();
    let inputs = inputs(folder).unwrap_or_else(|fault| panic!("\n{fault}"));
    let mut launcher = Launcher::new(binary.as_ref());
    // The recipes run a day from the workspace root, so a path in a saved flag is relative to it.
    if let Some(top) = folder.parent().filter(|it| it.ends_with("inputs")).and_then(Path::parent) {
        launcher = launcher.within(top);
    }
    let faults = inputs.iter().map(|input| faults(&launcher, input));
    let faults = faults.flat_map(|faults| faults.unwrap_or_else(|fault| vec![fault])).join("\n");
    assert!(faults.is_empty(), "\n{faults}");
}

fn faults(launcher: &Launcher, input: &Path) -> Result<Vec<Error>, Error> {
    let ledger = Ledger::open(input)?;
    let mut faults = Vec::new();
    if ledger.is_blank() {
        return Ok(faults);
    }
    for (run, parts) in launcher.known_runs(input, &ledger)? {
        faults.extend(launcher.solve(&Order::new(input, &run, parts))?.faults(&ledger));
    }
    Ok(faults)
}
