//! The ways in which a part can end.

use std::fmt::{self, Display};
use std::process::ExitStatus;
use std::time::Duration;

use crate::report::Failure;

/// How long a step may take before it is stopped, or gets a note that it is still running.
pub const PATIENCE: Duration = Duration::from_secs(3);
/// The exit code of a Rust program that panics.
const PANICKED: i32 = 101;

/// How a part ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The part returned this answer, which is in its normal form.
    Answer(String),
    /// The part returned the `unsolved` error that a new day starts with.
    Unwritten,
    /// The part returned any other error, with this message.
    Declined(String),
    /// The day skipped the part. This happens to part 2 of a year's last day, and when a listing
    /// replaces the answers.
    Absent,
    /// The process ended while it was solving the part.
    Unfinished(Cause),
    /// The process ended before any part began.
    NeverBegan(Obstacle),
}

/// Why a process ended in the middle of a step. It prints as the end of a sentence about that step,
/// such as "panicked".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The launcher stopped the process after [`PATIENCE`].
    Stopped,
    /// The day panicked, aborted or called `exit`.
    Died(ExitStatus),
}

/// Why a process did not begin any part. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The day ended with an error, and reported it.
    Reported(Failure),
    /// The parser did not finish.
    Parser(Cause),
    /// The process ended outside the parser, and reported no reason.
    Unexplained(Cause),
}

impl Ending {
    /// Whether the launcher stopped the part, or stopped the parser before the part began.
    pub fn was_stopped(&self) -> bool {
        use Cause::Stopped;
        matches!(self, Self::Unfinished(Stopped) | Self::NeverBegan(Obstacle::Parser(Stopped)))
    }

    /// Whether the part panicked, aborted or called `exit`.
    pub fn died(&self) -> bool {
        matches!(self, Self::Unfinished(Cause::Died(_)))
    }

    /// Whether the process ended before the part could return anything.
    pub fn is_cut_short(&self) -> bool {
        matches!(self, Self::Unfinished(_) | Self::NeverBegan(_))
    }

    /// Whether the process ended too early, or the part returned an error other than `unsolved`.
    pub fn is_failure(&self) -> bool {
        self.is_cut_short() || matches!(self, Self::Declined(_))
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Died(status) = self else {
            return write!(out, "was stopped after {} seconds", PATIENCE.as_secs());
        };
        match status.code() {
            Some(PANICKED) => write!(out, "panicked"),
            Some(code @ 0..) => write!(out, "did not finish (exit code {code})"),
            _ => write!(out, "did not finish ({status})"),
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reported(Failure::Flags) => write!(out, "the day does not accept these flags"),
            Self::Reported(Failure::Input) => write!(out, "the file does not parse"),
            Self::Reported(Failure::Other(message)) => write!(out, "{message}"),
            Self::Parser(cause) => write!(out, "the parser {cause}"),
            Self::Unexplained(cause) => write!(out, "the program {cause}"),
        }
    }
}
