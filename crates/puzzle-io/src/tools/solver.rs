//! Running a puzzle's binary, and comparing what it says with what was recorded.

use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use tinyjson::JsonValue;

use super::files::Run;
use crate::answers::Parts;
use crate::error::Error;
use crate::terminal::{excerpt, shortened};

/// The most lines of a drawing, or of a solver's standard error, that an error repeats.
const MAX_LINES: usize = 30;
/// The most characters of each such line.
const MAX_WIDTH: usize = 200;
/// How each line that `--time` writes begins.
const TIMES: [&str; 4] = ["Parse: ", "Solve: ", "  part 1: ", "  part 2: "];

/// What a binary reported, when it did not crash or reject its input.
#[derive(Debug, Default)]
pub struct Solved {
    /// Parts one and two. A part is `None` if it was not asked for or has no answer.
    pub answers: [Option<String>; 2],
    /// Its notes, its times, and why any part has no answer.
    pub stderr: String,
}

/// Runs `binary` on `input` for `parts`.
pub fn solve(binary: &Path, input: &Path, flags: &[String], parts: Parts) -> Result<Solved, Error> {
    let only: &[&str] = match parts {
        Parts::One => &["--part", "1"],
        Parts::Two => &["--part", "2"],
        Parts::Both => &[],
    };
    let output = Command::new(binary)
        .arg(input)
        .args(flags)
        .args(only)
        .args(["--json", "--time"])
        .output()
        .map_err(|cause| Error::new(format!("cannot run {}: {cause}", binary.display())))?;
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    let status = output.status;

    // Status 1 with a part missing is how a binary says that the part has no answer.
    let is_partial = |[one, two]: &[Option<String>; 2]| {
        parts.has_one() && one.is_none() || parts.has_two() && two.is_none()
    };
    match answers_in(&String::from_utf8_lossy(&output.stdout)) {
        Some(answers) if status.success() || status.code() == Some(1) && is_partial(&answers) => {
            Ok(Solved { answers, stderr })
        }
        _ => {
            let what = if status.success() { "printed no answers" } else { "failed" };
            let fault = format!("{}: the solver {what} ({status})", title(input, flags));
            Err(with_remarks(Error::new(fault), &stderr))
        }
    }
}

/// The answers that `--json` printed, whatever the solver itself printed before or after them.
fn answers_in(stdout: &str) -> Option<[Option<String>; 2]> {
    // This opening cannot occur inside an answer, where JSON escapes the quotes.
    let start = stdout.rfind(r#"{"part1":"#)?;
    let JsonValue::Object(mut json) = stdout[start..].lines().next()?.parse().ok()? else {
        return None;
    };
    Some(["part1", "part2"].map(|part| json.remove(part)?.try_into().ok()))
}

/// The parts for which `run` has answers.
pub fn recorded_parts(run: &Run) -> Parts {
    match run.answers() {
        [Some(_), None] => Parts::One,
        [None, Some(_)] => Parts::Two,
        _ => Parts::Both,
    }
}

/// Runs `binary` as `run` says. It is an error unless every recorded answer comes out again.
pub fn check(binary: &Path, input: &Path, run: &Run) -> Result<(), Error> {
    let parts = recorded_parts(run);
    compare(input, run, parts, &solve(binary, input, &run.flags, parts)?)
}

/// An error unless `solved` has the answers that `run` records for `parts`.
pub fn compare(input: &Path, run: &Run, parts: Parts, solved: &Solved) -> Result<(), Error> {
    let is_wanted = [parts.has_one(), parts.has_two()];
    let differences = (0..2)
        .filter(|&index| is_wanted[index])
        .filter_map(|index| {
            let (found, recorded) = (solved.answers[index].as_deref(), run.answers()[index]?);
            (found != Some(recorded)).then_some((index + 1, found, recorded))
        })
        .collect_vec();
    if differences.is_empty() {
        return Ok(());
    }

    let mut sentences = differences.iter().map(|&(part, found, recorded)| {
        let found = found.map_or("no answer".into(), describe);
        format!("part {part} gave {found}, but {} is recorded", describe(recorded))
    });
    let mut error = Error::new(format!("{}: {}", title(input, &run.flags), sentences.join("; ")));
    for (part, found, recorded) in differences {
        for (verb, answer) in [("gave", found), ("is recorded as", Some(recorded))] {
            if let Some(drawing) = answer.filter(|answer| is_drawing(answer)) {
                error = quoting(error.help(format!("part {part} {verb}:")), drawing.lines());
            }
        }
    }
    Err(with_remarks(error, &solved.stderr))
}

/// Whether `answer` has several lines, as the answers that spell letters do.
pub fn is_drawing(answer: &str) -> bool {
    answer.trim().contains('\n')
}

/// `answer` as a few words of a sentence.
pub fn describe(answer: &str) -> String {
    if is_drawing(answer) {
        return format!("a drawing of {} lines", answer.lines().count());
    }
    format!("`{}`", excerpt(answer))
}

/// `error`, followed by what a solver wrote to standard error.
///
/// Its times are left out, and so are its own notes on the answer file, which would say it twice.
pub fn with_remarks(error: Error, stderr: &str) -> Error {
    let is_routine = |line: &str| {
        TIMES.iter().any(|label| line.starts_with(label))
            || line.starts_with("note: ") && line.contains(".answers.toml")
    };
    let remarks = stderr.lines().filter(|line| !line.is_empty() && !is_routine(line));
    quoting(error, remarks)
}

/// `error`, followed by `lines`. If they are many, it keeps both ends.
pub fn quoting<'a>(error: Error, lines: impl Iterator<Item = &'a str>) -> Error {
    let mut lines = lines.collect_vec();
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["…"]);
    }
    lines
        .into_iter()
        .fold(error, |error, line| error.help(format_args!("> {}", shortened(line, MAX_WIDTH))))
}

fn title(input: &Path, flags: &[String]) -> String {
    let flags = flags.iter().map(|flag| excerpt(flag));
    [input.display().to_string()].into_iter().chain(flags).join(" ")
}
