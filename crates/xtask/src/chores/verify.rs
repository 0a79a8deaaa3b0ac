//! `verify`: solving every input whose ledger knows of an answer.

use std::path::{Path, PathBuf};

use puzzle_io::tools::{Job, Launch, Ledger, inputs};
use puzzle_io::{Error, note, write_stdout};

use crate::cargo;
use crate::rows::{self, Columns, Row};
use crate::workspace::{self, has_text, inputs_folder};

/// An input that is to be solved.
struct Check<'a> {
    puzzle: &'a str,
    binary: PathBuf,
    input: PathBuf,
    ledger: Ledger,
}

pub(crate) fn verify(chosen: Option<String>, markdown: bool, profile: &str) -> Result<(), Error> {
    let puzzles = match chosen {
        Some(chosen) => workspace::puzzle_or_year(&chosen)?,
        None => workspace::subfolders("inputs")?,
    };
    // All the building comes first, so that cargo's lines do not break up the table.
    let mut failed = Vec::new();
    let mut checks = Vec::new();
    for puzzle in &puzzles {
        match due(puzzle, profile, &mut failed) {
            Ok(due) => checks.extend(due),
            Err(fault) => failed.push(Row::failed(puzzle, Path::new(""), fault)),
        }
    }
    if checks.is_empty() && failed.is_empty() {
        return Err(Error::new("no answers are recorded, so nothing was checked")
            .help("store some with `just record`"));
    }

    let expected = checks.iter().flat_map(|it| Row::expected(it.puzzle, &it.input, &it.ledger));
    let columns = (!markdown).then(|| Columns::start(expected)).transpose()?;
    let mut rows = Vec::new();
    for row in checks.into_iter().flat_map(solve).chain(failed) {
        columns.iter().try_for_each(|columns| columns.print(row.cells()))?;
        rows.push(row);
    }
    if markdown {
        write_stdout(|out| rows::markdown(&rows, out))?;
    }
    rows.iter().flat_map(|row| &row.faults).for_each(Error::print);
    match rows.iter().filter(|row| !row.faults.is_empty()).count() {
        0 => Ok(()),
        failed => Err(Error::new(format!("{failed} of {} checks failed", rows.len()))),
    }
}

/// The checks of `puzzle`, which is built only if it has any. A damaged ledger goes among the `failed`.
fn due<'a>(puzzle: &'a str, profile: &str, failed: &mut Vec<Row>) -> Result<Vec<Check<'a>>, Error> {
    let mut checks: Vec<Check> = Vec::new();
    for input in inputs(&inputs_folder(puzzle))? {
        match Ledger::open(&input) {
            Ok(ledger) if !ledger.is_blank() => {
                let built = checks.first().map(|check| Ok(check.binary.clone()));
                let binary = built.unwrap_or_else(|| cargo::build(puzzle, profile))?;
                checks.push(Check { puzzle, binary, input, ledger });
            }
            Ok(_) if has_text(&input) => {
                note(format_args!("{} has no answers yet", input.display()))
            }
            Ok(_) => {}
            Err(fault) => failed.push(Row::failed(puzzle, &input, fault)),
        }
    }
    Ok(checks)
}

/// A row for each run of the input.
fn solve(Check { puzzle, binary, input, ledger }: Check) -> Vec<Row> {
    match Launch::new(&binary, Job::Check, &input, &[]) {
        Ok(launch) => launch.runs().map(|run| Row::solved(puzzle, &ledger, &launch, run)).collect(),
        Err(fault) => vec![Row::failed(puzzle, &input, fault)],
    }
}
