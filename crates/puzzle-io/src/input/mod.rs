//! The one reader of puzzle inputs.

mod decode;
mod find;
mod folder;
mod mistakes;
mod read;
#[cfg(test)]
mod tests;
mod title;

use std::io::{self, IsTerminal};
use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::parse::{ParseError, data_lines, span_of};
use crate::terminal::{Error, excerpt, note};
pub(crate) use decode::Decoded;
pub use decode::decode;
pub use folder::{find_input, inputs, is_players_own};
use read::read;
pub(crate) use read::read_file;
pub use title::MadeOf;

/// The most that is read, in MiB: room for the largest race track, saved as UTF-16.
const MAX_MIB: u64 = 160;
const STDIN: &str = "<stdin>";

/// A puzzle's input as text, and where it came from.
///
/// Every line ends in `\n`, and a Markdown fence of backticks around the text is left out. Blank
/// lines and spaces are as they were saved, since they mean something in some puzzles.
#[derive(Debug)]
pub struct Input {
    puzzle: String,
    name: String,
    path: Option<PathBuf>,
    whole: String,
    /// The part of `whole` that is parsed. The rest is kept so that line numbers hold.
    body: Range<usize>,
    /// What the data is made of, if the puzzle has said.
    made_of: Option<MadeOf>,
    /// Where notes go.
    on_note: fn(String),
}

impl Input {
    /// Reads what the command line names for `puzzle`.
    ///
    /// - `-` is standard input.
    /// - A bare name that is not in the current folder is looked for in `inputs/<puzzle>/`.
    /// - `None` is standard input or, if that is a terminal or empty, `inputs/<puzzle>/input.txt`.
    pub fn load(puzzle: &str, path: Option<&Path>) -> Result<Self, Error> {
        let piped = || read(STDIN, io::stdin(), 0, MAX_MIB);
        let path = match path {
            Some(path) if path == "-" => return Self::new(puzzle, STDIN, &piped()?, note),
            Some(path) => find::find(puzzle, path)?,
            None => {
                if !io::stdin().is_terminal() {
                    let bytes = piped()?;
                    if !bytes.is_empty() {
                        return Self::new(puzzle, STDIN, &bytes, note);
                    }
                }
                find::in_inputs(puzzle, Path::new("input.txt"))?
            }
        };
        let bytes = read_file(&path, MAX_MIB)?;
        let mut input = Self::new(puzzle, &path.display().to_string(), &bytes, note)?;
        input.path = Some(path);
        Ok(input)
    }

    /// The input that a file called `name` would give if it held `bytes`. It prints no notes.
    pub fn from_bytes(puzzle: &str, name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::new(puzzle, name, bytes, drop)
    }

    fn new(puzzle: &str, name: &str, bytes: &[u8], on_note: fn(String)) -> Result<Self, Error> {
        let whole = Decoded::new(name, bytes)?.whole()?;
        if whole.trim().is_empty() {
            return Err(Error::new(format!("{name} is empty"))
                .help("paste your puzzle input into it, and save it"));
        }
        mistakes::reject_site_page(name, &whole)?;
        let input = Self {
            puzzle: puzzle.to_owned(),
            name: name.to_owned(),
            path: None,
            body: 0..whole.len(),
            whole,
            made_of: None,
            on_note,
        };
        Ok(input.skip_fences('`'))
    }

    /// Leaves out a title, with a note: a first line of words in which `parse` finds a fault, and
    /// which shares nothing with the lines below it.
    ///
    /// A Markdown fence under the title goes as well, whether of backticks or tildes.
    #[must_use]
    pub fn without_title<Model>(
        mut self,
        made_of: MadeOf,
        parse: impl Fn(&str) -> Result<Model, ParseError>,
    ) -> Self {
        self.made_of = Some(made_of);
        self = self.skip_fences('~');
        // A line with nothing under it is the title of nothing.
        let top = data_lines(self.text()).next_tuple();
        if let Some((first, second)) = top
            && let Some(below) = span_of(&self.whole, second)
            && made_of.is_title(first, &self.whole[below.start..self.body.end])
            && parse(first).is_err_and(|fault| fault.span().is_some())
            && let Some(line) = self.skip(first, "a title")
        {
            self.body.start = line.end;
        }
        self.skip_fences('`').skip_fences('~')
    }

