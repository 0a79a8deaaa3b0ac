//! The one way in which a tool runs a puzzle's binary.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, UNIX_EPOCH};
use std::{env, thread};

use super::facts::Question;
use crate::terminal::{Error, note};

/// How long a binary may run out of sight before the player is told of it.
const PATIENCE: Duration = Duration::from_secs(3);
/// How many bytes are kept from each end of what a binary prints.
const KEPT: usize = 32 << 10;

/// What came of running a binary.
pub(super) struct Reply {
    pub(super) status: ExitStatus,
    pub(super) facts: String,
    /// Both ends of its standard output and error, unless those went to the player.
    pub(super) prints: String,
}

/// Runs `binary`, which notes call `title`, with a `question` and the facts that are `given`.
pub(super) fn ask(
    mut binary: Command,
    title: &str,
    question: Question,
    given: &str,
) -> Result<Reply, Error> {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let run = RUNS.fetch_add(1, Ordering::Relaxed);
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let path = env::temp_dir().join(format!("puzzle-io-{now}-{}-{run}", process::id()));
    File::create_new(&path)
        .and_then(|mut file| writeln!(file, "{given}"))
        .map_err(|cause| super::write::unwritable(&path, &cause))?;

    question.ask(&mut binary, &path);
    let program = binary.get_program().display().to_string();
    let ended = match question {
        Question::Shown => binary.status().map(|status| (status, String::new())),
        _ => noting_delay(title, || out_of_sight(binary)),
    };
    let facts = fs::read_to_string(&path);
    let _ = fs::remove_file(&path);
    let (status, prints) =
        ended.map_err(|cause| Error::new(format!("cannot run {program}: {cause}")))?;
    Ok(Reply { status, facts: facts?, prints })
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

/// The value of `work`, with a note if it is slow to come.
fn noting_delay<T>(title: &str, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        // A thread that cannot start costs only the note.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                note(format_args!("still running {title}"));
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
