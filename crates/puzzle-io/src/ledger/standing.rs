//! The result of judging an answer.

use std::fmt::{self, Display};

use super::guess_record::Guess;
use crate::answer::{Part, is_drawing, letters};
use crate::terminal::excerpt;

/// Whether an answer is right, wrong or unknown, according to the input's ledger.
#[derive(Debug, PartialEq, Eq)]
pub enum Standing {
    /// The answer is the expected answer or the accepted answer.
    Right,
    /// The answer is missing, differs from the expected answer, or is ruled out by a guess.
    Wrong(Mismatch),
    /// Nothing shows whether the answer is right or wrong.
    Unknown,
}

/// A wrong answer, and why it is wrong. It prints as a sentence.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub(super) part: Part,
    pub(super) found: Option<String>,
    /// Why the answer is wrong.
    pub reason: Reason,
}

/// Why an answer is wrong.
#[derive(Debug, PartialEq, Eq)]
pub enum Reason {
    /// The site's response to this guess proves that the answer is wrong.
    RuledOut(Guess),
    /// The site accepted this guess, but the part returned no answer, or returned ASCII art that
    /// cannot be read.
    NotAccepted(Guess),
    /// The answer file has this different answer.
    NotRecorded(String),
}

impl Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = self.found.as_deref().map_or("no answer".into(), describe);
        write!(out, "part {} gave {found}, but ", self.part)?;
        match &self.reason {
            Reason::RuledOut(guess) | Reason::NotAccepted(guess) => {
                write!(out, "the site has said that {guess}")
            }
            Reason::NotRecorded(expected) => {
                write!(out, "the expected answer is {}", describe(expected))
            }
        }
    }
}

/// Describes `answer` in a few words, for use in a sentence.
pub fn describe(answer: &str) -> String {
    match letters(answer) {
        Some(letters) => format!("ASCII art that spells `{}`", excerpt(&letters)),
        None if is_drawing(answer) => format!("ASCII art of {} lines", answer.lines().count()),
        None => format!("`{}`", excerpt(answer)),
    }
}
