//! Standard output, which holds the answers and nothing else.

use std::io::{self, BufWriter, ErrorKind, Write};

use itertools::Itertools;
use tinyjson::JsonValue;

use super::answers::{Found, is_drawing, without_margins};
use super::part::Part;
use crate::terminal::{Error, printable};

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

/// Prints `answer` after its part's name or, if it is a drawing, under it.
pub fn print_answer(part: Part, answer: &str) -> Result<(), Error> {
    let lead = if is_drawing(answer) { '\n' } else { ' ' };
    let lines = without_margins(answer).lines().map(printable).join("\n");
    write_stdout(|out| writeln!(out, "Part {part}:{lead}{lines}"))
}

/// One JSON object, with each answer as `shown`, and `null` for a part that has none.
pub(crate) fn as_json(answers: &Found, shown: fn(&str) -> String) -> Result<String, Error> {
    let [one, two] = answers.each_ref().map(|part| match part {
        Some(Ok(value)) => JsonValue::String(shown(value)).stringify(),
        _ => JsonValue::Null.stringify(),
    });
    Ok(format!(r#"{{"part1":{},"part2":{}}}"#, one?, two?))
}
