//! Telling the player what a chore has done.

use std::fmt::Display;

use puzzle_io::recorded::solver::is_drawing;
use puzzle_io::{Error, printable, write_stdout};

/// Prints one line of news.
pub(crate) fn say(line: impl Display) -> Result<(), Error> {
    write_stdout(|out| writeln!(out, "{}", printable(&line.to_string())))
}

/// Prints a part's answer as its binary would: a drawing starts on a line of its own.
pub(crate) fn say_answer(part: u8, answer: &str) -> Result<(), Error> {
    if !is_drawing(answer) {
        return say(format_args!("Part {part}: {answer}"));
    }
    say(format_args!("Part {part}:"))?;
    answer.lines().try_for_each(say)
}
