//! Writing answer files and guess files. A change leaves the rest of the file as it was.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use puzzle_io::ledger::{Guess, Ledger, Recorded, Run, answers_path, guesses_path};
use puzzle_io::{Error, Part, note, write};
use toml_edit::{Array, Table, Value, value};

use super::stored::Stored;

/// The file that is locked while an answer file, a guess file or the README is changed.
pub(crate) const LOCK: &str = ".aoc-lock";

/// An input's ledger, open for changes. It holds a lock, so no other xtask process can change the
/// files until it is dropped.
pub(crate) struct Writer {
    pub(crate) ledger: Ledger,
    input: PathBuf,
    _lock: File,
}

impl Writer {
    pub(crate) fn open(input: &Path) -> Result<Self, Error> {
        let _lock = lock(LOCK)?;
        Ok(Self { ledger: Ledger::open(input)?, input: input.to_owned(), _lock })
    }

    /// Saves `answer` as the expected answer for `part` of `run`, replacing any old answer.
    pub(crate) fn record(&mut self, run: &Run, part: Part, answer: &str) -> Result<(), Error> {
        let mut file = self.answer_file()?;
        let runs = &self.ledger.runs;
        let mut places = runs.iter().positions(|old| run.is(&old.flags)).collect_vec();
        if places.is_empty() {
            // A new day's answer file has an empty run. Fill that run before adding another.
            let place = runs.iter().position(Recorded::is_blank).unwrap_or_else(|| {
                file.push("run", Table::new());
                runs.len()
            });
            file.run(place)["flags"] = value(Array::from_iter(&run.flags));
            places.push(place);
        }
        // If the saved answer is already equal, keep it as the player wrote it: `22` or `'22'`.
        places.retain(|&at| {
            runs.get(at).and_then(|old| old.answers[part].as_deref()) != Some(answer)
        });
        for place in places {
            let slot = &mut file.run(place)[part.key()];
            let mut new = Value::from(answer);
            if let Some(old) = slot.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *slot = new.into();
        }
        file.save()?;
        self.ledger = Ledger::open(&self.input)?;
        Ok(())
    }

    /// Removes the expected answer for `part` of `run`, and the run too if it has no other answer.
    pub(crate) fn forget(&mut self, run: &Run, part: Part) -> Result<(), Error> {
        let mut file = self.answer_file()?;
        // Go backwards, so that removing a run does not move the runs that are still to be changed.
        for (place, old) in self.ledger.runs.iter().enumerate().rev() {
            if run.is(&old.flags) && old.answers[part].is_some() {
                let is_only_answer = old.answers.iter().flatten().count() == 1;
                let keys = ["flags", part.key()];
                file.remove(place, if is_only_answer { &keys } else { &keys[1..] });
            }
        }
        file.save()?;
        self.ledger = Ledger::open(&self.input)?;
        Ok(())
    }

    fn answer_file(&self) -> Result<Stored, Error> {
        let name = self.input.file_name().unwrap_or_default().display();
        let comment =
            format!("The expected answers for {name}. `just verify` and `cargo test` check them.");
        Stored::open(answers_path(&self.input), &comment)
    }

    /// Prepares to add one guess to the guess file. It is an error if the file could not be written
    /// back without losing any of it.
    pub(crate) fn next_guess(&self) -> Result<NextGuess, Error> {
        let comment = "The answers that `just submit` has posted, and the site's responses.";
        Stored::open(guesses_path(&self.input), comment).map(NextGuess)
    }
}

/// A slot for one new guess at the end of a guess file.
pub(crate) struct NextGuess(Stored);

impl NextGuess {
    /// Saves `guess` in this slot. A second call replaces the guess of the first call.
    pub(crate) fn set(&self, guess: &Guess) -> Result<(), Error> {
        let mut table = Table::new();
        table["part"] = value(guess.part as i64);
        table["answer"] = value(&guess.answer);
        table["verdict"] = value(guess.verdict.name());
        if let Some(time) = guess.wait_until {
            table["wait_until"] = value(i64::try_from(time)?);
        }
        let mut file = self.0.clone();
        file.push("guess", table);
        file.save()
    }

    /// Removes the guess that was saved in this slot.
    pub(crate) fn clear(&self) -> Result<(), Error> {
        self.0.save()
    }
}

/// Opens and locks the file `name`. Any other process that wants the lock waits until the returned
/// file is dropped.
pub(crate) fn lock(name: &str) -> Result<File, Error> {
    let take = || -> io::Result<File> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(name)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                note("waiting for another recipe to finish");
                file.lock()?;
            }
            taken => taken?,
        }
        Ok(file)
    };
    take().map_err(|cause| write::unwritable(name.as_ref(), &cause))
}
