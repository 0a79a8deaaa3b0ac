//! The rows that `verify` prints, and its table in Markdown.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use puzzle_io::answer::{is_drawing, letters};
use puzzle_io::input::is_players_own;
use puzzle_io::launch::Trial;
use puzzle_io::ledger::{Ledger, Run, Standing};
use puzzle_io::{ByPart, Error, Part, printable, shortened};

use crate::output::show::time;
use crate::workspace::day::Day;
use crate::workspace::layout::INPUT;

/// The maximum number of characters that a table shows of an answer, or of an input with its flags.
const MAX_WIDTH: usize = 60;
pub(crate) const WRONG: &str = " (wrong)";
const UNKNOWN: &str = " (unknown)";

/// One row of the table: the result of a run, or the error for an input that could not be run.
pub(crate) struct Row {
    pub(crate) puzzle: String,
    /// The input's name and the flags.
    pub(crate) title: String,
    is_own: bool,
    pub(crate) answers: ByPart<Cell>,
    pub(crate) parse: Option<Duration>,
    pub(crate) solve: Option<Duration>,
    pub(crate) faults: Vec<Error>,
}

/// What is shown for one part.
pub(crate) struct Cell {
    pub(crate) text: String,
    pub(crate) remark: &'static str,
}

impl Row {
    fn new(puzzle: &str, input: &Path, flags: &[String]) -> Self {
        let name = input.file_name().map_or("-".into(), |name| name.display().to_string());
        Self {
            puzzle: puzzle.to_owned(),
            title: shortened(&[name].iter().chain(flags).join(" "), MAX_WIDTH),
            is_own: is_players_own(input),
            answers: Part::BOTH.map(|_| Cell::new("-", "")),
            parse: None,
            solve: None,
            faults: Vec::new(),
        }
    }

    pub(crate) fn failed(puzzle: &str, input: &Path, fault: Error) -> Self {
        Self { faults: vec![fault], ..Self::new(puzzle, input, &[]) }
    }

    /// Predicts the row for `run`, so that the column widths can be chosen before solving. If only
    /// wrong guesses are known for a part, the row leaves room for the longest `u64`.
    pub(crate) fn expected(puzzle: &str, input: &Path, ledger: &Ledger, run: &Run) -> Self {
        let mut row = Self::new(puzzle, input, &run.flags);
        for part in Part::BOTH {
            let accepted = ledger.accepted(part).filter(|_| run.is(&[]));
            let accepted = accepted.map(|guess| guess.answer.as_str());
            if let Some(answer) = accepted.or(ledger.recorded(run, part).next()) {
                row.answers[part] = Cell::new(answer, "");
            } else if ledger.knows(run, part) {
                row.answers[part] = Cell::new(&u64::MAX.to_string(), UNKNOWN);
            }
        }
        row
    }

    pub(crate) fn solved(puzzle: &str, ledger: &Ledger, trial: &Trial) -> Self {
        let mut row = Self::new(puzzle, &trial.input, &trial.run.flags);
        row.faults = trial.faults(ledger);
        row.parse = trial.parse;
        if !trial.attempts.iter().any(|attempt| attempt.ending.is_cut_short()) {
            row.solve = Some(trial.attempts.iter().filter_map(|attempt| attempt.time).sum());
        }
        for attempt in &trial.attempts {
            row.answers[attempt.part] = match (attempt.answer(), trial.standing(ledger, attempt)) {
                (None, _) => Cell::new("(no answer)", ""),
                (Some(answer), Standing::Right) => Cell::new(answer, ""),
                (Some(answer), Standing::Wrong(_)) => Cell::new(answer, WRONG),
                (Some(answer), Standing::Unknown) => Cell::new(answer, UNKNOWN),
            };
        }
        row
    }

    fn time(&self) -> Option<Duration> {
        Some(self.parse? + self.solve?)
    }
}

impl Cell {
    /// Creates a cell that shows `answer` on one line.
    fn new(answer: &str, remark: &'static str) -> Self {
        let text = match letters(answer) {
            None if is_drawing(answer) => format!("[{} lines]", answer.lines().count()),
            letters => shortened(letters.as_deref().unwrap_or(answer), MAX_WIDTH),
        };
        Self { text, remark }
    }
}

impl Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.text, self.remark)
    }
}

/// Writes a Markdown table of the rows for the player's own inputs, in date order. If there are no
/// such rows, it writes every row. A row that failed is always included.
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
        let [one, two] = row.answers.each_ref().map(|cell| escaped(&cell.to_string()));
        let [puzzle, run] = [&row.puzzle, &run].map(|text| escaped(text));
        let time = time(row.time());
        writeln!(out, "| [{name}](crates/{puzzle}){run} | {one} | {two} | {time} |")?;
    }
    writeln!(out, "| **Total** | | | **{}** |", time(rows.iter().map(|row| row.time()).sum()))
}

/// Escapes `text` so that Markdown shows it literally. An `_` inside a word needs no escape.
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
