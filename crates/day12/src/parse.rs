//! From text to [`Caves`].

use gridgraph::Graph;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::combinator::recognize;
use nom::sequence::{delimited, separated_pair};
use nom::{AsChar, IResult, Parser};
use puzzle_io::{ParseError, data_lines};

use crate::caves::{Caves, END, START};

/// The most lines in an input. It keeps the graph itself a small part of the memory limit.
pub const MAX_PASSAGES: usize = 1_000_000;

const MOUTHS: [&str; 2] = ["start", "end"];

/// The caves that `text` lists, one passage `a-b` to a line.
///
/// A name is ASCII letters of one case, then perhaps digits. Blank lines, spaces, an en dash, and
/// `start` and `end` in any case are accepted. Anything else is an error, and so is a missing
/// `start` or `end`.
pub fn parse(text: &str) -> Result<Caves<'_>, ParseError> {
    let mut graph: Graph = Graph::with_capacity(28, 32);
    for mouth in MOUTHS {
        graph.node(mouth);
    }
    for line in data_lines(text) {
        let (a, b) = match passage(line) {
            Ok(("", names)) => names,
            _ => return Err(fault_in_line(text, line)),
        };
        if graph.edges().len() == MAX_PASSAGES {
            let message: String = format!("too many passages: the limit is {MAX_PASSAGES}");
            return Err(ParseError::at(text, line, message));
        }
        let (a, b): (usize, usize) = (cave(&mut graph, text, a)?, cave(&mut graph, text, b)?);
        graph.join(a, b);
    }
    for mouth in [START, END] {
        if !graph.edges().iter().any(|&(a, b)| a == mouth || b == mouth) {
            return Err(
                ParseError::new(format!("there is no cave called `{}`", MOUTHS[mouth]))
                    .help("was the whole input copied?"),
            );
        }
    }
    Ok(Caves { graph })
}

#[inline(always)]
fn passage(line: &str) -> IResult<&str, (&str, &str)> {
    separated_pair(name, dash, name).parse(line)
}

#[inline(always)]
pub(crate) fn name(input: &str) -> IResult<&str, &str> {
    recognize((
        take_while1(AsChar::is_alpha),
        take_while(AsChar::is_dec_digit),
    ))
    .parse(input)
}

#[inline(always)]
fn dash(input: &str) -> IResult<&str, &str> {
    let spaces = || take_while(char::is_whitespace);
    delimited(spaces(), alt((tag("-"), tag("–"))), spaces()).parse(input)
}

/// The number of the cave called `name`, which is checked the first time that it is met.
#[inline(always)]
fn cave<'a>(graph: &mut Graph<'a>, text: &str, name: &'a str) -> Result<usize, ParseError> {
    match graph.find(name).or_else(|| mouth(name)) {
        Some(cave) => Ok(cave),
        None if has_one_case(name) => Ok(graph.node(name)),
        None => Err(
            ParseError::at(text, name, "a name in mixed case is neither small nor big")
                .help("write a small cave in lower case, and a big one in upper case"),
        ),
    }
}

#[inline(always)]
pub(crate) fn mouth(name: &str) -> Option<usize> {
    MOUTHS
        .iter()
        .position(|mouth| mouth.eq_ignore_ascii_case(name))
}

pub(crate) fn has_one_case(name: &str) -> bool {
    !name.bytes().any(|byte| byte.is_ascii_lowercase())
        || !name.bytes().any(|byte| byte.is_ascii_uppercase())
}

/// Retraces [`passage`] to say where `line` goes wrong.
#[cold]
fn fault_in_line(text: &str, line: &str) -> ParseError {
    type Piece = fn(&str) -> IResult<&str, &str>;
    let pieces: [(Piece, &str); 3] = [
        (name, "a cave's name"),
        (dash, "a dash"),
        (name, "a cave's name"),
    ];
    let mut rest: &str = line;
    let mut expected: &str = "the end of the line";
    for (piece, wanted) in pieces {
        let Ok((after, _)) = piece(rest) else {
            expected = wanted;
            break;
        };
        rest = after;
    }
    let rest: &str = rest.trim_start();
    let (found, length): (String, usize) = match rest.chars().next() {
        Some(found) => (format!("{found:?}"), found.len_utf8()),
        None => ("the end of the line".to_owned(), 0),
    };
    ParseError::at(
        text,
        &rest[..length],
        format!("expected {expected}, found {found}"),
    )
    .help("each line is a passage such as `start-A`; a name is ASCII letters, then perhaps digits")
}
