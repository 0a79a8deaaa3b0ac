//! The one way in which a tool runs a puzzle's binary: once for an input, with one report back.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::answer::{Part, is_drawing};
use crate::ledger::{Ledger, Standing};
use crate::report::job::{Job, PATIENCE, STOPPED};
use crate::report::{self, Ending, Solved};
use crate::terminal::{Error, note, shortened};

/// How many bytes are kept from each end of what a binary prints.
const KEPT: usize = 32 << 10;
/// The most lines of a drawing, or of what a binary printed, that are quoted.
const MAX_LINES: usize = 30;
/// The most characters of each such line.
const MAX_WIDTH: usize = 200;

/// What came of running a binary.
pub struct Launch {
    /// How it ended.
    pub status: ExitStatus,
    /// Each part of each run that it set out to solve, with the parts of a run side by side.
    pub solved: Vec<Solved>,
    /// Both ends of its standard output and error, unless those went to the player.
    prints: String,
}

impl Launch {
    /// Has `binary` do `job` on `input`, or on the file beside it that `words` name.
    pub fn new(binary: &Path, job: Job, input: &Path, words: &[String]) -> Result<Self, Error> {
        let report = NamedTempFile::new()?.into_temp_path();
        let mut command = Command::new(binary);
        job.ask(command.args(words), input, &report);
        let ended = match job.is_in_sight() {
            true => command.status().map(|status| (status, String::new())),
            false => noting_delay(input, || out_of_sight(command)),
        };
        let (status, prints) = ended
            .map_err(|cause| Error::new(format!("cannot run {}: {cause}", binary.display())))?;
        let launch = Self { status, solved: report::read(&fs::read(&report)?), prints };
        // In sight, the binary has said why it solved nothing.
        if launch.solved.is_empty() && !job.is_in_sight() {
            return Err(launch.failure(&input.display().to_string()));
        }
        Ok(launch)
    }

    /// The median time of `part`, unless that is unsolved, or else of the parser.
    /// An answer that the `ledger` finds wrong is an error.
    pub fn time(
        binary: &Path,
        part: Option<Part>,
        input: &Path,
        words: &[String],
        ledger: &Ledger,
    ) -> Result<Option<Duration>, Error> {
        let only = [format!("--part={}", part.unwrap_or(Part::One))];
        let job = if part.is_some() { Job::Solve } else { Job::Parse };
        let launch = Self::new(binary, job, input, &[words, &only].concat())?;
        let solved = &launch.solved[0];
        if part.is_none() {
            return launch.check(&Ledger::default(), solved).map(|()| solved.parse);
        }
        launch.check(ledger, solved).map(|()| solved.answer().and(solved.solve))
    }

    /// The parts of each run.
    pub fn runs(&self) -> impl Iterator<Item = &[Solved]> {
        self.solved.chunk_by(|one, other| one.run == other.run)
    }

    /// Whether it ran out of time on a part with no known answer.
    pub fn was_stopped(&self) -> bool {
        self.status.code() == Some(STOPPED.into())
    }

    /// An error if the `ledger` finds `solved` wrong, or it did not finish.
    pub fn check(&self, ledger: &Ledger, solved: &Solved) -> Result<(), Error> {
        let title = solved.title();
        match solved.standing(ledger) {
            Standing::Wrong(why) => {
                let lines = drawings(ledger, solved).into_iter().chain(self.printed());
                Err(lines.fold(Error::new(format!("{title}: {why}")), Error::help))
            }
            _ if solved.ending == Ending::Unfinished => Err(self.failure(&title)),
            _ => Ok(()),
        }
    }

    /// What the binary printed, as lines to show.
    pub fn printed(&self) -> Vec<String> {
        quoted(&self.prints)
    }

    fn failure(&self, title: &str) -> Error {
        let error = Error::new(format!("{title}: the solver did not finish ({})", self.status));
        self.printed().into_iter().fold(error, Error::help)
    }
}

/// Lines that show the answer of `solved` and those that are recorded, where they are drawings.
pub fn drawings(ledger: &Ledger, solved: &Solved) -> Vec<String> {
    let found = solved.answer().map(|answer| ("gave", answer));
    let recorded = ledger.recorded(&solved.run, solved.part).map(|old| ("is recorded as", old));
    let mut lines = Vec::new();
    for (verb, drawing) in found.into_iter().chain(recorded).filter(|(_, it)| is_drawing(it)) {
        lines.push(format!("part {} {verb}:", solved.part));
        lines.extend(quoted(drawing));
    }
    lines
}

/// The lines of `text`, each marked as a quotation. If they are many, it keeps both ends.
fn quoted(text: &str) -> Vec<String> {
    let mut lines = text.lines().filter(|line| !line.is_empty()).collect_vec();
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["…"]);
    }
    lines.into_iter().map(|line| format!("> {}", shortened(line, MAX_WIDTH))).collect()
}

/// How `binary` ends, and both ends of what it prints.
fn out_of_sight(mut binary: Command) -> io::Result<(ExitStatus, String)> {
    let (mut reader, writer) = io::pipe()?;
    // A backtrace would push the last prints out of the few lines that are shown.
    binary.env("RUST_BACKTRACE", "0");
    let mut child =
        binary.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds the pipe open, and reading ends only once nothing does.
    drop(binary);
    let mut prints = Ends::default();
    io::copy(&mut reader, &mut prints)?;
    Ok((child.wait()?, String::from_utf8_lossy(&prints.0).into_owned()))
}

/// The value of `work`, with a note if it outlasts the time at which an example may be stopped.
fn noting_delay<T>(input: &Path, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        // A thread that cannot start costs only the note.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if done.recv_timeout(PATIENCE + Duration::from_secs(1))
                == Err(RecvTimeoutError::Timeout)
            {
                note(format_args!("still running {}", input.display()));
            }
        });
        work()
    })
}

/// The first and last [`KEPT`] bytes that were written.
#[derive(Default)]
struct Ends(Vec<u8>);

impl Write for Ends {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.extend_from_slice(bytes);
        if self.0.len() > 2 * KEPT {
            self.0.drain(KEPT..self.0.len() - KEPT);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_ends_of_long_output_are_held() {
        let mut ends = Ends::default();
        for line in 0..100_000 {
            ends.write_all(format!("{line}\n").as_bytes()).unwrap();
        }
        assert_eq!(ends.0.len(), 2 * KEPT);
        assert!(ends.0.starts_with(b"0\n1\n") && ends.0.ends_with(b"\n99998\n99999\n"));
    }
}
