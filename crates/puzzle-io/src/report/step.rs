//! The steps of a run.

use std::fmt::{self, Display};

use crate::answer::Part;

/// A stage of a run that is timed and reported. It prints as the label that `--time` shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Parsing the input.
    Parse,
    /// All of the work after parsing, including the parts.
    Solve,
    /// A part that is solved by itself.
    Part(Part),
}

impl Step {
    pub(super) const ALL: [Self; 4] =
        [Self::Parse, Self::Solve, Self::Part(Part::One), Self::Part(Part::Two)];

    /// The step's name in the report.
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
