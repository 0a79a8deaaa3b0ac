//! `verify`: running every input that has recorded answers.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::tools::files::{self, Run};
use puzzle_io::tools::is_drawing;
use puzzle_io::tools::solver::{self, Solved};
use puzzle_io::{Error, Part, Parts, note, shortened, write_stdout};

use super::rows::{self, Columns, MAX_WIDTH, Row};
use crate::binary::Binary;
use crate::judge::{Purpose, judge};
use crate::stored::guesses::Guesses;
use crate::workspace::{self, has_text, inputs_folder};

/// A row, and the run that is still to fill it in, unless it has already failed.
type Check<'a> = (Row, Option<(&'a Binary, Run)>);

pub(crate) fn verify(
    chosen: Option<String>,
    markdown: bool,
    profile: &'static str,
) -> Result<(), Error> {
    let puzzles = match chosen {
        Some(chosen) => workspace::puzzle_or_year(&chosen)?,
        None => workspace::subfolders("inputs")?,
    };
    let binaries = puzzles.iter().map(|puzzle| Binary::new(puzzle, profile)).collect_vec();
    // All the building comes first, so that cargo's lines do not break up the table.
    let checks = binaries.iter().flat_map(checks).collect_vec();
    if checks.is_empty() {
        return Err(Error::new("no answers are recorded, so nothing was checked")
            .help("store some with `just record PUZZLE`"));
    }

    let columns =
        (!markdown).then(|| Columns::start(checks.iter().map(|(row, _)| row))).transpose()?;
    let mut rows = Vec::new();
    for (row, due) in checks {
        let row = match due {
            Some((binary, run)) => check_run(binary, &run, row),
            None => row,
        };
        if let Some(columns) = &columns {
            columns.print(&row)?;
        }
        rows.push(row);
    }
    if markdown {
        write_stdout(|out| rows::markdown(&rows, out))?;
    }
    let faults = rows.iter().filter_map(|row| row.fault.as_ref()).collect_vec();
    faults.iter().for_each(|fault| fault.print());
    match faults.len() {
        0 => Ok(()),
        failed => Err(Error::new(format!("{failed} of {} checks failed", rows.len()))),
    }
}

/// The checks of a puzzle, which is built only if it has something to run.
fn checks(binary: &Binary) -> Vec<Check<'_>> {
    let row =
        |input: &Path| Row { puzzle: binary.puzzle.clone(), input: input.into(), ..Row::default() };
    let failed = |input: &Path, fault: Error| (Row { fault: Some(fault), ..row(input) }, None);
    let folder = inputs_folder(&binary.puzzle);
    if !folder.exists() {
        note(format_args!("there is no {}, so it has no answers yet", folder.display()));
        return Vec::new();
    }
    let inputs = match files::inputs(&folder) {
        Ok(inputs) => inputs,
        Err(fault) => return vec![failed(Path::new(""), fault)],
    };
    let mut checks = Vec::new();
    for input in inputs {
        match files::runs(&input) {
            Ok(runs) if runs.is_empty() && has_text(&input) => {
                note(format_args!("{} has no answers yet", input.display()))
            }
            Ok(runs) => checks.extend(runs.into_iter().map(|run| {
                let answers = run.answers.each_ref().map(|it| Some(answer_cell(it, it.as_ref()?)));
                (Row { flags: run.flags.clone(), answers, ..row(&input) }, Some((binary, run)))
            })),
            Err(fault) => checks.push(failed(&input, fault)),
        }
    }
    if checks.iter().any(|(_, due)| due.is_some())
        && let Err(fault) = binary.path()
    {
        checks.retain(|(_, due)| due.is_none());
        checks.push(failed(Path::new(""), fault));
    }
    checks
}

/// `row`, filled in with what comes of `run`.
fn check_run(binary: &Binary, run: &Run, row: Row) -> Row {
    let solve = |parts| binary.solve(&row.input, &run.flags, parts);
    let (solved, fault) = match solve(run.parts()) {
        Ok(solved) => {
            let fault = solver::compare(&row.input, run, run.parts(), &solved)
                .and_then(|()| judge_run(binary, &row.input, run));
            (solved, fault.err())
        }
        // A crash in one part takes the other's answer with it, so each is run again alone.
        Err(crash) if run.parts() == Parts::Both => {
            let alone = |part: Part| solve(part.into()).ok()?.answers[part].take();
            (Solved { answers: Part::BOTH.map(alone), ..Solved::default() }, Some(crash))
        }
        Err(crash) => (Solved::default(), Some(crash)),
    };
    let cell = |part: Part| Some(answer_cell(&solved.answers[part], run.answers[part].as_ref()?));
    Row { answers: Part::BOTH.map(cell), parse: solved.parse, solve: solved.solve, fault, ..row }
}

/// An error unless the answers that `run` records may stand.
fn judge_run(binary: &Binary, input: &Path, run: &Run) -> Result<(), Error> {
    let verdicts = Guesses::bearing_on(binary, input, &run.flags)?;
    for (part, answer) in Part::BOTH.into_iter().zip(&run.answers) {
        let Some(answer) = answer else { continue };
        judge(part, answer, Purpose::Check, verdicts.as_ref()).map_err(|error| {
            error.help(format!("it is recorded in {}", files::answers_path(input).display()))
        })?;
    }
    Ok(())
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
