//! Parsing numbers and other values, with errors that point at the invalid text.

use std::any::type_name;
use std::fmt::Display;
use std::str::FromStr;

use super::error::ParseError;

/// Parses `word` with [`str::parse`]. If that fails, the error points at `word` in the input.
///
/// ```
/// assert_eq!(puzzle_io::value("-7"), Ok(-7));
/// assert!(puzzle_io::value::<u8>("-7").is_err());
/// ```
pub fn value<T: FromStr<Err: Display>>(word: &str) -> Result<T, ParseError> {
    word.parse().map_err(|cause| {
        let message = format!("cannot read this as {}: {cause}", type_name::<T>());
        ParseError::at(word, word, message)
    })
}

/// Returns every integer in `text`. It is an error if an integer does not fit in a `T`.
///
/// A `-` before a number is usually a minus sign. It is not a minus sign if it follows a letter or
/// digit, so the range `3-5` is read as 3 and 5.
///
/// ```
/// assert_eq!(puzzle_io::integers("p=-2,40 for 3-5"), Ok(vec![-2, 40, 3, 5]));
/// assert_eq!(puzzle_io::integers::<u8>("1, 256").unwrap_err().span(), Some(3..6));
/// ```
pub fn integers<T: FromStr<Err: Display>>(text: &str) -> Result<Vec<T>, ParseError> {
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(gap) = text[end..].find(|c: char| c.is_ascii_digit()) {
        let first = end + gap;
        end = first + text[first..].bytes().take_while(u8::is_ascii_digit).count();
        let before_sign = text[..first].strip_suffix('-');
        let has_sign = before_sign.is_some_and(|before| !before.ends_with(char::is_alphanumeric));
        let word = &text[first - usize::from(has_sign)..end];
        found.push(value(word).map_err(|fault| fault.within(text, None))?);
    }
    Ok(found)
}

/// Returns the [`integers`] of `text` as an array. It is an error unless there are exactly `N`.
///
/// ```
/// let [x, y] = puzzle_io::integer_array("x=3, y=-4")?;
/// assert_eq!((x, y), (3, -4));
/// assert!(puzzle_io::integer_array::<u8, 2>("1,2,3").is_err());
/// # Ok::<(), puzzle_io::ParseError>(())
/// ```
pub fn integer_array<T: FromStr<Err: Display>, const N: usize>(
    text: &str,
) -> Result<[T; N], ParseError> {
    integers(text)?.try_into().map_err(|found: Vec<T>| {
        let plural = if N == 1 { "" } else { "s" };
        let message = format!("expected {N} integer{plural}, found {}", found.len());
        ParseError::at(text, text, message)
    })
}
