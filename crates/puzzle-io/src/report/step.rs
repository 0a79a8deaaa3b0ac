//! The steps of a run.

use std::fmt::{self, Display};

use crate::answer::Part;

/// What is timed and reported, in order. It prints as its label under `--time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Making the model.
    Parse,
    /// All that is done with the model, the parts included.
    Solve,
    /// A part that is solved by itself.
    Part(Part),
}

impl Step {
    pub(super) const ALL: [Self; 4] =
        [Self::Parse, Self::Solve, Self::Part(Part::One), Self::Part(Part::Two)];

    /// Its name in the report.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Parse => "parse",
            Self::Solve => "solve",
            Self::Part(part) => part.key(),
        }
    }
}

impl Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse => write!(out, "Parse"),
            Self::Solve => write!(out, "Solve"),
            Self::Part(part) => write!(out, "  part {part}"),
        }
    }
}
