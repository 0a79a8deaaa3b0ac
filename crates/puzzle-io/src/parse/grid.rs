//! Reading a grid of characters.

use gridgraph::Grid;
use itertools::Itertools;

use super::error::ParseError;
use super::lines::data_lines;

/// The maximum number of cells in a padded grid. Without a limit, one long row and many short rows
/// could fill the memory, because every row is padded to the length of the longest.
const MAX_PADDED_CELLS: usize = 1 << 28;

/// Parses the [`data_lines`] of `text` as a grid. `cell` converts each character to a cell.
///
/// Each row is trimmed first. If a space is a valid cell in your puzzle, use [`parse_padded_grid`]
/// instead.
///
/// `cell` should return `None` for an invalid character. The error message is then "expected …,
/// found …", with `expected` as the description of the valid characters.
///
/// It is also an error if the rows have different lengths, or if there are no rows.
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

/// Parses a grid of characters. It is an error if a character is not in `tiles`.
///
/// The grid is usually read with [`parse_grid`], which trims each row. If `tiles` contains a space,
/// the grid is read with [`parse_padded_grid`], which keeps spaces.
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

/// Parses the lines of `text` as a grid, and keeps their spaces. `cell` converts each character to
/// a cell.
///
/// Short rows are padded on the right with `cell(' ')`. Empty lines at the top and bottom are
/// skipped.
///
/// `cell` should return `None` for an invalid character. The error message is then "expected …,
/// found …", with `expected` as the description of the valid characters.
///
/// It is also an error if there are no rows, or if there are more than 2^28 cells.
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

/// Returns the length of the rows, or an error if their lengths differ.
///
/// The most common length is assumed to be correct. So if the first row is damaged, the error
/// points at the first row and not at the second.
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
