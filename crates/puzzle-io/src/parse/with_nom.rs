//! Running a nom parser. This needs the Cargo feature `nom`, which is enabled in a newly created
//! day.

use nom::Parser;
use nom::error::{Error, ErrorKind};

use super::error::ParseError;

/// Runs the nom `parser` on `text`, and returns its output.
///
/// The parser must consume the whole text. It is an error if anything but white space is left over.
///
/// ```
/// use nom::{bytes::complete::tag, character::complete::u8, sequence::separated_pair};
///
/// let pair = |text| puzzle_io::parse_all(text, separated_pair(u8, tag("|"), u8));
/// assert_eq!(pair("47|53\n"), Ok((47, 53)));
/// assert_eq!(pair("47|x").unwrap_err().span(), Some(3..4));
/// ```
pub fn parse_all<'a, T>(
    text: &'a str,
    mut parser: impl Parser<&'a str, Output = T, Error = Error<&'a str>>,
) -> Result<T, ParseError> {
    let (rest, wanted) = match parser.parse_complete(text) {
        Ok((rest, parsed)) if rest.trim().is_empty() => return Ok(parsed),
        Ok((rest, _)) => (rest.trim_start(), "nothing more"),
        Err(nom::Err::Error(stop) | nom::Err::Failure(stop)) => (stop.input, wanted_by(stop.code)),
        Err(nom::Err::Incomplete(_)) => (&text[text.len()..], "more"),
    };
    Err(ParseError::expected(text, rest, wanted))
}

/// Lets you use `?` when you call a nom parser directly. The error points at the position where the
/// parser stopped.
impl From<nom::Err<Error<&str>>> for ParseError {
    fn from(cause: nom::Err<Error<&str>>) -> Self {
        match cause {
            nom::Err::Error(stop) | nom::Err::Failure(stop) => {
                Self::expected(stop.input, stop.input, wanted_by(stop.code))
            }
            nom::Err::Incomplete(_) => Self::new("expected more, found the end"),
        }
    }
}

fn wanted_by(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::Digit | ErrorKind::Float => "a number that fits its type",
        ErrorKind::Alpha => "a letter",
        ErrorKind::AlphaNumeric => "a letter or digit",
        ErrorKind::Space | ErrorKind::MultiSpace => "a space",
        ErrorKind::CrLf => "the end of the line",
        _ => "something else",
    }
}
