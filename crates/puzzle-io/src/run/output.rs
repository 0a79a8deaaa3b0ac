//! Standard output, which holds the answers and nothing else.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use itertools::Itertools;
use tinyjson::JsonValue;

use crate::answer::{Answers, Part, is_drawing, letters};
use crate::terminal::{Error, note, printable};

/// Calls `write` with a buffered standard output.
///
/// If the reader closes the pipe, as `head` does, the output ends early and this returns `Ok`.
pub fn write_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}

/// Writes one line to standard output, with any control characters made visible.
pub fn say(line: impl Display) -> Result<(), Error> {
    write_stdout(|out| writeln!(out, "{}", printable(&line.to_string())))
}

/// Prints `answer` after the name of its part. ASCII art starts on the next line, and a note says
/// which letters it spells, if they can be read.
pub(super) fn print_answer(part: Part, answer: &str) -> Result<(), Error> {
    let lead = if is_drawing(answer) { '\n' } else { ' ' };
    let lines = answer.trim_matches(['\r', '\n']).lines().map(printable).join("\n");
    write_stdout(|out| writeln!(out, "Part {part}:{lead}{lines}"))?;
    if let Some(letters) = letters(answer) {
        note(format_args!("the ASCII art spells {letters}"));
    }
    Ok(())
}

/// Prints one JSON object, with `null` for a part that has no answer.
pub(super) fn print_json(answers: &Answers) -> Result<(), Error> {
    let json = |part: Part| match &answers[part] {
        Some(Ok(value)) => JsonValue::String(value.clone()).stringify(),
        _ => JsonValue::Null.stringify(),
    };
    let [one, two] = [json(Part::One)?, json(Part::Two)?];
    write_stdout(|out| writeln!(out, r#"{{"part1":{one},"part2":{two}}}"#))
}

/// Returns an error if a part that was asked for has no answer.
pub(super) fn all_answered(answers: &Answers) -> Result<(), Error> {
    Err(Error::new(match answers {
        [Some(Err(one)), Some(Err(two))] if one == two => format!("parts 1 and 2: {one}"),
        [Some(Err(one)), Some(Err(two))] => format!("part 1: {one}; part 2: {two}"),
        [Some(Err(why)), _] => format!("part 1: {why}"),
        [_, Some(Err(why))] => format!("part 2: {why}"),
        _ => return Ok(()),
    }))
}
