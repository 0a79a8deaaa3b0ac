//! The tables that `verify` prints.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;
use puzzle_io::tools::files::is_players_own;
use puzzle_io::{ByPart, Error, printable, shortened, write_stdout};

use crate::day::Day;
use crate::workspace::INPUT;

/// The most characters that a table shows of an answer, or of an input with its flags.
pub(super) const MAX_WIDTH: usize = 60;

/// Those of the times are as wide as a time such as `123.45ms`.
const HEADINGS: [&str; 7] =
    ["Puzzle", "Input", "Part 1", "Part 2", "Parse   ", "Solve   ", "Result"];

/// A run, or an input that could not be run.
#[derive(Default)]
pub(super) struct Row {
    pub(super) puzzle: String,
    /// It is empty if the puzzle does not build.
    pub(super) input: PathBuf,
    pub(super) flags: Vec<String>,
    /// What is shown for each part that has a recorded answer.
    pub(super) answers: ByPart<Option<String>>,
    pub(super) parse: Option<Duration>,
    pub(super) solve: Option<Duration>,
    pub(super) fault: Option<Error>,
}

impl Row {
    fn run(&self) -> String {
        let name = self.input.file_name().map_or("-".into(), |name| name.display().to_string());
        shortened(&[name].iter().chain(&self.flags).join(" "), MAX_WIDTH)
    }

    fn answers(&self) -> ByPart<&str> {
        self.answers.each_ref().map(|answer| answer.as_deref().unwrap_or("-"))
    }

    fn cells(&self) -> Cells {
        let [one, two] = self.answers();
        let result = if self.fault.is_some() { "FAILED" } else { "ok" };
        [&self.puzzle, &self.run(), one, two, &time(self.parse), &time(self.solve), result]
            .map(printable)
    }

    fn time(&self) -> Option<Duration> {
        Some(self.parse? + self.solve?)
    }
}

type Cells = [String; HEADINGS.len()];

/// The plain table, whose widths are settled first so that each row can be printed as it is known.
pub(super) struct Columns([usize; HEADINGS.len()]);

impl Columns {
    /// Prints the headings, with room for `rows` as they will be if all is well.
    pub(super) fn start<'a>(rows: impl Iterator<Item = &'a Row>) -> Result<Self, Error> {
        let mut widths = HEADINGS.map(str::len);
        for row in rows {
            for (width, cell) in widths.iter_mut().zip(row.cells()) {
                *width = cell.chars().count().max(*width);
            }
        }
        let columns = Self(widths);
        columns.line(HEADINGS.map(str::to_owned))?;
        Ok(columns)
    }

    pub(super) fn print(&self, row: &Row) -> Result<(), Error> {
        self.line(row.cells())
    }

    fn line(&self, cells: Cells) -> Result<(), Error> {
        let line =
            cells.iter().zip(self.0).map(|(cell, width)| format!("{cell:width$}")).join("  ");
        write_stdout(|out| writeln!(out, "{}", line.trim_end()))
    }
}

/// The rows of the player's own inputs, or all if there are none, in the calendar's order.
/// One that failed is never left out.
pub(super) fn markdown(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let has_own = rows.iter().any(|row| is_players_own(&row.input));
    let rows =
        rows.iter().filter(|row| !has_own || is_players_own(&row.input) || row.fault.is_some());
    let rows = rows.sorted_by_key(|row| row.puzzle.parse::<Day>().ok()).collect_vec();
    writeln!(out, "| Day | Part 1 | Part 2 | Time |\n|---|--:|--:|--:|")?;
    for row in &rows {
        let name = match row.puzzle.parse() {
            Ok(Day { year, day, .. }) => format!("{year} day {day}"),
            Err(_) => escaped(&row.puzzle),
        };
        let run = if row.run() == INPUT { String::new() } else { format!(", {}", row.run()) };
        let [one, two] = row.answers().map(escaped);
        let [puzzle, run] = [&row.puzzle, &run].map(|text| escaped(text));
        let time = time(row.time());
        writeln!(out, "| [{name}](crates/{puzzle}){run} | {one} | {two} | {time} |")?;
    }
    writeln!(out, "| **Total** | | | **{}** |", time(rows.iter().map(|row| row.time()).sum()))
}

pub(super) fn time(time: Option<Duration>) -> String {
    time.map_or("-".to_owned(), |time| format!("{time:.2?}"))
}

/// `text` as Markdown that shows just that text. An `_` inside a word needs no escape.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for mark in printable(text).chars() {
        let is_in_word = escaped.ends_with(char::is_alphanumeric);
        if "\\`*[]<>|&~$".contains(mark) || mark == '_' && !is_in_word {
            escaped.push('\\');
        }
        escaped.push(mark);
    }
    escaped
}
