//! The record of what was submitted, and what it rules out.

use std::cmp::Ordering;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use num_bigint::BigInt;
use puzzle_io::recorded::source::Source;
use puzzle_io::{Error, excerpt};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::store::Stored;
use crate::verdict::Verdict;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GuessFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    guess: Vec<Guess>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Guess {
    part: u8,
    answer: String,
    verdict: Verdict,
    /// When the site takes answers again, in seconds since 1970.
    wait_until: Option<u64>,
}

fn parse(source: Source) -> Result<Vec<Guess>, Error> {
    let file: GuessFile = toml_edit::de::from_document(source.document()?)
        .map_err(|fault| source.error(fault.span(), fault.message()))?;
    Ok(file.guess)
}

impl Guess {
    fn rules_out(&self, answer: &str) -> bool {
        let number = |text: &str| text.parse::<BigInt>().ok();
        let order = number(answer).zip(number(&self.answer)).map(|(a, b)| a.cmp(&b));
        let is_same = answer == self.answer;
        match self.verdict {
            Verdict::Right => !is_same,
            Verdict::Wrong => is_same,
            Verdict::TooHigh => order.map_or(is_same, Ordering::is_ge),
            Verdict::TooLow => order.map_or(is_same, Ordering::is_le),
            Verdict::TooSoon | Verdict::WrongLevel | Verdict::Unknown => false,
        }
    }
}

/// Every answer that was submitted for one input.
pub(crate) struct Guesses {
    file: Stored,
    past: Vec<Guess>,
}

impl Guesses {
    pub(crate) fn open(input: &Path) -> Result<Self, Error> {
        let comment = "The answers that `just submit` has posted, and the site's verdicts.";
        let (file, past) = Stored::open(input.with_extension("guesses.toml"), comment, parse)?;
        Ok(Self { file, past })
    }

    /// The answer that the site has accepted, if there is one.
    pub(crate) fn accepted(&self, part: u8) -> Option<&str> {
        let right = self.of(part).find(|guess| guess.verdict == Verdict::Right)?;
        Some(&right.answer)
    }

    /// An error if an earlier verdict shows that `answer` is wrong.
    pub(crate) fn check_possible(&self, part: u8, answer: &str) -> Result<(), Error> {
        match self.of(part).find(|guess| guess.rules_out(answer)) {
            None => Ok(()),
            Some(guess) => Err(Error::new(format!(
                "refused {} for part {part}: the site has said that {} {}",
                excerpt(answer),
                excerpt(&guess.answer),
                guess.verdict.words()
            ))
            .help(format!("its verdicts are kept in {}", self.file.path.display()))),
        }
    }

    /// An error if the site asked for a wait that has not ended by `now`.
    pub(crate) fn check_wait(&self, now: SystemTime) -> Result<(), Error> {
        let until = self.past.iter().filter_map(|guess| guess.wait_until).max();
        match until.unwrap_or(0).saturating_sub(seconds(now)) {
            0 => Ok(()),
            left => Err(Error::new(format!(
                "the site asked for a wait, with {} left, so nothing was sent",
                humantime::format_duration(Duration::from_secs(left))
            ))),
        }
    }

    /// Adds a guess to the file, with the time at which its wait ends.
    pub(crate) fn add(
        mut self,
        part: u8,
        answer: &str,
        verdict: Verdict,
        wait_until: Option<SystemTime>,
    ) -> Result<(), Error> {
        let guess = toml_edit::ser::to_document(&Guess {
            part,
            answer: answer.to_owned(),
            verdict,
            // Rounded up, so that the wait is never cut short.
            wait_until: wait_until.map(|time| seconds(time) + 1),
        })?;
        self.file.push("guess", guess.iter().map(|(key, item)| (key, item.clone())).collect());
        self.file.save()
    }

    fn of(&self, part: u8) -> impl Iterator<Item = &Guess> {
        self.past.iter().filter(move |guess| guess.part == part)
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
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

    fn guesses() -> Guesses {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("input.guesses.toml"), VERSION_1).unwrap();
        Guesses::open(&folder.path().join("input.txt")).unwrap()
    }

    #[test]
    fn verdicts_rule_out_just_what_they_prove_wrong() {
        let guesses = guesses();
        for possible in ["-8", "1", "2", "3", "abd", &"9".repeat(41)] {
            assert!(guesses.check_possible(1, possible).is_ok(), "{possible}");
        }
        for wrong in ["-9", "-10", "abc", &format!("1{}", "0".repeat(41)), &"1".repeat(42)] {
            assert!(guesses.check_possible(1, wrong).is_err(), "{wrong}");
        }
        assert!(guesses.check_possible(2, "abc").is_ok());
        assert!(guesses.check_possible(2, "1").is_err());
        assert_eq!([1, 2].map(|part| guesses.accepted(part)), [None, Some("abc")]);
    }

    #[test]
    fn the_latest_wait_holds_until_it_ends() {
        let at = |time| guesses().check_wait(UNIX_EPOCH + Duration::from_secs(time));
        assert!(at(930).unwrap_err().to_string().contains("1m 10s left"));
        assert!(at(999).is_err());
        assert!(at(1000).is_ok());
    }
}
