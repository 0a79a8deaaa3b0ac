//! Running a puzzle's binary, and comparing what it says with what was recorded.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;

use super::facts::{self, Question};
use super::files::Run;
use crate::run::{ByPart, Parts, Step, is_drawing};
use crate::terminal::{Error, excerpt, shortened};

/// The most lines of a drawing, or of a solver's standard error, that an error repeats.
const MAX_LINES: usize = 30;
/// The most characters of each such line.
const MAX_WIDTH: usize = 200;

/// What a binary reported, when it did not crash or reject its input.
#[derive(Debug, Default)]
pub struct Solved {
    /// A part is `None` if it was not asked for or has no answer.
    pub answers: ByPart<Option<String>>,
    /// The time to parse.
    pub parse: Option<Duration>,
    /// The time to solve.
    pub solve: Option<Duration>,
    /// Its notes, and why any part has no answer.
    pub stderr: String,
}

/// Runs `binary` on `input` for `parts`.
pub fn solve(binary: &Path, input: &Path, flags: &[String], parts: Parts) -> Result<Solved, Error> {
    let mut command = Command::new(binary);
    command.arg(input).args(flags).args(["--json", "--time"]);
    if let Ok(part) = parts.iter().exactly_one() {
        command.args(["--part", &part.to_string()]);
    }
    let output = Question::Answers.ask(&mut command).output();
    let output =
        output.map_err(|cause| Error::new(format!("cannot run {}: {cause}", binary.display())))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    let status = output.status;

    // Status 1 with a part missing is how a binary says that the part has no answer.
    let is_partial =
        |answers: &ByPart<Option<String>>| parts.iter().any(|it| answers[it].is_none());
    match facts::answers(&stdout) {
        Some(answers) if status.success() || status.code() == Some(1) && is_partial(&answers) => {
            let [parse, solve] = [Step::Parse, Step::Solve].map(|step| facts::time(&stdout, step));
            Ok(Solved { answers, parse, solve, stderr: stderr.into_owned() })
        }
        _ => {
            let what = if status.success() { "printed no answers" } else { "failed" };
            let fault = format!("{}: the solver {what} ({status})", title(input, flags));
            Err(with_remarks(Error::new(fault), &stderr))
        }
    }
}

/// What `binary` says that `flags` come to, unless it rejects them or does not use the runner.
pub fn settings(binary: &Path, input: &Path, flags: &[String]) -> Option<Vec<String>> {
    let output = Question::Settings.ask(Command::new(binary).arg(input).args(flags)).output();
    facts::settings(&String::from_utf8_lossy(&output.ok()?.stdout))
}

/// Runs `binary` as `run` says. It is an error unless every recorded answer comes out again.
pub fn check(binary: &Path, input: &Path, run: &Run) -> Result<(), Error> {
    let parts = run.parts();
    compare(input, run, parts, &solve(binary, input, &run.flags, parts)?)
}

/// An error unless `solved` has the answers that `run` records for `parts`.
pub fn compare(input: &Path, run: &Run, parts: Parts, solved: &Solved) -> Result<(), Error> {
    let differences = parts
        .iter()
        .filter_map(|part| {
            let (found, recorded) =
                (solved.answers[part].as_deref(), run.answers[part].as_deref()?);
            (found != Some(recorded)).then_some((part, found, recorded))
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

/// `answer` as a few words of a sentence.
pub fn describe(answer: &str) -> String {
    if is_drawing(answer) {
        return format!("a drawing of {} lines", answer.lines().count());
    }
    format!("`{}`", excerpt(answer))
}

/// `error`, followed by what a solver wrote to standard error.
pub fn with_remarks(error: Error, stderr: &str) -> Error {
    quoting(error, stderr.lines().filter(|line| !line.is_empty()))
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
