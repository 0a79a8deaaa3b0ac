//! Running a puzzle's binary, and comparing what it says with what was recorded.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use itertools::Itertools;

use super::facts::{self, Question};
use super::files::Run;
use super::process::{Reply, ask};
use crate::run::{ByPart, Parts, Step, is_drawing};
use crate::terminal::{Error, excerpt, shortened};

/// The most lines of a drawing, or of what a solver printed, that an error repeats.
const MAX_LINES: usize = 30;
/// The most characters of each such line.
const MAX_WIDTH: usize = 200;

/// What a binary reported, when it did not crash or reject its input.
#[derive(Debug, Default)]
pub struct Solved {
    /// Each in its normal form. A part is `None` if it was not asked for or has no answer.
    pub answers: ByPart<Option<String>>,
    /// The time to parse.
    pub parse: Option<Duration>,
    /// The time to solve.
    pub solve: Option<Duration>,
    /// What it printed, such as why a part has no answer.
    pub prints: String,
}

/// A command line's words, as a binary has sorted them.
#[derive(Debug, Default)]
pub struct Words {
    /// The input, if one was named.
    pub file: Option<String>,
    /// The puzzle's own flags.
    pub own: Vec<String>,
    /// The flags that every puzzle has.
    pub shared: Vec<String>,
    /// What its own flags come to, if they are valid. Two runs are the same if these are equal.
    pub settings: Option<Vec<String>>,
}

/// What a binary makes of a command line.
#[derive(Debug)]
pub enum Reading {
    /// It knows every word.
    Sorted(Words),
    /// It would only print an error, or its help.
    Rejected,
    /// It does not use the runner, and so cannot say.
    Unknown,
}

/// How `binary` reads the words that were `typed`, with the `recorded` flags that they leave standing.
pub fn read(binary: &Path, typed: &[String], recorded: &[String]) -> Result<Reading, Error> {
    let mut command = Command::new(binary);
    command.args(typed);
    let given = facts::of_words("recorded", recorded)?;
    let reply = ask(command, &title(binary, typed), Question::Flags, &given)?;
    let words = |key: &str| facts::words(&reply.facts, key);
    Ok(match (words("own"), words("shared")) {
        (Some(own), Some(shared)) => {
            let file = words("file").and_then(|mut file| file.pop());
            Reading::Sorted(Words { file, own, shared, settings: words("settings") })
        }
        _ if words("rejected").is_some() => Reading::Rejected,
        _ => Reading::Unknown,
    })
}

/// Runs `binary` on `input` for `parts`, out of the player's sight.
pub fn solve(binary: &Path, input: &Path, flags: &[String], parts: Parts) -> Result<Solved, Error> {
    let mut extra = vec!["--json", "--time"];
    match parts {
        Parts::One => extra.extend(["--part", "1"]),
        Parts::Two => extra.extend(["--part", "2"]),
        Parts::Both => {}
    }
    let Reply { status, facts, prints } = run(binary, input, flags, &extra, Question::Answers)?;

    // Status 1 with a part missing is how a binary says that the part has no answer.
    let is_partial =
        |answers: &ByPart<Option<String>>| parts.iter().any(|it| answers[it].is_none());
    // A binary that does its own printing tells no facts, but `--json` has the same form.
    match facts::answers(&facts).or_else(|| facts::answers(&prints)) {
        Some(answers) if status.success() || status.code() == Some(1) && is_partial(&answers) => {
            let [parse, solve] = [Step::Parse, Step::Solve].map(|step| facts::time(&facts, step));
            Ok(Solved { answers, parse, solve, prints })
        }
        _ => Err(failure(input, flags, status, &prints)),
    }
}

/// The time that `binary` takes to parse `input`, with no part solved.
pub fn time_parser(binary: &Path, input: &Path, flags: &[String]) -> Result<Duration, Error> {
    let reply = run(binary, input, flags, &["--time"], Question::Parse)?;
    facts::time(&reply.facts, Step::Parse)
        .ok_or_else(|| failure(input, flags, reply.status, &reply.prints))
}

/// Runs `binary` on `input` in the player's sight. It gives how that ended, and any answers.
pub fn show(
    binary: &Path,
    input: &Path,
    flags: &[String],
) -> Result<(ExitStatus, ByPart<Option<String>>), Error> {
    let reply = run(binary, input, flags, &[], Question::Shown)?;
    Ok((reply.status, facts::answers(&reply.facts).unwrap_or_default()))
}

fn run(
    binary: &Path,
    input: &Path,
    flags: &[String],
    extra: &[&str],
    question: Question,
) -> Result<Reply, Error> {
    let mut command = Command::new(binary);
    command.arg(input).args(flags).args(extra);
    ask(command, &title(input, flags), question, "")
}

fn failure(input: &Path, flags: &[String], status: ExitStatus, prints: &str) -> Error {
    let what = if status.success() { "printed no answers" } else { "failed" };
    let fault = format!("{}: the solver {what} ({status})", title(input, flags));
    with_remarks(Error::new(fault), prints)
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
            let found = solved.answers[part].as_deref();
            let recorded = run.answers[part].as_deref()?;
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
        if found.is_some_and(is_drawing) && !is_drawing(recorded) {
            error = error.help("if it draws those letters, keep it: `just record` with --replace");
        }
    }
    Err(with_remarks(error, &solved.prints))
}

/// `answer` as a few words of a sentence.
pub fn describe(answer: &str) -> String {
    if is_drawing(answer) {
        return format!("a drawing of {} lines", answer.lines().count());
    }
    format!("`{}`", excerpt(answer))
}

/// `error`, followed by what a solver printed.
pub fn with_remarks(error: Error, prints: &str) -> Error {
    quoting(error, prints.lines().filter(|line| !line.is_empty()))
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
