//! What parsers share: an error that knows its place, and tidying that a puzzle may choose.

use std::iter;
use std::ops::Range;

use gridgraph::Grid;
use itertools::Itertools;

/// Why a text is not a valid input. [`Input::parse`](crate::Input::parse) adds line and column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    message: String,
    span: Option<Range<usize>>,
    pub(crate) help: Option<String>,
}

impl ParseError {
    /// A fault of the text as a whole, such as something that it lacks.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span: None,
            help: None,
        }
    }

    /// A fault in `fragment`, a slice of `text`. An empty slice marks the gap where it lies.
    ///
    /// ```
    /// let text = "12 x4";
    /// let word = text.split(' ').last().unwrap();
    /// let error = puzzle_io::ParseError::at(text, word, "expected a number");
    /// assert_eq!(error.span(), Some(3..5));
    /// ```
    pub fn at(text: &str, fragment: &str, message: impl Into<String>) -> Self {
        Self {
            span: span_of(text, fragment),
            ..Self::new(message)
        }
    }

    /// The same error, with advice on what to do about it.
    #[must_use]
    pub fn help(mut self, advice: impl Into<String>) -> Self {
        self.help = Some(advice.into());
        self
    }

    /// The bytes of the text that are at fault, if any in particular are.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}

/// Where `fragment` lies in `text`, if it is a slice of it.
pub(crate) fn span_of(text: &str, fragment: &str) -> Option<Range<usize>> {
    let start: usize = fragment.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    let end: usize = start + fragment.len();
    (end <= text.len()).then_some(start..end)
}

/// The lines that are not blank, trimmed: for a puzzle in which white space means nothing.
///
/// ```
/// assert!(puzzle_io::data_lines("  a b\r\n\nc\u{a0}\rd").eq(["a b", "c", "d"]));
/// ```
#[inline]
pub fn data_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest: &str = text;
    iter::from_fn(move || {
        rest = rest.trim_start();
        let end: usize = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let line: &str;
        (line, rest) = rest.split_at(end);
        (end > 0).then(|| line.trim_end())
    })
}

/// The [`data_lines`] of `text` as a grid, with `cell` applied to each character.
///
/// It is an error if `cell` gives `None`, and `expected` then says what was wanted. So are rows
/// of unequal length, and no rows.
pub fn parse_grid<T>(
    text: &str,
    expected: &str,
    mut cell: impl FnMut(char) -> Option<T>,
) -> Result<Grid<T>, ParseError> {
    let mut cells: Vec<T> = Vec::new();
    for row in data_lines(text) {
        for (at, found) in row.char_indices() {
            cells.push(cell(found).ok_or_else(|| {
                let spot: &str = &row[at..at + found.len_utf8()];
                ParseError::at(text, spot, format!("expected {expected}, found {found:?}"))
            })?);
        }
    }
    let width: usize = usual_width(text);
    for row in data_lines(text) {
        let length: usize = row.chars().count();
        if length != width {
            let fitting: usize = row.chars().take(width).map(char::len_utf8).sum();
            let fault: &str = if length < width { "short" } else { "long" };
            let message: String =
                format!("this row is too {fault}: its length is {length}, not {width}");
            return Err(ParseError::at(text, &row[fitting..], message));
        }
    }
    Grid::from_cells(width, cells).ok_or_else(|| ParseError::new("the input is empty"))
}

/// The commonest length of a row, so that a damaged first row takes the blame itself.
fn usual_width(text: &str) -> usize {
    let tally = data_lines(text).counts_by(|row| row.chars().count());
    let commonest = tally.into_iter().max_by_key(|&(width, rows)| (rows, width));
    commonest.map_or(0, |(width, _)| width)
}
