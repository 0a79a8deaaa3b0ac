//! The plain-text table that `verify` prints. The column widths are chosen first, so that each row
//! can be printed as soon as it is known.

use itertools::Itertools;
use puzzle_io::run::say;
use puzzle_io::{Error, Part, shortened};

use crate::output::rows::{Cell, Row, WRONG};
use crate::output::show::time;

const HEADINGS: [&str; 7] = ["Puzzle", "Input", "Part 1", "Part 2", "Parse", "Solve", "Result"];
/// A wrong answer may be longer than the right one, so there is always room for this many digits.
const LEAST_DIGITS: usize = 10;
const TIME_WIDTH: usize = "123.45ms".len();

pub(crate) struct Columns {
    puzzle: usize,
    title: usize,
    answers: [usize; 2],
}

impl Columns {
    pub(crate) fn new() -> Self {
        let [puzzle, title, ..] = HEADINGS.map(str::len);
        Self { puzzle, title, answers: [LEAST_DIGITS + WRONG.len(); 2] }
    }

    /// Makes room for `row`, even if its answers turn out to be wrong.
    pub(crate) fn make_room(&mut self, row: &Row) {
        let length = |text: &str| text.chars().count();
        self.puzzle = self.puzzle.max(length(&row.puzzle));
        self.title = self.title.max(length(&row.title));
        for part in Part::BOTH {
            let Cell { text, remark } = &row.answers[part];
            let width = length(text) + remark.len().max(WRONG.len());
            self.answers[part] = self.answers[part].max(width);
        }
    }

    pub(crate) fn print_headings(&self) -> Result<(), Error> {
        self.print_line(HEADINGS)
    }

    /// Prints `row`. An answer that does not fit its column is shortened. The error message for
    /// that answer shows more of it.
    pub(crate) fn print(&self, row: &Row) -> Result<(), Error> {
        let [one, two] = Part::BOTH.map(|part| {
            let Cell { text, remark } = &row.answers[part];
            shortened(text, self.answers[part] - remark.len()) + remark
        });
        let result = if row.faults.is_empty() { "ok" } else { "FAILED" };
        let [parse, solve] = [row.parse, row.solve].map(time);
        self.print_line([&row.puzzle, &row.title, &one, &two, &parse, &solve, result])
    }

    fn print_line(&self, cells: [&str; HEADINGS.len()]) -> Result<(), Error> {
        let [one, two] = self.answers;
        let widths = [self.puzzle, self.title, one, two, TIME_WIDTH, TIME_WIDTH, 0];
        say(cells.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).join("  "))
    }
}
