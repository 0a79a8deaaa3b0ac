//! What a tool asks of a puzzle's binary.
//!
//! It is asked in the environment, where nothing can clash with the puzzle's own flags.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// The variables that name the job, the input and the report's file.
const VARIABLES: [&str; 3] = ["PUZZLE_IO_JOB", "PUZZLE_IO_INPUT", "PUZZLE_IO_REPORT"];
/// How long [`Job::Try`] gives the parts that have no known answer.
pub const PATIENCE: Duration = Duration::from_secs(3);
/// The exit status once that time is up.
pub(crate) const STOPPED: u8 = 124;

/// Which runs of an input to solve, and whether the player is watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Every recorded run, with the typed flags over its own, printed as usual.
    Show,
    /// The run that is typed, printed as usual.
    Record,
    /// The parts of every run that the ledger knows of.
    Check,
    /// Those, and then the other parts, until [`PATIENCE`] runs out.
    Try,
    /// The run that is typed.
    Solve,
    /// The parser of the run that is typed, and no part.
    Parse,
}

impl Job {
    const ALL: [Self; 6] =
        [Self::Show, Self::Record, Self::Check, Self::Try, Self::Solve, Self::Parse];

    pub(crate) fn is_in_sight(self) -> bool {
        matches!(self, Self::Show | Self::Record)
    }

    pub(crate) fn ask(self, binary: &mut Command, input: &Path, report: &Path) {
        let name = format!("{self:?}");
        binary.envs(VARIABLES.into_iter().zip([name.as_ref(), input, report]));
    }

    /// The job that this process was given, with its input and its report's file.
    pub(crate) fn asked() -> Option<(Self, PathBuf, PathBuf)> {
        let [name, input, report] = VARIABLES.map(env::var_os);
        let name = name?;
        let job = Self::ALL.into_iter().find(|job| name == *format!("{job:?}"))?;
        Some((job, input?.into(), report?.into()))
    }
}
