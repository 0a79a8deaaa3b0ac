//! Reading the guess file, which lists the submitted answers, and deciding what each guess rules
//! out.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use toml_edit::{Item, TableLike};

use super::source::Source;
use crate::answer::{Part, is_same, is_unreadable, normal_form};
use crate::terminal::{Error, excerpt};

/// The response of adventofcode.com to a submitted answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Verdict::words` says what each means")]
pub enum Verdict {
    Right,
    Wrong,
    TooHigh,
    TooLow,
    TooSoon,
    WrongLevel,
    Unknown,
}

impl Verdict {
    const ALL: [Self; 7] = {
        use Verdict::*;
        [Right, Wrong, TooHigh, TooLow, TooSoon, WrongLevel, Unknown]
    };

    /// The verdict's name in the guess file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::TooHigh => "too-high",
            Self::TooLow => "too-low",
            Self::TooSoon => "too-soon",
            Self::WrongLevel => "wrong-level",
            Self::Unknown => "unknown",
        }
    }

    /// The text that follows the answer in a sentence, such as "is too high".
    pub fn words(self) -> &'static str {
        match self {
            Self::Right => "is right",
            Self::Wrong => "is wrong",
            Self::TooHigh => "is too high",
            Self::TooLow => "is too low",
            Self::TooSoon => "was not judged: it came too soon after another answer",
            Self::WrongLevel => "was not judged: that part is already solved, or not open yet",
            Self::Unknown => "was posted, but the site's response is unknown",
        }
    }
}

/// An answer that was submitted. It prints as a sentence that gives its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The part that the answer was for.
    pub part: Part,
    /// The answer that was posted.
    pub answer: String,
    /// The site's response.
    pub verdict: Verdict,
    /// When the site allows the next answer, in seconds since 1970.
    pub wait_until: Option<u64>,
}

impl Guess {
    /// Whether this guess proves that `answer` is wrong. An accepted guess does not rule out ASCII
    /// art whose letters cannot be read.
    pub(super) fn rules_out(&self, answer: &str) -> bool {
        let is_same = is_same(answer, &self.answer);
        match self.verdict {
            Verdict::Right => !is_same && !is_unreadable(answer),
            Verdict::Wrong => is_same,
            Verdict::TooHigh => order(answer, &self.answer).map_or(is_same, Ordering::is_ge),
            Verdict::TooLow => order(answer, &self.answer).map_or(is_same, Ordering::is_le),
            Verdict::TooSoon | Verdict::WrongLevel | Verdict::Unknown => false,
        }
    }
}

impl Display for Guess {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", excerpt(&self.answer), self.verdict.words())
    }
}

/// Compares two numbers that are written as text, or returns `None` if either is not a number. Two
/// integers are compared exactly, in time that is linear in their length.
pub(super) fn order(one: &str, other: &str) -> Option<Ordering> {
    let rounded = one.parse::<f64>().ok()?.partial_cmp(&other.parse().ok()?)?;
    let (Some(ones), Some(others)) = (digits(one), digits(other)) else {
        return Some(rounded);
    };
    // Integers that round to the same float have the same sign, so their digits decide the order.
    let sizes = (ones.len(), ones).cmp(&(others.len(), others));
    Some(rounded.then(if one.starts_with('-') { sizes.reverse() } else { sizes }))
}

/// The digits of a whole number, without its sign and leading zeros.
fn digits(number: &str) -> Option<&str> {
    let digits = number.trim_start_matches(['+', '-', '0']);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some(digits)
}

/// The path of the guess file of `input`.
pub fn guesses_path(input: &Path) -> PathBuf {
    input.with_extension("guesses.toml")
}

pub(super) fn parse(source: Source) -> Result<Vec<Guess>, Error> {
    let document = source.document()?;
    source.only_keys(document.as_table(), &["version", "guess"])?;
    source.tables(&document, "guess", parse_guess)
}

fn parse_guess(source: &Source, table: &dyn TableLike) -> Result<Guess, Error> {
    source.only_keys(table, &["part", "answer", "verdict", "wait_until"])?;
    let wrong = |key: &str, wanted: &str| {
        // A missing key has no position, so the error points at the first value in the table.
        let item = table.get(key).or(table.iter().next().map(|(_, item)| item));
        source.error(item.and_then(Item::span), &format!("a guess needs `{key}` to be {wanted}"))
    };
    let text = |key: &str| table.get(key).map_or(Ok(None), |item| source.string(item));
    let number = |key: &str| u64::try_from(table.get(key)?.as_integer()?).ok();
    let part = Part::BOTH.into_iter().find(|&part| number("part") == Some(part as u64));
    let name = text("verdict")?;
    let verdict = Verdict::ALL.into_iter().find(|verdict| name == Some(verdict.name()));
    let wait_until = table.get("wait_until").map(|_| number("wait_until"));
    Ok(Guess {
        part: part.ok_or_else(|| wrong("part", "1 or 2"))?,
        answer: normal_form(text("answer")?.ok_or_else(|| wrong("answer", "a string"))?),
        verdict: verdict.ok_or_else(|| wrong("verdict", "a verdict, such as \"too-high\""))?,
        wait_until: wait_until
            .map(|it| it.ok_or_else(|| wrong("wait_until", "a time")))
            .transpose()?,
    })
}
