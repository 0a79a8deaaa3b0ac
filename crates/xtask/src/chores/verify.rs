//! `verify`: running every input that has recorded answers.

use std::io::Write;
use std::path::Path;

use itertools::Itertools;
use puzzle_io::tools::files::{self, Run};
use puzzle_io::tools::is_drawing;
use puzzle_io::tools::solver::{self, Solved};
use puzzle_io::{ByPart, Error, Part, Parts, note, printable, shortened, write_stdout};
use tabwriter::TabWriter;

use crate::cargo;
use crate::workspace::{self, inputs_folder};

const HEADINGS: &str = "Puzzle\tInput\tPart 1\tPart 2\tParse\tSolve\tResult";
/// The most characters that the table shows of an answer, or of an input with its flags.
const MAX_WIDTH: usize = 60;

/// One line of the table: a run, or an input that could not be run.
#[derive(Default)]
struct Row {
    input: String,
    answers: ByPart<Option<String>>,
    /// The times to parse and to solve.
    times: [Option<String>; 2],
    fault: Option<Error>,
}

pub(crate) fn verify(only: Option<String>) -> Result<(), Error> {
    let puzzles = match only {
        Some(puzzle) => workspace::find_crate(&puzzle).map(|_| vec![puzzle])?,
        None => workspace::subfolders("inputs")?,
    };
    let (mut lines, mut faults) = (Vec::new(), Vec::new());
    for puzzle in &puzzles {
        for row in check_puzzle(puzzle)? {
            lines.push(row.line(puzzle));
            faults.extend(row.fault);
        }
    }
    if lines.is_empty() {
        return Err(Error::new("no answers are recorded, so nothing was checked")
            .help("store some with `just record PUZZLE`"));
    }

    write_stdout(|out| {
        let mut table = TabWriter::new(out);
        writeln!(table, "{HEADINGS}\n{}", lines.join("\n"))?;
        table.flush()
    })?;
    faults.iter().for_each(Error::print);
    match faults.len() {
        0 => Ok(()),
        failed => Err(Error::new(format!("{failed} of {} checks failed", lines.len()))),
    }
}

/// The rows for `puzzle`, which is built only if it has something to run.
fn check_puzzle(puzzle: &str) -> Result<Vec<Row>, Error> {
    let (mut rows, mut due) = (Vec::new(), Vec::new());
    for input in files::inputs(&inputs_folder(puzzle))? {
        match files::runs(&input) {
            Ok(runs) if runs.is_empty() => {
                note(format_args!("{} has no answers yet", input.display()))
            }
            Ok(runs) => due.extend(runs.into_iter().map(|run| (input.clone(), run))),
            Err(fault) => rows.push(Row::not_run(name(&input), fault)),
        }
    }
    if !due.is_empty() {
        match cargo::build(puzzle) {
            Ok(binary) => {
                rows.extend(due.iter().map(|(input, run)| check_run(&binary, input, run)))
            }
            Err(fault) => rows.push(Row::not_run("-".to_owned(), fault)),
        }
    }
    Ok(rows)
}

fn check_run(binary: &Path, input: &Path, run: &Run) -> Row {
    let solve = |parts| solver::solve(binary, input, &run.flags, parts);
    let parts = run.parts();
    let (solved, fault) = match solve(parts) {
        Ok(solved) => {
            let fault = solver::compare(input, run, parts, &solved).err();
            (solved, fault)
        }
        Err(crash) => {
            // A crash in one part takes the other's answer with it, so each is run again alone.
            let mut solved = Solved::default();
            if parts == Parts::Both {
                let [[one, _], [_, two]] =
                    [Parts::One, Parts::Two].map(|part| solve(part).unwrap_or_default().answers);
                solved.answers = [one, two];
            }
            (solved, Some(crash))
        }
    };
    Row {
        input: [name(input)].iter().chain(&run.flags).join(" "),
        answers: Part::BOTH.map(|part| {
            Some(answer_cell(solved.answers[part].as_deref(), run.answers[part].as_ref()?))
        }),
        times: [solved.parse, solved.solve].map(|time| Some(format!("{:.2?}", time?))),
        fault,
    }
}

/// What the table shows of the answer that was `found`, on one line.
fn answer_cell(found: Option<&str>, recorded: &str) -> String {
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

fn name(input: &Path) -> String {
    input.file_name().unwrap_or_default().display().to_string()
}

impl Row {
    fn not_run(input: String, fault: Error) -> Self {
        Self { input, fault: Some(fault), ..Self::default() }
    }

    /// The row's cells, with tabs between them.
    fn line(&self, puzzle: &str) -> String {
        let input = shortened(&self.input, MAX_WIDTH);
        let found =
            self.answers.iter().chain(&self.times).map(|cell| cell.as_deref().unwrap_or("-"));
        let result = if self.fault.is_some() { "FAILED" } else { "ok" };
        [puzzle, &input].into_iter().chain(found).chain([result]).map(printable).join("\t")
    }
}
