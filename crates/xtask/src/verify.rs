//! `verify`: running every input that has recorded answers.

use std::io::Write;
use std::path::Path;

use itertools::Itertools;
use puzzle_io::recorded::files::{self};
use puzzle_io::recorded::solver::{self, Solved};
use puzzle_io::{Error, note, printable, write_stdout};
use tabwriter::TabWriter;

use crate::cargo;
use crate::workspace::{self, inputs_folder};

const HEADINGS: &str = "Puzzle\tInput\tPart 1\tPart 2\tParse\tSolve\tResult";

/// One line of the table: a run, or an input that could not be run.
struct Row {
    puzzle: String,
    input: String,
    outcome: Result<Solved, Error>,
}

pub(crate) fn verify(only: Option<String>) -> Result<(), Error> {
    let puzzles = match only {
        Some(puzzle) => workspace::find_crate(&puzzle).map(|_| vec![puzzle])?,
        None => workspace::subfolders("inputs")?,
    };
    let mut rows = Vec::new();
    for puzzle in &puzzles {
        rows.extend(check(puzzle)?);
    }
    if rows.is_empty() {
        return Err(
            Error::new("no answers are recorded, so nothing was checked")
                .help("store some with `just record PUZZLE`"),
        );
    }

    write_stdout(|out| {
        let mut table = TabWriter::new(out);
        writeln!(table, "{HEADINGS}\n{}", rows.iter().map(cells).join("\n"))?;
        table.flush()
    })?;
    let total = rows.len();
    let faults: Vec<Error> = rows
        .into_iter()
        .filter_map(|row| row.outcome.err())
        .collect();
    match faults.len() {
        0 => Ok(()),
        failed => {
            for fault in faults {
                fault.print();
            }
            Err(Error::new(format!("{failed} of {total} checks failed")))
        }
    }
}

/// The rows for `puzzle`, which is built only if it has something to run.
fn check(puzzle: &str) -> Result<Vec<Row>, Error> {
    let row = |input: String, outcome: Result<Solved, Error>| Row {
        puzzle: puzzle.to_owned(),
        input,
        outcome,
    };
    let name = |input: &Path| input.file_name().unwrap_or_default().display().to_string();
    let mut rows = Vec::new();
    let mut due = Vec::new();
    for input in files::inputs(&inputs_folder(puzzle))? {
        match files::runs(&input) {
            Ok(runs) if runs.is_empty() => {
                note(format_args!("{} has no answers yet", input.display()))
            }
            Ok(runs) => due.extend(runs.into_iter().map(|run| (input.clone(), run))),
            Err(fault) => rows.push(row(name(&input), Err(fault))),
        }
    }
    if !due.is_empty() {
        match cargo::build(puzzle) {
            Ok(binary) => rows.extend(due.iter().map(|(input, run)| {
                let title = [name(input)].iter().chain(&run.flags).join(" ");
                row(title, solver::check(&binary, input, run))
            })),
            Err(fault) => rows.push(row("-".to_owned(), Err(fault))),
        }
    }
    Ok(rows)
}

fn cells(row: &Row) -> String {
    let solved = row.outcome.as_ref().ok();
    let answer = |part: usize| solved?.answers[part].as_deref();
    let time = |label: &str| {
        solved?
            .stderr
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix(label))
    };
    let cells = [
        Some(row.puzzle.as_str()),
        Some(&row.input),
        answer(0),
        answer(1),
        time("Parse: "),
        time("Solve: "),
        Some(if solved.is_some() { "ok" } else { "FAILED" }),
    ];
    cells.map(|cell| printable(cell.unwrap_or("-"))).join("\t")
}
