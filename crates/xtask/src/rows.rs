//! The tables that `verify` prints.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use puzzle_io::answer::{is_drawing, letters};
use puzzle_io::input::is_players_own;
use puzzle_io::launch::Launch;
use puzzle_io::ledger::{Ledger, Standing};
use puzzle_io::report::Solved;
use puzzle_io::{ByPart, Error, printable, shortened, write_stdout};

use crate::day::Day;
use crate::show::time;
use crate::workspace::INPUT;

/// The most characters that a table shows of an answer, or of an input with its flags.
const MAX_WIDTH: usize = 60;

/// Those of the times are as wide as a time such as `123.45ms`.
const HEADINGS: [&str; 7] =
    ["Puzzle", "Input", "Part 1", "Part 2", "Parse   ", "Solve   ", "Result"];

/// A run, or an input that could not be run.
#[derive(Default)]
pub(crate) struct Row {
    puzzle: String,
    /// The input's name and the flags.
    title: String,
    is_own: bool,
    /// What is shown for each part that was checked.
    answers: ByPart<Option<String>>,
    parse: Option<Duration>,
    solve: Option<Duration>,
    pub(crate) faults: Vec<Error>,
}

impl Row {
    fn new(puzzle: &str, input: &Path, flags: &[String]) -> Self {
        let name = input.file_name().map_or("-".into(), |name| name.display().to_string());
        let title = shortened(&[name].iter().chain(flags).join(" "), MAX_WIDTH);
        Self { puzzle: puzzle.to_owned(), title, is_own: is_players_own(input), ..Self::default() }
    }

    pub(crate) fn failed(puzzle: &str, input: &Path, fault: Error) -> Self {
        Self { faults: vec![fault], ..Self::new(puzzle, input, &[]) }
    }

    /// The rows that the recorded runs will have, if all is well.
    pub(crate) fn expected(puzzle: &str, input: &Path, ledger: &Ledger) -> Vec<Self> {
        let rows = ledger.runs.iter().map(|run| Self {
            answers: run.answers.each_ref().map(|answer| answer.as_deref().map(on_one_line)),
            ..Self::new(puzzle, input, &run.flags)
        });
        rows.chain([Self::new(puzzle, input, &[])]).collect()
    }

    /// The row of the parts of one `run` of a `launch`.
    pub(crate) fn solved(puzzle: &str, ledger: &Ledger, launch: &Launch, run: &[Solved]) -> Self {
        let mut row = Self::new(puzzle, &run[0].input, &run[0].run.flags);
        row.parse = run[0].parse;
        row.solve = run.iter().map(|solved| solved.solve).sum();
        for solved in run {
            row.faults.extend(launch.check(ledger, solved).err());
            let remark = match solved.standing(ledger) {
                Standing::Right => "",
                Standing::Wrong(_) => " (wrong)",
                Standing::Unknown => " (unknown)",
            };
            let cell = solved.answer().map_or("(no answer)".into(), |it| on_one_line(it) + remark);
            row.answers[solved.part] = Some(cell);
        }
        row
    }

    fn answers(&self) -> ByPart<&str> {
        self.answers.each_ref().map(|answer| answer.as_deref().unwrap_or("-"))
    }

    fn cells(&self) -> Cells {
        let [one, two] = self.answers();
        let result = if self.faults.is_empty() { "ok" } else { "FAILED" };
        [&self.puzzle, &self.title, one, two, &time(self.parse), &time(self.solve), result]
            .map(printable)
    }

    fn time(&self) -> Option<Duration> {
        Some(self.parse? + self.solve?)
    }
}

fn on_one_line(answer: &str) -> String {
    match letters(answer) {
        None if is_drawing(answer) => format!("[{} lines]", answer.lines().count()),
        letters => shortened(letters.as_deref().unwrap_or(answer), MAX_WIDTH),
    }
}

type Cells = [String; HEADINGS.len()];

/// The plain table, whose widths are settled first so that each row can be printed as it is known.
pub(crate) struct Columns([usize; HEADINGS.len()]);

impl Columns {
    /// Prints the headings, with room for `rows` as they will be if all is well.
    pub(crate) fn start(rows: impl Iterator<Item = Row>) -> Result<Self, Error> {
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

    pub(crate) fn print(&self, row: &Row) -> Result<(), Error> {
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
pub(crate) fn markdown(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let has_own = rows.iter().any(|row| row.is_own);
    let rows = rows.iter().filter(|row| !has_own || row.is_own || !row.faults.is_empty());
    let rows = rows.sorted_by_key(|row| row.puzzle.parse::<Day>().ok()).collect_vec();
    writeln!(out, "| Day | Part 1 | Part 2 | Time |\n|---|--:|--:|--:|")?;
    for row in &rows {
        let name = match row.puzzle.parse() {
            Ok(Day { year, day, .. }) => format!("{year} day {day}"),
            Err(_) => escaped(&row.puzzle),
        };
        let run = if row.title == INPUT { String::new() } else { format!(", {}", row.title) };
        let [one, two] = row.answers().map(escaped);
        let [puzzle, run] = [&row.puzzle, &run].map(|text| escaped(text));
        let time = time(row.time());
        writeln!(out, "| [{name}](crates/{puzzle}){run} | {one} | {two} | {time} |")?;
    }
    writeln!(out, "| **Total** | | | **{}** |", time(rows.iter().map(|row| row.time()).sum()))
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
