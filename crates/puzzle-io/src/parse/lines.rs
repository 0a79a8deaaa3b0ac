//! Splitting a text into lines and sections.

use std::iter;

use super::error::ParseError;

/// Returns the lines of `text`, trimmed, and skips blank lines.
///
/// Use this for a puzzle in which blank lines and the spaces around a line have no meaning.
///
/// ```
/// assert!(puzzle_io::data_lines("  a b\r\n\nc\u{a0}\rd").eq(["a b", "c", "d"]));
/// ```
#[inline]
pub fn data_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    iter::from_fn(move || {
        rest = rest.trim_start();
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let line;
        (line, rest) = rest.split_at(end);
        (end > 0).then(|| line.trim_end())
    })
}

/// Calls `parse` on each of the [`data_lines`] of `text`, and collects the results.
///
/// If `parse` returns an error that has no position, the error is made to point at the whole line.
/// This happens, for example, when you use `?` on the result of [`str::parse`].
///
/// ```
/// let read = |text| puzzle_io::parse_lines(text, |line| Ok(line.parse::<u8>()?));
/// assert_eq!(read("1\n20\n"), Ok(vec![1, 20]));
/// assert_eq!(read("1\n2x\n").unwrap_err().span(), Some(2..4));
/// ```
pub fn parse_lines<'a, T>(
    text: &'a str,
    mut parse: impl FnMut(&'a str) -> Result<T, ParseError>,
) -> Result<Vec<T>, ParseError> {
    data_lines(text)
        .map(|line| parse(line).map_err(|fault| fault.within(text, Some(line))))
        .collect()
}

/// Splits `text` into sections, which are groups of lines separated by blank lines.
///
/// A section keeps its spaces, but not the line ending after its last line.
///
/// ```
/// assert!(puzzle_io::sections("\n a\nb\n \n\nc\n").eq([" a\nb", "c"]));
/// ```
pub fn sections(text: &str) -> impl Iterator<Item = &str> + Clone {
    /// The length in bytes of the blank lines at the start of `text`. If `blank` is false, it
    /// measures the non-blank lines at the start instead.
    fn opening(text: &str, blank: bool) -> usize {
        let lines = text.split_inclusive('\n');
        let alike = lines.take_while(|line| line.trim().is_empty() == blank);
        alike.map(str::len).sum()
    }
    let mut rest = text;
    iter::from_fn(move || {
        rest = &rest[opening(rest, true)..];
        let section;
        (section, rest) = rest.split_at(opening(rest, false));
        (!section.is_empty()).then(|| section.trim_end_matches(['\r', '\n']))
    })
}

/// Returns the [`sections`] of `text` as an array. It is an error unless there are exactly `N`.
///
/// ```
/// let [rules, updates] = puzzle_io::section_array("47|53\n\n75,47\n")?;
/// assert_eq!((rules, updates), ("47|53", "75,47"));
/// assert_eq!(puzzle_io::section_array::<1>("a\n\nb").unwrap_err().span(), Some(3..4));
/// # Ok::<(), puzzle_io::ParseError>(())
/// ```
pub fn section_array<const N: usize>(text: &str) -> Result<[&str; N], ParseError> {
    let found: Vec<&str> = sections(text).collect();
    found.try_into().map_err(|found: Vec<&str>| {
        let plural = if N == 1 { "" } else { "s" };
        let message = format!("expected {N} section{plural}, found {}", found.len());
        let error = match found.get(N) {
            Some(extra) => ParseError::at(text, extra, message),
            None => ParseError::new(message),
        };
        error.help("a blank line ends a section")
    })
}
