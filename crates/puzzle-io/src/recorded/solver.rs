//! Running a puzzle's binary, and comparing what it says with what was recorded.

use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use serde::Deserialize;

use super::files::Run;
use crate::{Error, Parts};

/// What a binary reported, when it did not crash or reject its input.
#[derive(Debug)]
pub struct Solved {
    /// Parts one and two. A part is `None` if it was not asked for or has no answer.
    pub answers: [Option<String>; 2],
    /// Its notes, its times, and why any part has no answer.
    pub stderr: String,
}

#[derive(Deserialize)]
struct Json {
    part1: Option<String>,
    part2: Option<String>,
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

    // A solver that is being debugged may print lines of its own above the answers.
    let stdout = String::from_utf8_lossy(&output.stdout);
    let last = stdout.lines().next_back().unwrap_or_default();
    let answers: Option<[Option<String>; 2]> = serde_json::from_str(last)
        .ok()
        .map(|Json { part1, part2 }| [part1, part2]);
    // Status 1 with a part missing is how a binary says that the part has no answer.
    let is_partial = |[one, two]: &[Option<String>; 2]| {
        parts.has_one() && one.is_none() || parts.has_two() && two.is_none()
    };
    match answers {
        Some(answers) if status.code() == Some(i32::from(is_partial(&answers))) => {
            Ok(Solved { answers, stderr })
        }
        _ => {
            let fault = format!("{}: the solver failed ({status})", title(input, flags));
            Err(with_remarks(Error::new(fault), &stderr))
        }
    }
}

/// Runs `binary` as `run` says. It is an error unless every recorded answer comes out again.
pub fn check(binary: &Path, input: &Path, run: &Run) -> Result<Solved, Error> {
    let parts = match run.answers() {
        [Some(_), None] => Parts::One,
        [None, Some(_)] => Parts::Two,
        _ => Parts::Both,
    };
    let solved = solve(binary, input, &run.flags, parts)?;
    let differences = (run.answers().into_iter().zip(&solved.answers).zip(1..))
        .filter_map(|((recorded, found), part): (_, u8)| {
            let (recorded, found): (&str, Option<&str>) = (recorded?, found.as_deref());
            let shown = found.map_or("no answer".into(), |found| format!("`{found}`"));
            (found != Some(recorded))
                .then(|| format!("part {part} gave {shown}, but `{recorded}` is recorded"))
        })
        .join("; ");
    if differences.is_empty() {
        return Ok(solved);
    }
    let fault = format!("{}: {differences}", title(input, &run.flags));
    Err(with_remarks(Error::new(fault), &solved.stderr))
}

/// `error`, followed by what a solver wrote to standard error, less its times.
pub fn with_remarks(error: Error, stderr: &str) -> Error {
    let is_time = |line: &str| line.starts_with("Parse: ") || line.starts_with("Solve: ");
    (stderr.lines())
        .filter(|line| !line.is_empty() && !is_time(line))
        .fold(error, |error, line| error.help(format_args!("> {line}")))
}

fn title(input: &Path, flags: &[String]) -> String {
    [input.display().to_string()].iter().chain(flags).join(" ")
}
