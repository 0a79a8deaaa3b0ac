//! The ways in which a part can end.

use std::fmt::{self, Display};
use std::process::ExitStatus;
use std::time::Duration;

/// How long a step may take before it is stopped, or gets a note that it is still running.
pub const PATIENCE: Duration = Duration::from_secs(3);
/// The exit status of a Rust program that panics.
const PANICKED: i32 = 101;

/// How a part ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this answer, in its normal form.
    Answer(String),
    /// With this reason that it has no answer.
    Declined(String),
    /// The day passed it over: a last day has no part two, and a listing takes the answers' place.
    Absent,
    /// Its process ended in the middle of it.
    Unfinished(Cause),
    /// Its process never came to any part.
    NeverBegan(Obstacle),
}

/// What ended a process in the middle of a step. It prints as the rest of a sentence about that step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The launcher, after [`PATIENCE`].
    Stopped,
    /// The day itself: by a panic, an abort or a call of `exit`.
    Died(ExitStatus),
}

/// What kept a process from its parts. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The day refused its flags, and has said why.
    Flags,
    /// The day refused its input, and has said why.
    Input,
    /// The parser did not finish.
    Parser(Cause),
}

impl Ending {
    /// Whether the launcher stopped the part, or the parser before it.
    pub fn was_stopped(&self) -> bool {
        use Cause::Stopped;
        matches!(self, Self::Unfinished(Stopped) | Self::NeverBegan(Obstacle::Parser(Stopped)))
    }

    /// Whether the part panicked, aborted or called `exit`.
    pub fn died(&self) -> bool {
        matches!(self, Self::Unfinished(Cause::Died(_)))
    }

    /// Whether the part was kept from giving an answer, or a reason for none.
    pub fn is_cut_short(&self) -> bool {
        matches!(self, Self::Unfinished(_) | Self::NeverBegan(_))
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped => write!(out, "was stopped after {PATIENCE:?}"),
            Self::Died(status) if status.code() == Some(PANICKED) => {
                write!(out, "did not finish (it panicked)")
            }
            Self::Died(status) => write!(out, "did not finish ({status})"),
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flags => write!(out, "the day refused these flags"),
            Self::Input => write!(out, "it does not parse"),
            Self::Parser(cause) => write!(out, "the parser {cause}"),
        }
    }
}
