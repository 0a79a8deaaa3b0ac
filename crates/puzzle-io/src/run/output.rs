//! Standard output, which holds the answers and nothing else.

use std::io::{self, BufWriter, ErrorKind, Write};

use itertools::Itertools;
use tinyjson::JsonValue;

use crate::answers::{Found, answered};
use crate::error::Error;
use crate::terminal::printable;

/// Lets `write` fill standard output, buffered. A closed pipe ends it early and is no error.
pub fn write_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}

/// Prints a line for each part that has an answer.
pub(crate) fn print_lines(answers: &Found) -> Result<(), Error> {
    write_stdout(|out| {
        answered(answers).try_for_each(|(part, value)| {
            // Some puzzles' answers are drawn in several lines.
            let is_drawn = value.trim_end().contains('\n');
            let lead = if is_drawn { '\n' } else { ' ' };
            let value = value.lines().map(printable).join("\n");
            writeln!(out, "Part {part}:{lead}{value}")
        })
    })
}

/// Prints one JSON object, with `null` for a part that has no answer.
pub(crate) fn print_json(answers: &Found) -> Result<(), Error> {
    let [one, two] = answers.each_ref().map(|part| match part {
        Some(Ok(value)) => JsonValue::String(value.clone()).stringify(),
        _ => JsonValue::Null.stringify(),
    });
    let (one, two) = (one?, two?);
    write_stdout(|out| writeln!(out, r#"{{"part1":{one},"part2":{two}}}"#))
}
