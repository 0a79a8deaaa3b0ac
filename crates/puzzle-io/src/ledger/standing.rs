//! What the ledger makes of an answer.

use std::fmt::{self, Display};

use super::guess_record::Guess;
use crate::answer::{Part, is_drawing, letters};
use crate::terminal::excerpt;

/// How an answer stands.
#[derive(Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is the one that is expected.
    Right,
    /// It is not, or it is ruled out.
    Wrong(Mismatch),
    /// Nothing is known either way.
    Unknown,
}

/// A wrong answer, and why it is wrong. It prints as a sentence.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub(super) part: Part,
    pub(super) found: Option<String>,
    /// What speaks against it.
    pub reason: Reason,
}

/// What speaks against an answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Reason {
    /// The verdict on this guess proves it wrong.
    RuledOut(Guess),
    /// The site accepted this guess, and there is no answer to compare, or none that can be read.
    NotAccepted(Guess),
    /// This other answer is recorded.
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

/// `answer` as a few words of a sentence.
pub fn describe(answer: &str) -> String {
    match letters(answer) {
        Some(letters) => format!("a drawing of `{}`", excerpt(&letters)),
        None if is_drawing(answer) => format!("a drawing of {} lines", answer.lines().count()),
        None => format!("`{}`", excerpt(answer)),
    }
}
