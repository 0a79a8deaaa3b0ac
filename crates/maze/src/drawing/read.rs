//! Reading a drawing.

use std::collections::HashMap;

use gridgraph::{Direction, Grid, Point};
use puzzle_io::{ParseError, data_lines, parse_grid};

use super::marks::{END, ON_ROUTE, START, START_AND_END, UNSEEN, is_letter};
use crate::model::{Cell, MAX_CELLS, Maze};

/// Parses a drawing, which is a maze written as text. The top left cell is (0,0).
///
/// Each cell is two characters wide. The first character is a letter or digit. The second character
/// is a space, or one of these:
///
/// - `*` marks an end.
/// - `@` marks the start. If no start is marked, the start is the top left cell.
/// - `&` marks a cell that is both the start and an end.
/// - `.` marks a cell on the route, and is ignored.
///
/// An unseen cell is written as `??`.
///
/// ```
/// let maze = maze::parse(
///     "+--+--+
///      |c  u |
///      +  +  +
///      |a  t*|
///      +--+--+",
/// )?;
/// assert_eq!(maze.route()?.letters(), "cat");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse(text: &str) -> Result<Maze, ParseError> {
    let top = data_lines(text).next().unwrap_or_default();
    if !top.is_empty() && !top.starts_with('+') {
        let message = "expected the top wall of a maze, such as `+--+--+`";
        return Err(ParseError::at(text, top, message));
    }
    let size = (top.chars().count() / 3).saturating_mul(data_lines(text).count() / 2);
    if size > MAX_CELLS {
        return Err(ParseError::new(format!("a drawing may have at most {MAX_CELLS} cells")));
    }
    // Web pages and mail programs keep a drawing aligned with no-break spaces.
    let plain = |found: char| Some(if found == '\u{a0}' { ' ' } else { found });
    let sheet = Sheet { text, characters: parse_grid(text, "a drawing", plain)? };
    sheet.check_characters()?;
    sheet.maze(size)
}

/// A drawing's text, and its characters by column and row.
struct Sheet<'a> {
    text: &'a str,
    characters: Grid<char>,
}

impl Sheet<'_> {
    /// Checks that each character is allowed at its position.
    fn check_characters(&self) -> Result<(), ParseError> {
        let Point { x: right, y: bottom } = self.characters.far_corner();
        if right == 0 || right % 3 != 0 {
            let message = "the top wall must be `+`, and then `--+` for each cell";
            return Err(self.error(Point::new(right, 0), message));
        }
        if bottom == 0 || bottom % 2 != 0 {
            let message = "the drawing must end in a row of cells and then the bottom wall";
            return Err(self.error(Point::new(0, bottom), message));
        }
        for (at, &found) in self.characters.iter() {
            let before = || self.characters[at + Direction::Left];
            let is_outer = at.x == 0 || at.x == right || at.y == 0 || at.y == bottom;
            let (fits, expected) = match (at.y % 2, at.x % 3) {
                (0, 0) => (found == '+', "`+`"),
                (0, _) if is_outer => (found == '-', "`-` for the outer wall"),
                (0, 1) => (matches!(found, '-' | ' '), "`--` or two spaces"),
                (0, _) => (found == before(), "`--` or two spaces"),
                (_, 0) if is_outer => (found == '|', "`|` for the outer wall"),
                (_, 0) => (matches!(found, '|' | ' '), "`|` or a space"),
                (_, 1) => (is_letter(found) || found == UNSEEN, "a letter"),
                _ if before() == UNSEEN => (found == UNSEEN, "`??` for an unseen cell"),
                _ => (
                    matches!(found, ' ' | ON_ROUTE | END | START | START_AND_END),
                    "a space, or one of the marks `*`, `.`, `@` and `&`",
                ),
            };
            if !fits {
                return Err(self.error(at, format!("expected {expected}, found {found:?}")));
            }
        }
        Ok(())
    }

    /// Builds the maze. `size` is the number of cells in the drawing, including unseen cells.
    fn maze(&self, size: usize) -> Result<Maze, ParseError> {
        let mut cells = HashMap::with_capacity(size);
        let mut start = None;
        let letters = self.characters.iter().filter(|(at, _)| at.y % 2 == 1 && at.x % 3 == 1);
        for (at, &letter) in letters.filter(|&(_, &letter)| letter != UNSEEN) {
            let point = Point::new(at.x / 3, at.y / 2);
            let marked = at + Direction::Right;
            let mark = self.characters[marked];
            if matches!(mark, START | START_AND_END) && start.replace(point).is_some() {
                return Err(self.error(marked, "this is a second start"));
            }
            let is_open = |side: &Point| {
                let from = if side.x > 0 { marked } else { at };
                self.characters[from + *side] == ' '
            };
            let sides = Point::SIDES.into_iter().filter(is_open);
            let cell = Cell {
                letter: letter.into(),
                is_end: matches!(mark, END | START_AND_END),
                adjacent: sides.map(|side| point + side).collect(),
            };
            cells.insert(point, cell);
        }
        if !cells.values().any(|cell| cell.is_end) {
            return Err(ParseError::new("the maze has no end").help("put `*` after its letter"));
        }
        Ok(Maze { start: start.unwrap_or_default(), cells })
    }

    /// An error that points at the character in column and row `at`.
    fn error(&self, at: Point, message: impl Into<String>) -> ParseError {
        let row = data_lines(self.text).nth(at.y as usize).unwrap_or_default();
        let spot = row.matches(|_: char| true).nth(at.x as usize);
        ParseError::at(self.text, spot.unwrap_or(row), message)
    }
}
