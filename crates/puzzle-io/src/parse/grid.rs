//! Reading a grid of characters.

use gridgraph::Grid;
use itertools::Itertools;

use super::error::ParseError;
use super::lines::data_lines;

/// The most cells in a padded grid. One long row above many short ones could otherwise fill memory.
const MAX_PADDED_CELLS: usize = 1 << 28;

/// The [`data_lines`] of `text` as a grid, with `cell` applied to each character.
///
/// Rows are trimmed, so where a space is a cell, use [`parse_padded_grid`].
///
/// It is an error if `cell` gives `None`, and `expected` then says what was wanted. So are rows
/// of unequal length, and no rows.
pub fn parse_grid<T>(
    text: &str,
    expected: &str,
    mut cell: impl FnMut(char) -> Option<T>,
) -> Result<Grid<T>, ParseError> {
    let mut cells = Vec::new();
    for row in data_lines(text) {
        for (at, found) in row.char_indices() {
            let fault = || ParseError::expected(text, &row[at..], expected);
            cells.push(cell(found).ok_or_else(fault)?);
        }
    }
    Grid::from_cells(common_width(text)?, cells).ok_or_else(no_rows)
}

/// A grid of characters, each of which must be one of `tiles`.
///
/// If a space is one of them, this is [`parse_padded_grid`], and otherwise [`parse_grid`].
///
/// ```
/// use puzzle_io::parse_tiles;
///
/// assert_eq!(parse_tiles(" #.\n.#\n", ".#")?.to_string(), "#.\n.#");
/// assert_eq!(parse_tiles(" #.\n.#\n", " .#")?.to_string(), " #.\n.# ");
/// let error = parse_tiles("#.\n.x\n", ".#").unwrap_err();
/// assert_eq!(error.to_string(), "expected one of \".#\", found 'x'");
/// # Ok::<(), puzzle_io::ParseError>(())
/// ```
pub fn parse_tiles(text: &str, tiles: &str) -> Result<Grid<char>, ParseError> {
    let expected = format!("one of {tiles:?}");
    let cell = |found| tiles.contains(found).then_some(found);
    if tiles.contains(' ') {
        parse_padded_grid(text, &expected, cell)
    } else {
        parse_grid(text, &expected, cell)
    }
}

/// The lines of `text` as a grid, spaces and all. Short rows are filled out with `cell(' ')`.
///
/// Empty lines at the top and bottom are left out. It is an error if `cell` gives `None`, and
/// `expected` then says what was wanted. So are no rows, and more than 2^28 cells.
///
/// ```
/// let grid = puzzle_io::parse_padded_grid("  AB\nAB\n", "anything", Some)?;
/// assert!(grid.rows().eq([[' ', ' ', 'A', 'B'], ['A', 'B', ' ', ' ']]));
/// # Ok::<(), puzzle_io::ParseError>(())
/// ```
pub fn parse_padded_grid<T>(
    text: &str,
    expected: &str,
    mut cell: impl FnMut(char) -> Option<T>,
) -> Result<Grid<T>, ParseError> {
    let rows = || text.trim_matches(['\r', '\n']).lines();
    let width = rows().map(|row| row.chars().count()).max().unwrap_or(0);
    if width.saturating_mul(rows().count()) > MAX_PADDED_CELLS {
        let message = format!("the grid is too large: the limit is {MAX_PADDED_CELLS} cells");
        return Err(ParseError::new(message));
    }
    let mut cells = Vec::new();
    for row in rows() {
        for (at, found) in row.char_indices().pad_using(width, |_| (row.len(), ' ')) {
            let fault = || ParseError::expected(text, &row[at..], expected);
            cells.push(cell(found).ok_or_else(fault)?);
        }
    }
    Grid::from_cells(width, cells).ok_or_else(no_rows)
}

/// The length that every row has. Where they differ, the commonest length is taken to be right,
/// so that a damaged first row takes the blame itself.
fn common_width(text: &str) -> Result<usize, ParseError> {
    let length = |row: &str| row.chars().count();
    let tally = data_lines(text).counts_by(length);
    let commonest = tally.into_iter().max_by_key(|&(width, rows)| (rows, width));
    let width = commonest.map_or(0, |(width, _)| width);
    let Some(row) = data_lines(text).find(|row| length(row) != width) else {
        return Ok(width);
    };
    let fitting: usize = row.chars().take(width).map(char::len_utf8).sum();
    let length = length(row);
    let fault = if length < width { "short" } else { "long" };
    let message = format!("this row is too {fault}: its length is {length}, not {width}");
    Err(ParseError::at(text, &row[fitting..], message))
}

fn no_rows() -> ParseError {
    ParseError::new("the input is empty")
}
