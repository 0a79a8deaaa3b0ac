//! Judging whether an answer is right, from an input's answer file and guess file.
//!
//! An answer that adventofcode.com accepted takes priority over an expected answer. An expected
//! answer is ignored if the site's response to a guess rules it out. The site's responses apply
//! only to the run with the default flags.

mod answer_file;
mod guess_record;
mod source;
mod standing;
#[cfg(test)]
mod tests;

use std::path::Path;

use itertools::Itertools;

use crate::answer::{Part, is_same};
use crate::terminal::{Error, excerpt};
pub use answer_file::{Recorded, answers_path, has_short_run};
pub use guess_record::{Guess, Verdict, guesses_path};
use source::Source;
pub use source::{MAX_BYTES, VERSION, read_text};
pub use standing::{Mismatch, Reason, Standing, describe};

/// One way to run a day on an input: a choice of values for the day's own flags.
///
/// For example, `--min-saving 50` and `--min-saving 100` are two runs of the same input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// The arguments that set those values.
    pub flags: Vec<String>,
    /// The lists of flags that set the same values, which only the day can work out. They come from
    /// the answer file. The empty list is included if the values are the defaults.
    pub synonyms: Vec<Vec<String>>,
}

impl Run {
    /// Whether `flags` mean this run.
    pub fn is(&self, flags: &[String]) -> bool {
        self.flags == flags || self.synonyms.iter().any(|synonym| synonym == flags)
    }

    /// The file name of `input`, followed by this run's flags.
    pub fn title(&self, input: &Path) -> String {
        let name = input.file_name().unwrap_or_default().display().to_string();
        [&name].into_iter().chain(&self.flags).map(|word| excerpt(word)).join(" ")
    }
}

/// Everything that is saved about the answers to one input: the expected answers in its answer
/// file, and the submitted answers in its guess file.
#[derive(Debug, Default)]
pub struct Ledger {
    /// The runs of its answer file, in order.
    pub runs: Vec<Recorded>,
    /// Every answer that was submitted, in order.
    pub guesses: Vec<Guess>,
}

impl Ledger {
    /// Reads the answer file and the guess file of `input`. Either file may be missing. It is an
    /// error if there are expected answers but `input` does not exist.
    pub fn open(input: &Path) -> Result<Self, Error> {
        let runs = Source::read(answers_path(input))?.map(answer_file::parse).transpose()?;
        let guesses = Source::read(guesses_path(input))?.map(guess_record::parse).transpose()?;
        let ledger = Self { runs: runs.unwrap_or_default(), guesses: guesses.unwrap_or_default() };
        if Part::BOTH.into_iter().any(|part| ledger.records(part)) && !input.exists() {
            let answers = answers_path(input);
            return Err(Error::new(format!("{} has no input", answers.display())).help(format!(
                "restore {}, or delete {}",
                input.display(),
                answers.display()
            )));
        }
        Ok(ledger)
    }

    /// Judges the `answer` to `part` of `run`. The answer must be in its normal form, or `None` if
    /// the part returned no answer.
    pub fn judge(&self, run: &Run, part: Part, answer: Option<&str>) -> Standing {
        let wrong = |reason: Reason| {
            Standing::Wrong(Mismatch { part, found: answer.map(str::to_owned), reason })
        };
        let is_found = |expected: &str| answer.is_some_and(|answer| is_same(answer, expected));

        let accepted = self.accepted(part).filter(|_| run.is(&[]));
        if accepted.is_some_and(|guess| is_found(&guess.answer)) {
            return Standing::Right;
        }
        if let Some(guess) = answer.and_then(|answer| self.ruling(run, part, answer)) {
            return wrong(Reason::RuledOut(guess.clone()));
        }
        let recorded = self.recorded(run, part).collect_vec();
        let is_expected = |old: &&str| self.ruling(run, part, old).is_none();
        let expected = recorded.iter().copied().filter(is_expected).collect_vec();
        if let Some(other) = expected.iter().copied().find(|old| !is_found(old)) {
            return wrong(Reason::NotRecorded(other.to_owned()));
        }
        if !expected.is_empty() {
            return Standing::Right;
        }
        // The player may have won the star without this code. So a part is not wrong if it has
        // neither an answer nor an expected answer.
        let was_ever_solved = answer.is_some() || !recorded.is_empty();
        match accepted {
            Some(guess) if was_ever_solved => wrong(Reason::NotAccepted(guess.clone())),
            _ => Standing::Unknown,
        }
    }

    /// Whether `part` of `run` can be checked: it has an expected answer, or a guess that the site
    /// has judged.
    pub fn knows(&self, run: &Run, part: Part) -> bool {
        self.recorded(run, part).next().is_some() || self.verdicts(run, part).next().is_some()
    }

    /// Whether there is nothing to check: the ledger [knows](Self::knows) no part of any run.
    pub fn is_blank(&self) -> bool {
        !Part::BOTH.into_iter().any(|part| self.records(part) || self.knows(&Run::default(), part))
    }

    /// Whether any run has an answer to `part` in the answer file.
    pub fn records(&self, part: Part) -> bool {
        self.runs.iter().any(|run| run.answers[part].is_some())
    }

    /// The answers in the answer file for `part` of `run`, including any that a guess rules out.
    pub fn recorded(&self, run: &Run, part: Part) -> impl Iterator<Item = &str> {
        let runs = self.runs.iter().filter(|recorded| run.is(&recorded.flags));
        runs.filter_map(move |recorded| recorded.answers[part].as_deref())
    }

    /// The guess that won the star of `part`.
    pub fn accepted(&self, part: Part) -> Option<&Guess> {
        self.guesses.iter().find(|guess| guess.part == part && guess.verdict == Verdict::Right)
    }

    /// How many parts have an accepted answer.
    pub fn stars(&self) -> usize {
        Part::BOTH.into_iter().filter_map(|part| self.accepted(part)).count()
    }

    /// Finds a guess that proves `answer` wrong. If the part has an accepted guess, only that guess
    /// is considered.
    fn ruling(&self, run: &Run, part: Part, answer: &str) -> Option<&Guess> {
        let accepted = self.accepted(part).is_some();
        self.verdicts(run, part)
            .filter(|guess| !accepted || guess.verdict == Verdict::Right)
            .find(|guess| guess.rules_out(answer))
    }

    /// The guesses for `part` that the site has judged. There are none unless `run` has the default
    /// flags.
    fn verdicts(&self, run: &Run, part: Part) -> impl Iterator<Item = &Guess> {
        use Verdict::{Right, TooHigh, TooLow, Wrong};
        let is_default = run.is(&[]);
        self.guesses.iter().filter(move |guess| {
            is_default
                && guess.part == part
                && [Right, Wrong, TooHigh, TooLow].contains(&guess.verdict)
        })
    }
}
