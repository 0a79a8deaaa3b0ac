//! An error that knows where in the text it is.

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

/// Why a text is not a valid input. [`Input::parse`](crate::Input::parse) adds line and column.
///
/// An error that was made from a slice of the input, such as one line, keeps its place in the whole.
#[derive(Clone, Debug, Eq)]
pub struct ParseError {
    message: String,
    span: Option<Range<usize>>,
    /// The address and length of the text that `span` counts from.
    origin: (usize, usize),
    pub(crate) help: Option<String>,
}

impl ParseError {
    /// A fault of the text as a whole, such as something that it lacks.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), span: None, origin: (0, 0), help: None }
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
            origin: (text.as_ptr().addr(), text.len()),
            ..Self::new(message)
        }
    }

    /// A fault at the start of `rest`, a slice of `text`, where `wanted` should have come next.
    pub fn expected(text: &str, rest: &str, wanted: &str) -> Self {
        let (found, length) = match rest.chars().next() {
            None | Some('\n' | '\r') => ("the end of the line".to_owned(), 0),
            Some(found) => (format!("{found:?}"), found.len_utf8()),
        };
        let message = format!("expected {wanted}, found {found}");
        Self::at(text, &rest[..length], message)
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

    /// The same error with its span counted from the start of `text`. If it was not made from a
    /// slice of `text`, it is put at `otherwise`, where that is given.
    pub(crate) fn within(mut self, text: &str, otherwise: Option<&str>) -> Self {
        let (address, length) = self.origin;
        let offset = address.checked_sub(text.as_ptr().addr());
        self.span = match (self.span, offset.filter(|&offset| offset <= text.len())) {
            (Some(span), Some(offset)) => Some(offset + span.start..offset + span.end),
            // In a copy of the whole text, such as one in lower case, places are the same.
            (Some(span), None) if length == text.len() => Some(span),
            _ => otherwise.and_then(|fragment| span_of(text, fragment)),
        };
        self.origin = (text.as_ptr().addr(), text.len());
        self
    }

    /// What `?` makes of an error from [`str::parse`], which does not say what text it was given.
    #[track_caller]
    fn from_std(cause: String) -> Self {
        Self::new(cause).help(format!(
            "this is from the `?` at {}; `puzzle_io::value(word)?` would point at the word",
            Location::caller()
        ))
    }
}

/// Where `fragment` lies in `text`, if it is a slice of it.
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

/// `.ok_or("why")?` and `Err("why".into())` work in a parser, as they do in a part.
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

/// `?` works on an [`Outcome`](crate::Outcome), and a place that its error has is kept.
impl From<Box<dyn std::error::Error>> for ParseError {
    #[track_caller]
    fn from(cause: Box<dyn std::error::Error>) -> Self {
        match cause.downcast() {
            Ok(placed) => *placed,
            Err(cause) => cause.to_string().into(),
        }
    }
}

/// Lets `?` make a [`ParseError`] of each `cause`. Rust allows no such rule for all errors at once.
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
