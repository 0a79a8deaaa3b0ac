//! Telling the player what a chore has done, and how answers stand.

use std::fmt::Display;
use std::time::Duration;

use clap::builder::styling::AnsiColor;
use puzzle_io::terminal::write_stderr;
use puzzle_io::{Error, printable, write_stdout};

/// What a part comes to, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Right,
    Unknown,
    Wrong,
}

/// Writes `line` to standard output.
pub(crate) fn say(line: impl Display) -> Result<(), Error> {
    write_stdout(|out| writeln!(out, "{}", printable(&line.to_string())))
}

/// Writes `line` to standard error after its `mark`, in colour on a terminal.
pub(crate) fn marked(mark: Mark, line: &str) {
    let (sign, colour) = match mark {
        Mark::Right => ('✓', AnsiColor::Green),
        Mark::Unknown => ('?', AnsiColor::Yellow),
        Mark::Wrong => ('✗', AnsiColor::Red),
    };
    let style = colour.on_default();
    write_stderr(format_args!("{style}{sign} {}{style:#}", printable(line)));
}

/// A time as a table shows it.
pub(crate) fn time(time: Option<Duration>) -> String {
    time.map_or("-".to_owned(), |time| format!("{time:.2?}"))
}
