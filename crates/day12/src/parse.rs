//! Parses the input text into [`Caves`], in one pass.

use gridgraph::Graph;
use nom::branch::alt;
use nom::character::complete::{alpha1, digit0, one_of, satisfy};
use nom::combinator::{eof, recognize, value};
use nom::error::{Error, ErrorKind};
use nom::{Finish, IResult, Input, Parser};
use puzzle_io::ParseError;

use crate::caves::{Caves, END, START};

/// The maximum number of passages that an input may list. This keeps the graph itself to a small
/// part of the memory limit.
pub const MAX_PASSAGES: usize = 1_000_000;

const MOUTHS: [&str; 2] = ["start", "end"];

/// Parses a cave system from `text`, which has one passage such as `a-b` on each line.
///
/// A name is one or more ASCII letters, optionally followed by digits. The letters must be all
/// lower case or all upper case, except that `start` and `end` may be written in any case. Blank
/// lines, spaces around a name, and an en dash (`–`) instead of `-` are accepted.
///
/// Any other text is an error. It is also an error if `start` or `end` is missing.
pub fn parse(text: &str) -> Result<Caves<'_>, ParseError> {
    let mut graph = Graph::with_capacity(16, 32);
    for mouth in MOUTHS {
        graph.node(mouth);
    }
    let mut rest = skip_spaces(text);
    while !rest.is_empty() {
        let (after, names) = line(rest).finish().map_err(|stop| explain(text, stop))?;
        if let Some((a, b)) = names {
            if graph.edges().len() == MAX_PASSAGES {
                let message = format!("too many passages: the limit is {MAX_PASSAGES}");
                return Err(ParseError::at(text, a, message));
            }
            let a = cave(&mut graph, text, a)?;
            let b = cave(&mut graph, text, b)?;
            graph.join(a, b);
        }
        rest = skip_spaces(after);
    }
    for mouth in [START, END] {
        if !graph.edges().iter().any(|&(a, b)| a == mouth || b == mouth) {
            let message = format!("there is no cave called `{}`", MOUTHS[mouth]);
            return Err(ParseError::new(message).help("was the whole input copied?"));
        }
    }
    Ok(Caves { graph })
}

/// The two names of a passage, or `None` for a blank line.
#[inline(always)]
fn line(input: &str) -> IResult<&str, Option<(&str, &str)>> {
    if let Some(input) = input.strip_prefix(is_line_end) {
        return Ok((input, None));
    }
    let (input, a) = name(input)?;
    let (input, ()) = dash(input)?;
    let (input, b) = name(input)?;
    let (input, ()) = end_of_line(input)?;
    Ok((input, Some((a, b))))
}

/// Parses the dash and any spaces around it. The next byte is nearly always `-`, so that case is
/// tried first.
#[inline(always)]
fn dash(input: &str) -> IResult<&str, ()> {
    let input = match input.strip_prefix('-') {
        Some(input) => input,
        None => one_of("-–")(skip_spaces(input))?.0,
    };
    Ok((skip_spaces(input), ()))
}

/// Parses any spaces, and then a line end or the end of the text. The usual case, `\n` with no
/// spaces before it, is tried first.
#[inline(always)]
fn end_of_line(input: &str) -> IResult<&str, ()> {
    match input.strip_prefix('\n') {
        Some(input) => Ok((input, ())),
        None => value((), alt((recognize(satisfy(is_line_end)), eof))).parse(skip_spaces(input)),
    }
}

/// Names are ASCII, so they are read as bytes, which need no decoding.
#[inline(always)]
fn name(input: &str) -> IResult<&str, &str> {
    match (alpha1::<_, ()>, digit0).parse(input.as_bytes()) {
        Ok((_, (letters, digits))) => Ok(input.take_split(letters.len() + digits.len())),
        Err(_) => Err(nom::Err::Error(Error::new(input, ErrorKind::Alpha))),
    }
}

/// Returns `input` without its leading spaces. Usually the first byte is enough to show that there
/// are no spaces to skip.
#[inline(always)]
fn skip_spaces(input: &str) -> &str {
    match input.as_bytes() {
        [b'!'..=b'~' | b'\n', ..] => input,
        _ => input.trim_start_matches(|c: char| c.is_whitespace() && !is_line_end(c)),
    }
}

fn is_line_end(character: char) -> bool {
    character == '\n' || character == '\r'
}

/// Builds the error for a line that [`line()`] could not parse. The kind of parser that failed
/// shows what was expected at that position.
#[cold]
fn explain(text: &str, stop: Error<&str>) -> ParseError {
    let wanted = match stop.code {
        ErrorKind::Alpha => "a cave's name",
        ErrorKind::OneOf => "a dash",
        _ => "the end of the line",
    };
    ParseError::expected(text, stop.input, wanted).help(
        "each line is a passage such as `start-A`; a name is ASCII letters, then perhaps digits",
    )
}

/// Returns the index of the cave called `name`. A new name is checked and added to `graph`.
#[inline(always)]
fn cave<'a>(graph: &mut Graph<'a>, text: &str, name: &'a str) -> Result<usize, ParseError> {
    match graph.find(name).or_else(|| mouth(name)) {
        Some(cave) => Ok(cave),
        None if has_one_case(name) => Ok(graph.node(name)),
        None => Err(ParseError::at(text, name, "a name in mixed case is neither small nor big")
            .help("write a small cave in lower case, and a big one in upper case")),
    }
}

#[inline(always)]
fn mouth(name: &str) -> Option<usize> {
    [START, END].into_iter().find(|&mouth| MOUTHS[mouth].eq_ignore_ascii_case(name))
}

fn has_one_case(name: &str) -> bool {
    !name.bytes().any(|byte| byte.is_ascii_lowercase())
        || !name.bytes().any(|byte| byte.is_ascii_uppercase())
}
