//! The record of what was submitted, and what it rules out.

use std::path::Path;

use puzzle_io::tools::normal_form;
use puzzle_io::tools::source::Source;
use puzzle_io::{Error, Part};
use toml_edit::{Item, TableLike};

use super::Stored;
use crate::binary::Binary;

/// What the site made of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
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

    /// How it is stored.
    pub(crate) fn name(self) -> &'static str {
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

    /// What follows the answer in a sentence.
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Right => "is right",
            Self::Wrong => "is wrong",
            Self::TooHigh => "is too high",
            Self::TooLow => "is too low",
            Self::TooSoon => "was not judged: it came too soon after another answer",
            Self::WrongLevel => "was not judged: that part is already solved, or not open yet",
            Self::Unknown => "got an unknown reply",
        }
    }
}

pub(crate) struct Guess {
    pub(crate) part: Part,
    pub(crate) answer: String,
    pub(crate) verdict: Verdict,
    /// When the site takes answers again, in seconds since 1970.
    pub(crate) wait_until: Option<u64>,
}

fn parse_guess(source: Source, table: &dyn TableLike) -> Result<Guess, Error> {
    source.only_keys(table, &["part", "answer", "verdict", "wait_until"])?;
    let wrong = |key: &str, wanted: &str| {
        // A key that is missing has no place, so the error points at the table's first.
        let item = table.get(key).or(table.iter().next().map(|(_, item)| item));
        source.error(item.and_then(Item::span), &format!("a guess needs `{key}` to be {wanted}"))
    };
    let text = |key: &str| table.get(key)?.as_str();
    let number = |key: &str| u64::try_from(table.get(key)?.as_integer()?).ok();
    let part = Part::BOTH.into_iter().find(|&part| number("part") == Some(part as u64));
    let verdict = Verdict::ALL.into_iter().find(|it| text("verdict") == Some(it.name()));
    let wait_until = table.get("wait_until").map(|_| number("wait_until"));
    Ok(Guess {
        part: part.ok_or_else(|| wrong("part", "1 or 2"))?,
        answer: normal_form(text("answer").ok_or_else(|| wrong("answer", "a string"))?),
        verdict: verdict.ok_or_else(|| wrong("verdict", "a verdict, such as \"too-high\""))?,
        wait_until: wait_until
            .map(|it| it.ok_or_else(|| wrong("wait_until", "a time")))
            .transpose()?,
    })
}

/// Every answer that was submitted for one input.
pub(crate) struct Guesses {
    pub(crate) file: Stored,
    pub(crate) past: Vec<Guess>,
}

impl Guesses {
    pub(crate) fn open(input: &Path) -> Result<Self, Error> {
        let comment = "The answers that `just submit` has posted, and the site's verdicts.";
        let parse = |source: Source| {
            let document = source.document()?;
            source.only_keys(document.as_table(), &["version", "guess"])?;
            source.tables(&document, "guess", parse_guess)
        };
        let (file, past) = Stored::open(input.with_extension("guesses.toml"), comment, parse)?;
        Ok(Self { file, past })
    }

    /// Those that bear on a run with `flags`. The site judged only the run with the defaults.
    pub(crate) fn bearing_on(
        binary: &Binary,
        input: &Path,
        flags: &[String],
    ) -> Result<Option<Self>, Error> {
        let guesses = Self::open(input)?;
        Ok((!guesses.past.is_empty() && binary.is_same_run(flags, &[])?).then_some(guesses))
    }

    /// How many parts have an accepted answer.
    pub(crate) fn stars(&self) -> usize {
        Part::BOTH.into_iter().filter_map(|part| self.accepted(part)).count()
    }

    /// The answer that the site has accepted, if there is one.
    pub(crate) fn accepted(&self, part: Part) -> Option<&str> {
        let mut right = self.past.iter().filter(|guess| guess.verdict == Verdict::Right);
        Some(&right.find(|guess| guess.part == part)?.answer)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// The format is kept for ever: players have files like this one.
    const VERSION_1: &str = r#"version = 1
        guess = [
            { part = 1, answer = "100000000000000000000000000000000000000000", verdict = "too-high" },
            { part = 1, answer = "-9", verdict = "too-low", wait_until = 1000 },
            { part = 1, answer = "abc", verdict = "wrong" },
            { part = 1, answer = "1", verdict = "too-soon", wait_until = 900 },
            { part = 1, answer = "2", verdict = "wrong-level" },
            { part = 1, answer = "3", verdict = "unknown" },
            { part = 2, answer = "abc", verdict = "right" },
        ]"#;

    pub(crate) fn guesses() -> Guesses {
        open(VERSION_1).unwrap()
    }

    fn open(text: &str) -> Result<Guesses, Error> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("input.guesses.toml"), text).unwrap();
        Guesses::open(&folder.path().join("input.txt"))
    }

    #[test]
    fn a_damaged_guess_names_the_cause() {
        for (guess, cause) in [
            ("part = 3, answer = '1', verdict = 'right'", "`part` to be 1 or 2"),
            ("part = 1, answer = 1, verdict = 'right'", "`answer` to be a string"),
            ("part = 1, answer = '1'", "`verdict` to be a verdict"),
            ("part = 1, answer = '1', verdict = 'right', wait_until = -1", "`wait_until`"),
            ("part = 1, answer = '1', verdict = 'right', when = 1", "unknown field `when`"),
        ] {
            let error = open(&format!("version = 1\nguess = [{{ {guess} }}]")).err().unwrap();
            let error = error.to_string();
            assert!(error.contains(cause) && error.contains("guesses.toml:2:"), "{error}");
        }
    }
}
