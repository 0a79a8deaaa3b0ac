//! Reading puzzle inputs. Every puzzle loads its input through [`Input`].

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

/// The maximum size of an input, in MiB. It is enough for day 20's largest race track, saved as
/// UTF-16.
const MAX_MIB: u64 = 160;
const STDIN: &str = "<stdin>";

/// A puzzle's input as text, and where it came from.
///
/// Every line of the text ends in `\n`. If the text is wrapped in a Markdown code fence of
/// backticks, the fence is removed. Blank lines and spaces are kept exactly as they were saved,
/// because they have a meaning in some puzzles.
#[derive(Debug)]
pub struct Input {
    puzzle: String,
    name: String,
    path: Option<PathBuf>,
    whole: String,
    /// The part of `whole` that is parsed. The rest is kept so that errors have the correct line
    /// numbers.
    body: Range<usize>,
    /// What the data is made of. It is set by [`Input::without_title`].
    made_of: Option<MadeOf>,
    /// Called with each note for the user, such as a note that a title was skipped.
    on_note: fn(String),
}

impl Input {
    /// Reads the input for `puzzle`. `path` is the input argument from the command line, if there
    /// was one.
    ///
    /// - A path to a file reads that file.
    /// - A file name without a folder is looked for in the current folder first, and then in
    ///   `inputs/<puzzle>/`.
    /// - `-` reads standard input.
    /// - `None` also reads standard input. But if standard input is a terminal or is empty,
    ///   `inputs/<puzzle>/input.txt` is read instead.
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

    /// Creates an input from `bytes` in memory. Error messages use `name` as the file name. Unlike
    /// an input from [`Input::load`], this input never prints notes.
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

    /// Skips the first line if it is a title, such as `--- Day 12 ---`, and prints a note to say
    /// so.
    ///
    /// The first line is a title only if all of these are true:
    ///
    /// - It is a heading, or it has at least two words.
    /// - It has at least three letters or digits, and is at most 500 bytes long.
    /// - There is another non-blank line below it.
    /// - It has nothing in common with the lines below it. [`MadeOf`] explains how they are
    ///   compared.
    /// - When `parse` is called on that line alone, it returns an error that has a position.
    ///
    /// This also removes a Markdown code fence of backticks or tildes, even if the fence is below
    /// the title.
    #[must_use]
    pub fn without_title<Model>(
        mut self,
        made_of: MadeOf,
        parse: impl Fn(&str) -> Result<Model, ParseError>,
    ) -> Self {
        self.made_of = Some(made_of);
        self = self.skip_fences('~');
        // If the input has only one line, that line cannot be a title.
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

    /// The path of the file that was read. It is `None` if the input came from standard input or
    /// from bytes in memory.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The text to parse.
    pub fn text(&self) -> &str {
        &self.whole[self.body.clone()]
    }

    /// Calls `parse` on the text, and returns the parsed input.
    ///
    /// If `parse` fails, the returned error names the user's file. If the [`ParseError`] has a
    /// position, the returned error also shows the line and column.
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

    /// Returns advice for an error at byte `at` of the text, if the line there may not be meant as
    /// data. For example, the line could be a title or a setting.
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
                "this line is neither data nor clearly a title{}: fix it, or delete it",
                reason.unwrap_or_default()
            ))
        } else {
            let advice = "this line is unlike the lines above: if it is not data, delete it; \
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

    /// Reports in a note that the line containing `fragment` is skipped. Returns the byte range of
    /// that line, including its `\n`.
    fn skip(&self, fragment: &str, what: &str) -> Option<Range<usize>> {
        let (above, below) = self.whole.split_at(span_of(&self.whole, fragment)?.start);
        let number = above.matches('\n').count() + 1;
        (self.on_note)(format!("skipped {what} at {}:{number}", self.name));
        Some(above.rfind('\n').map_or(0, |at| at + 1)..above.len() + below.find('\n')? + 1)
    }
}
