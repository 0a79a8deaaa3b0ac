//! Telling the player what a chore has done.

use std::fmt::Display;

use puzzle_io::{Error, printable, write_stdout};

/// Prints one line of news.
pub(crate) fn say(line: impl Display) -> Result<(), Error> {
    write_stdout(|out| writeln!(out, "{}", printable(&line.to_string())))
}
