//! `verify`: running every input that has recorded answers.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::tools::files::{self, Run};
use puzzle_io::tools::is_drawing;
use puzzle_io::tools::solver::{self, Solved};
use puzzle_io::{Error, Part, Parts, note, shortened, write_stdout};

use super::table::{self, MAX_WIDTH, Row};
use crate::arguments::Verification;
use crate::cargo;
use crate::workspace::{self, inputs_folder};

pub(crate) fn verify(request: &Verification) -> Result<(), Error> {
    let puzzles = match &request.puzzle {
        Some(chosen) => workspace::puzzle_or_year(chosen)?,
        None => workspace::subfolders("inputs")?,
    };
    let profile = if request.release { cargo::RELEASE } else { cargo::DEV };
    let rows: Vec<Row> =
        puzzles.iter().map(|puzzle| check_puzzle(puzzle, profile)).flatten_ok().try_collect()?;
    if rows.is_empty() {
        return Err(Error::new("no answers are recorded, so nothing was checked")
            .help("store some with `just record PUZZLE`"));
    }

    let table = if request.markdown { table::markdown } else { table::plain };
    write_stdout(|out| table(&rows, out))?;
    let faults = rows.iter().filter_map(|row| row.fault.as_ref()).collect_vec();
    faults.iter().for_each(|fault| fault.print());
    match faults.len() {
        0 => Ok(()),
        failed => Err(Error::new(format!("{failed} of {} checks failed", rows.len()))),
    }
}

/// The rows for `puzzle`, which is built only if it has something to run.
fn check_puzzle(puzzle: &str, profile: &str) -> Result<Vec<Row>, Error> {
    let row = |input: &Path| Row { puzzle: puzzle.into(), input: input.into(), ..Row::default() };
    let (mut rows, mut due) = (Vec::new(), Vec::new());
    for input in files::inputs(&inputs_folder(puzzle))? {
        match files::runs(&input) {
            Ok(runs) if runs.is_empty() => {
                note(format_args!("{} has no answers yet", input.display()))
            }
            Ok(runs) => due.extend(runs.into_iter().map(|run| (input.clone(), run))),
            Err(fault) => rows.push(Row { fault: Some(fault), ..row(&input) }),
        }
    }
    if !due.is_empty() {
        match cargo::build(puzzle, profile) {
            Ok(binary) => rows
                .extend(due.into_iter().map(|(input, run)| check_run(&binary, run, row(&input)))),
            Err(fault) => rows.push(Row { fault: Some(fault), ..row(Path::new("")) }),
        }
    }
    Ok(rows)
}

/// `row`, filled in with what comes of `run`.
fn check_run(binary: &Path, run: Run, row: Row) -> Row {
    let solve = |parts| solver::solve(binary, &row.input, &run.flags, parts);
    let (solved, fault) = match solve(run.parts()) {
        Ok(solved) => {
            let fault = solver::compare(&row.input, &run, run.parts(), &solved).err();
            (solved, fault)
        }
        // A crash in one part takes the other's answer with it, so each is run again alone.
        Err(crash) if run.parts() == Parts::Both => {
            let alone = |part: Part| solve(part.into()).ok()?.answers[part].take();
            (Solved { answers: Part::BOTH.map(alone), ..Solved::default() }, Some(crash))
        }
        Err(crash) => (Solved::default(), Some(crash)),
    };
    let cell = |part: Part| Some(answer_cell(&solved.answers[part], run.answers[part].as_ref()?));
    let answers = Part::BOTH.map(cell);
    Row { flags: run.flags, answers, parse: solved.parse, solve: solved.solve, fault, ..row }
}

/// What a table shows of the answer that was `found`, on one line.
fn answer_cell(found: &Option<String>, recorded: &str) -> String {
    let Some(found) = found else {
        return "(no answer)".to_owned();
    };
    let mark = if found == recorded { "" } else { " (wrong)" };
    if is_drawing(found) {
        format!("[{} lines]{mark}", found.lines().count())
    } else {
        format!("{}{mark}", shortened(found, MAX_WIDTH))
    }
}
