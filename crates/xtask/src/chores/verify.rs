//! `verify`: solving every input that has an expected answer or a judged guess, and checking the
//! results.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use puzzle_io::input::inputs;
use puzzle_io::launch::{Launcher, Order};
use puzzle_io::ledger::{Ledger, Run};
use puzzle_io::{Error, Parts, note, write_stdout};

use crate::output::columns::Columns;
use crate::output::rows::{self, Row};
use crate::outside::cargo::{self, Binaries};
use crate::workspace::layout::{self, has_text, inputs_folder};

/// The inputs of one puzzle that can be checked, and a failed row for each input that cannot be
/// read.
struct Due<'a> {
    puzzle: &'a str,
    inputs: Vec<(PathBuf, Ledger)>,
    failed: Vec<Row>,
}

/// An input that is ready to be solved.
struct Check<'a> {
    puzzle: &'a str,
    launcher: Launcher,
    input: PathBuf,
    ledger: Ledger,
    /// Each run that the ledger can check, with the parts that it can check.
    runs: Vec<(Run, Parts)>,
}

pub(crate) fn verify(chosen: Option<String>, markdown: bool, profile: &str) -> Result<(), Error> {
    let puzzles = match chosen {
        Some(chosen) => layout::puzzle_or_year(&chosen)?,
        None => layout::subfolders("inputs")?,
    };
    let due = puzzles.iter().map(|puzzle| Due::find(puzzle)).collect_vec();
    let to_build = due.iter().filter(|due| !due.inputs.is_empty()).map(|due| due.puzzle);
    let binaries = cargo::build_all(&to_build.collect_vec(), profile)?;
    let checks = due.into_iter().flat_map(|due| due.checks(&binaries)).collect_vec();
    if checks.is_empty() {
        return Err(Error::new("there are no expected answers, so nothing was checked")
            .help("`just record` saves the answers that your code gives now"));
    }

    let mut columns = Columns::new();
    for check in &checks {
        match check {
            Ok(check) => check.expected().for_each(|row| columns.make_room(&row)),
            Err(row) => columns.make_room(row),
        }
    }
    if !markdown {
        columns.print_headings()?;
    }
    let mut rows = Vec::new();
    for row in checks.into_iter().flat_map(|check| check.map_or_else(|row| vec![row], Check::solve))
    {
        if !markdown {
            columns.print(&row)?;
        }
        rows.push(row);
    }
    if markdown {
        write_stdout(|out| rows::markdown(&rows, out))?;
    }
    let failed = rows.iter().filter(|row| !row.faults.is_empty()).collect_vec();
    for of_puzzle in failed.chunk_by(|one, other| one.puzzle == other.puzzle) {
        note(format_args!("in {}:", of_puzzle[0].puzzle));
        of_puzzle.iter().flat_map(|row| &row.faults).for_each(Error::print);
    }
    match failed.len() {
        0 => Ok(()),
        failed => Err(Error::new(format!("{failed} of {} checks failed", rows.len()))),
    }
}

impl<'a> Due<'a> {
    fn find(puzzle: &'a str) -> Self {
        let mut due = Self { puzzle, inputs: Vec::new(), failed: Vec::new() };
        let folder = inputs_folder(puzzle);
        let inputs = inputs(&folder).unwrap_or_else(|fault| {
            due.failed.extend(folder.exists().then(|| Row::failed(puzzle, Path::new(""), fault)));
            Default::default()
        });
        for input in inputs {
            match Ledger::open(&input) {
                Ok(ledger) if !ledger.is_blank() => due.inputs.push((input, ledger)),
                Ok(_) if has_text(&input) => {
                    note(format_args!("{} has no expected answers yet", input.display()))
                }
                Ok(_) => {}
                Err(fault) => due.failed.push(Row::failed(puzzle, &input, fault)),
            }
        }
        due
    }

    /// Returns a check for each input, or a row for each failure that happened before solving.
    fn checks(self, binaries: &Binaries) -> Vec<Result<Check<'a>, Row>> {
        let puzzle = self.puzzle;
        let mut checks = self.failed.into_iter().map(Err).collect_vec();
        for (input, ledger) in self.inputs {
            let launcher = match binaries.get(puzzle) {
                Ok(binary) => Launcher::new(binary),
                Err(fault) => {
                    checks.push(Err(Row::failed(puzzle, Path::new(""), fault)));
                    break;
                }
            };
            checks.push(match launcher.known_runs(&input, &ledger) {
                Ok(runs) => Ok(Check { puzzle, launcher, input, ledger, runs }),
                Err(fault) => Err(Row::failed(puzzle, &input, fault)),
            });
        }
        checks
    }
}

impl Check<'_> {
    fn expected(&self) -> impl Iterator<Item = Row> {
        self.runs.iter().map(|(run, _)| Row::expected(self.puzzle, &self.input, &self.ledger, run))
    }

    /// Solves each run, and returns a row for each.
    fn solve(self) -> Vec<Row> {
        let row = |(run, parts): &(Run, Parts)| match self.launcher.solve(&Order::new(
            &self.input,
            run,
            *parts,
        )) {
            Ok(trial) => Row::solved(self.puzzle, &self.ledger, &trial),
            Err(fault) => Row::failed(self.puzzle, &self.input, fault),
        };
        self.runs.iter().map(row).collect()
    }
}