    /// The file that was read, unless it was standard input or bytes in memory.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The text to parse.
    pub fn text(&self) -> &str {
        &self.whole[self.body.clone()]
    }

    /// What `parse` makes of the text, or its error placed in the user's file.
    pub fn parse<'a, Model>(
        &'a self,
        parse: impl FnOnce(&'a str) -> Result<Model, ParseError>,
    ) -> Result<Model, Error> {
        parse(self.text()).map_err(|fault| self.explain(fault))
    }

    pub(crate) fn explain(&self, fault: ParseError) -> Error {
        let text = self.text();
        let start = self.body.start;
        let fault = fault.within(text, None);
        let error = match fault.span() {
            Some(span) => {
                Error::new(&fault).at(&self.name, &self.whole, start + span.start..start + span.end)
            }
            None => Error::new(format!("{}: {fault}", self.name)),
        };
        if let Some(advice) = mistakes::other_puzzle(&self.puzzle, text) {
            return error.help(advice);
        }
        let stray = fault.span().and_then(|span| self.stray_line(span.start));
        [stray, fault.help].iter().flatten().fold(error, Error::help)
    }

    /// Advice for a fault at byte `at` of the text, if its line may have been meant as no data.
    fn stray_line(&self, at: usize) -> Option<String> {
        let made_of = self.made_of?;
        let text = self.text();
        let start = text.get(..at)?.rfind('\n').map_or(0, |end| end + 1);
        let above = &text[..start];
        let (line, below) = text[start..].split_once('\n')?;
        if !line.contains(char::is_alphanumeric) {
            None
        } else if above.trim().is_empty() {
            let reason = made_of
                .shared(line, below)
                .map(|piece| format!(" (`{}` looks like the data below)", excerpt(&piece)));
            Some(format!(
                "this line is neither data nor clearly a title{}: mend it, or delete it",
                reason.unwrap_or_default()
            ))
        } else {
            let advice = "this line is unlike those above: if it is no data, delete it; \
                          a setting goes in a flag (see --help)";
            made_of.shared(line, above).is_none().then(|| advice.into())
        }
    }

    fn skip_fences(mut self, mark: char) -> Self {
        let language = |line: &str| {
            let rest = line.trim_start_matches(mark);
            (line.len() - rest.len() >= 3).then(|| rest.trim().to_owned())
        };
        let opens = |line: &&str| {
            language(line).is_some_and(|name| name.chars().all(char::is_alphanumeric))
        };
        let first = data_lines(self.text()).next().filter(opens);
        if let Some(line) = first.and_then(|fence| self.skip(fence, "a Markdown fence")) {
            self.body.start = line.end;
        }
        let closes = |line: &&str| language(line.trim()).is_some_and(|name| name.is_empty());
        let last = self.text().trim_end().lines().next_back().filter(closes);
        if let Some(line) = last.and_then(|fence| self.skip(fence, "a Markdown fence")) {
            self.body.end = line.start;
        }
        self
    }

    /// Notes that the line holding `fragment` is skipped, and gives its bytes with their `\n`.
    fn skip(&self, fragment: &str, what: &str) -> Option<Range<usize>> {
        let (above, below) = self.whole.split_at(span_of(&self.whole, fragment)?.start);
        let number = above.matches('\n').count() + 1;
        (self.on_note)(format!("skipped {what} at {}:{number}", self.name));
        Some(above.rfind('\n').map_or(0, |at| at + 1)..above.len() + below.find('\n')? + 1)
    }
}
