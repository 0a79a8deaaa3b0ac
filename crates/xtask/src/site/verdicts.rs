//! Keeping the site's verdicts, and the waits that come with them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use puzzle_io::{Error, Part};
use toml_edit::{Table, value};

use crate::stored::guesses::{Guesses, Verdict};

impl Guesses {
    /// An error if the site asked for a wait that has not ended by `now`.
    pub(super) fn check_wait(&self, now: SystemTime) -> Result<(), Error> {
        let until = self.past.iter().filter_map(|guess| guess.wait_until).max();
        match until.unwrap_or(0).saturating_sub(seconds(now)) {
            0 => Ok(()),
            left => Err(Error::new(format!(
                "the site asked for a wait, with {} left",
                humantime::format_duration(Duration::from_secs(left))
            ))),
        }
    }

    /// Adds a guess to the file, with the time at which its wait ends.
    pub(super) fn add(
        mut self,
        part: Part,
        answer: &str,
        verdict: Verdict,
        wait_until: Option<SystemTime>,
    ) -> Result<(), Error> {
        let mut guess = Table::new();
        guess["part"] = value(part as i64);
        guess["answer"] = value(answer);
        guess["verdict"] = value(verdict.name());
        if let Some(time) = wait_until {
            // Rounded up, so that the wait is never cut short.
            guess["wait_until"] = value(i64::try_from(seconds(time) + 1)?);
        }
        self.file.push("guess", guess);
        self.file.save()
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::guesses::tests::guesses;

    #[test]
    fn only_a_right_answer_counts_as_accepted() {
        let guesses = guesses();
        assert_eq!(Part::BOTH.map(|part| guesses.accepted(part)), [None, Some("abc")]);
    }

    #[test]
    fn the_latest_wait_holds_until_it_ends() {
        let at = |time| guesses().check_wait(UNIX_EPOCH + Duration::from_secs(time));
        assert!(at(930).unwrap_err().to_string().contains("1m 10s left"));
        assert!(at(999).is_err());
        assert!(at(1000).is_ok());
    }
}
