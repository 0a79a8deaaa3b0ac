//! A puzzle's binary, which alone knows its flags and its answers.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use puzzle_io::tools::solver::{self, Reading, Solved, Words};
use puzzle_io::{Error, Parts};

use crate::{cargo, compat};

/// It is built when it is first needed.
pub(crate) struct Binary {
    pub(crate) puzzle: String,
    profile: &'static str,
    path: OnceCell<PathBuf>,
}

impl Binary {
    pub(crate) fn new(puzzle: &str, profile: &'static str) -> Self {
        Self { puzzle: puzzle.to_owned(), profile, path: OnceCell::new() }
    }

    pub(crate) fn path(&self) -> Result<&Path, Error> {
        if let Some(path) = self.path.get() {
            return Ok(path);
        }
        let path = cargo::build(&self.puzzle, self.profile)?;
        Ok(self.path.get_or_init(|| path))
    }

    /// The words that were `typed`, sorted, with the `recorded` flags that they leave standing.
    /// If the binary rejects them, or they ask for its help, it says so and the chore ends as it does.
    pub(crate) fn read(&self, typed: &[String], recorded: &[String]) -> Result<Words, Error> {
        if typed.is_empty() {
            return Ok(Words { own: recorded.to_vec(), ..Words::default() });
        }
        match solver::read(self.path()?, typed, recorded)? {
            Reading::Sorted(words) => Ok(words),
            Reading::Unknown => Ok(compat::sort(typed, recorded)),
            Reading::Rejected => {
                process::exit(Command::new(self.path()?).args(typed).status()?.code().unwrap_or(1))
            }
        }
    }

    /// Whether two lists of flags come to the same values.
    pub(crate) fn is_same_run(&self, one: &[String], other: &[String]) -> Result<bool, Error> {
        if one == other {
            return Ok(true);
        }
        let settings = self.settings(one)?;
        Ok(settings.is_some() && settings == self.settings(other)?)
    }

    fn settings(&self, flags: &[String]) -> Result<Option<Vec<String>>, Error> {
        Ok(match solver::read(self.path()?, &[], flags)? {
            Reading::Sorted(words) => words.settings,
            Reading::Rejected | Reading::Unknown => compat::sort(&[], flags).settings,
        })
    }

    pub(crate) fn solve(
        &self,
        input: &Path,
        flags: &[String],
        parts: Parts,
    ) -> Result<Solved, Error> {
        solver::solve(self.path()?, input, flags, parts)
    }
}
