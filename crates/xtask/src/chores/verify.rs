//! `verify`: solving every input whose ledger knows of an answer.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use puzzle_io::input::inputs;
use puzzle_io::launch::Launch;
use puzzle_io::ledger::Ledger;
use puzzle_io::report::Job;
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
    let checks = puzzles.iter().flat_map(|puzzle| checks(puzzle, profile)).collect_vec();
    if checks.is_empty() {
        return Err(Error::new("no answers are recorded, so nothing was checked")
            .help("store some with `just record`"));
    }

    let expected =
        checks.iter().flatten().flat_map(|it| Row::expected(it.puzzle, &it.input, &it.ledger));
    let columns = (!markdown).then(|| Columns::start(expected)).transpose()?;
    let mut rows = Vec::new();
    for row in checks.into_iter().flat_map(|check| check.map_or_else(|row| vec![*row], solve)) {
        if let Some(columns) = &columns {
            columns.print(&row)?;
        }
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

/// The checks of `puzzle`, or rows for those that have already failed. It is built only if it has any.
fn checks<'a>(puzzle: &'a str, profile: &str) -> Vec<Result<Check<'a>, Box<Row>>> {
    let failed = |input: &Path, fault: Error| Err(Box::new(Row::failed(puzzle, input, fault)));
    let folder = inputs_folder(puzzle);
    let inputs = match inputs(&folder) {
        Ok(inputs) => inputs,
        Err(_) if !folder.exists() => Default::default(),
        Err(fault) => return vec![failed(Path::new(""), fault)],
    };
    let mut checks = Vec::new();
    let mut due = Vec::new();
    for input in inputs {
        match Ledger::open(&input) {
            Ok(ledger) if !ledger.is_blank() => due.push((input, ledger)),
            Ok(_) if has_text(&input) => {
                note(format_args!("{} has no answers yet", input.display()))
            }
            Ok(_) => {}
            Err(fault) => checks.push(failed(&input, fault)),
        }
    }
    if due.is_empty() {
        return checks;
    }
    match cargo::build(puzzle, profile) {
        Ok(binary) => checks
            .extend(due.into_iter().map(|(input, ledger)| {
                Ok(Check { puzzle, binary: binary.clone(), input, ledger })
            })),
        Err(fault) => checks.push(failed(Path::new(""), fault)),
    }
    checks
}

/// A row for each run of the input.
fn solve(Check { puzzle, binary, input, ledger }: Check) -> Vec<Row> {
    match Launch::new(&binary, Job::Check, &input, &[]) {
        Ok(launch) => launch.runs().map(|run| Row::solved(puzzle, &ledger, &launch, run)).collect(),
        Err(fault) => vec![Row::failed(puzzle, &input, fault)],
    }
}
