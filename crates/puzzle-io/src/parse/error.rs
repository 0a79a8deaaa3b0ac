//! A parsing error that records its position in the text.

use std::array::TryFromSliceError;
use std::char::{CharTryFromError, ParseCharError, TryFromCharError};
use std::convert::Infallible;
use std::fmt;
use std::num::{ParseFloatError, ParseIntError, TryFromIntError};
use std::ops::Range;
use std::panic::Location;
use std::str::{ParseBoolError, Utf8Error};
use std::string::FromUtf8Error;

use gridgraph::ParseDirectionError;

/// The reason why a text is not a valid input, usually with the position of the problem.
///
/// [`Input::parse`](crate::Input::parse) turns the position into a line and column.
///
/// You can create the error from a slice of the input, such as one line. It is still reported at
/// the correct position in the whole input.
#[derive(Clone, Debug, Eq)]
pub struct ParseError {
    message: String,
    span: Option<Range<usize>>,
    /// The memory address and length of the text that `span` is relative to.
    origin: (usize, usize),
    pub(crate) help: Option<String>,
}

impl ParseError {
    /// Creates an error with no position. Use it for a problem with the text as a whole, such as a
    /// missing start tile.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), span: None, origin: (0, 0), help: None }
    }

    /// Creates an error that points at `fragment`, which must be a slice of `text`.
    ///
    /// If `fragment` is empty, the error points at the position where `fragment` starts.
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
            origin: (text.as_ptr().addr(), text.len()),
            ..Self::new(message)
        }
    }

    /// Creates an error with the message "expected …, found …", which points at the first character
    /// of `rest`.
    ///
    /// `rest` must be a slice of `text`. `wanted` describes what should have been there, such as "a
    /// digit".
    pub fn expected(text: &str, rest: &str, wanted: &str) -> Self {
        let (found, length) = match rest.chars().next() {
            None | Some('\n' | '\r') => ("the end of the line".to_owned(), 0),
            Some(found) => (format!("{found:?}"), found.len_utf8()),
        };
        let message = format!("expected {wanted}, found {found}");
        Self::at(text, &rest[..length], message)
    }

    /// Adds advice on how to fix the problem. It is printed below the error, after `help:`.
    #[must_use]
    pub fn help(mut self, advice: impl Into<String>) -> Self {
        self.help = Some(advice.into());
        self
    }

    /// The range of bytes that the error points at, or `None` if the error has no position.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// Makes the error's span relative to the start of `text`.
    ///
    /// If the error has no position in `text`, it is made to point at the slice `otherwise`. If
    /// `otherwise` is `None`, the error is left with no position.
    pub(crate) fn within(mut self, text: &str, otherwise: Option<&str>) -> Self {
        let (address, length) = self.origin;
        let offset = address.checked_sub(text.as_ptr().addr());
        self.span = match (self.span, offset.filter(|&offset| offset <= text.len())) {
            (Some(span), Some(offset)) => Some(offset + span.start..offset + span.end),
            // The error may come from a copy of the whole text, such as a lower-case copy.
            // Positions in the copy are the same as in `text`.
            (Some(span), None) if length == text.len() => Some(span),
            _ => otherwise.and_then(|fragment| span_of(text, fragment)),
        };
        self.origin = (text.as_ptr().addr(), text.len());
        self
    }

    /// Converts an error from [`str::parse`], for the `?` operator. Such an error does not say
    /// which text was being parsed, so the help names the line of source code instead.
    #[track_caller]
    fn from_std(cause: String) -> Self {
        Self::new(cause).help(format!(
            "this is from the `?` at {}; `puzzle_io::value(word)?` would point at the word",
            Location::caller()
        ))
    }
}

/// The byte range of `fragment` within `text`, or `None` if it is not a slice of `text`.
pub(crate) fn span_of(text: &str, fragment: &str) -> Option<Range<usize>> {
    let start = fragment.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    let end = start + fragment.len();
    (end <= text.len()).then_some(start..end)
}

impl PartialEq for ParseError {
    fn eq(&self, other: &Self) -> bool {
        (&self.message, &self.span, &self.help) == (&other.message, &other.span, &other.help)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for ParseError {}

/// Lets a parser use `.ok_or("why")?` and `Err("why".into())`, just as `part1` and `part2` can.
impl From<&str> for ParseError {
    #[track_caller]
    fn from(message: &str) -> Self {
        Self::new(message).help(format!("this is from {}", Location::caller()))
    }
}

impl From<String> for ParseError {
    #[track_caller]
    fn from(message: String) -> Self {
        message.as_str().into()
    }
}

/// Lets a parser use `?` on an [`Outcome`](crate::Outcome). If the boxed error is a `ParseError`,
/// it keeps its position.
impl From<Box<dyn std::error::Error>> for ParseError {
    #[track_caller]
    fn from(cause: Box<dyn std::error::Error>) -> Self {
        match cause.downcast() {
            Ok(placed) => *placed,
            Err(cause) => cause.to_string().into(),
        }
    }
}

/// Lets `?` convert each listed error type to a [`ParseError`]. The types must be listed, because a
/// blanket `From` implementation for every error would conflict with `From<T> for T`.
macro_rules! convert {
    ($make:expr => $($cause:ty),*) => {$(
        impl From<$cause> for ParseError {
            #[track_caller]
            fn from(cause: $cause) -> Self {
                $make(cause.to_string())
            }
        }
    )*};
}

convert!(Self::from_std => ParseIntError, ParseFloatError, ParseCharError, ParseBoolError);
convert!(Self::from_std => ParseDirectionError, Infallible);
convert!(Self::from => TryFromIntError, TryFromSliceError, TryFromCharError, CharTryFromError);
convert!(Self::from => Utf8Error, FromUtf8Error);
