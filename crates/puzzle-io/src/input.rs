//! The one reader of puzzle inputs.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Range;
use std::path::Path;

use itertools::Itertools;

use crate::decode::decode_marking_damage;
use crate::parse::span_of;
use crate::{Error, ParseError, data_lines, find, mistakes, note};

/// The most that is read, in MiB: room for the largest race track, saved as UTF-16.
const MAX_MIB: u64 = 160;
const MAX_BYTES: u64 = MAX_MIB << 20;
const STDIN: &str = "<stdin>";

/// A puzzle's input as text, and where it came from.
///
/// Every line ends in `\n`, and a Markdown fence of backticks around the text is left out. Blank
/// lines and spaces are as they were saved, since they mean something in some puzzles.
#[derive(Debug)]
pub struct Input {
    puzzle: String,
    name: String,
    whole: String,
    /// The part of `whole` that is parsed. The rest is kept so that line numbers hold.
    body: Range<usize>,
    /// Where notes go.
    tell: fn(String),
}

impl Input {
    /// Reads what the command line names for `puzzle`.
    ///
    /// - `-` is standard input.
    /// - A bare name that is not in the current folder is looked for in `inputs/<puzzle>/`.
    /// - `None` is standard input or, if that is a terminal or empty, `inputs/<puzzle>/input.txt`.
    pub fn load(puzzle: &str, path: Option<&Path>) -> Result<Self, Error> {
        let path = match path {
            Some(path) if path == "-" => {
                return Self::new(puzzle, STDIN, &read(STDIN, io::stdin())?, note);
            }
            Some(path) => find::find(puzzle, path)?,
            None => {
                if !io::stdin().is_terminal() {
                    let piped: Vec<u8> = read(STDIN, io::stdin())?;
                    if !piped.is_empty() {
                        return Self::new(puzzle, STDIN, &piped, note);
                    }
                }
                find::in_inputs(puzzle, Path::new("input.txt"))?
            }
        };
        let name: String = path.display().to_string();
        Self::new(puzzle, &name, &read_file(&name, &path)?, note)
    }

    /// The input that a file called `name` would give if it held `bytes`. It prints no notes.
    pub fn from_bytes(puzzle: &str, name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::new(puzzle, name, bytes, drop)
    }

    fn new(puzzle: &str, name: &str, bytes: &[u8], tell: fn(String)) -> Result<Self, Error> {
        let (whole, is_damaged): (String, bool) =
            decode_marking_damage(bytes).ok_or_else(|| {
                Error::new(format!("{name} is a binary file, or damaged text"))
                    .help("save the input as plain text, in UTF-8 or UTF-16")
            })?;
        if is_damaged && let Some((at, spot)) = whole.match_indices('�').next() {
            return Err(
                Error::new("the text is damaged here: these bytes are no character")
                    .at(name, &whole, at..at + spot.len())
                    .help("save or download the input again"),
            );
        }
        if whole.trim().is_empty() {
            return Err(Error::new(format!("{name} is empty"))
                .help("paste your puzzle input into it, and save it"));
        }
        mistakes::reject_site_page(name, &whole)?;
        let input: Self = Self {
            puzzle: puzzle.to_owned(),
            name: name.to_owned(),
            body: 0..whole.len(),
            whole,
            tell,
        };
        Ok(input.skip_fences('`'))
    }

    /// Leaves out a title, with a note: a first line of two or more words that cannot be data.
    ///
    /// Only the puzzle knows what its data looks like, so this is its choice. `could_be_data`
    /// should say yes to damaged data too, which is then reported rather than dropped. A Markdown
    /// fence under the title goes as well, whether of backticks or tildes.
    #[must_use]
    pub fn skip_title(mut self, could_be_data: impl Fn(&str) -> bool) -> Self {
        self = self.skip_fences('~');
        let is_title = |line: &&str| {
            let words = line
                .split_whitespace()
                .filter(|word| word.contains(char::is_alphanumeric));
            words.count() >= 2 && !could_be_data(line)
        };
        // A line with nothing under it is the title of nothing.
        let top: Option<(&str, &str)> = data_lines(self.text()).next_tuple();
        let title: Option<&str> = top.map(|(first, _)| first).filter(is_title);
        if let Some(line) = title.and_then(|title| self.skip(title, "a title")) {
            self.body.start = line.end;
        }
        self.skip_fences('`').skip_fences('~')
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

    fn explain(&self, fault: ParseError) -> Error {
        let error: Error = match fault.span() {
            Some(Range { start, end }) => {
                let span: Range<usize> = self.body.start + start..self.body.start + end;
                Error::new(&fault).at(&self.name, &self.whole, span)
            }
            None => Error::new(format!("{}: {fault}", self.name)),
        };
        match mistakes::other_puzzle(&self.puzzle, self.text()).or(fault.help) {
            Some(advice) => error.help(advice),
            None => error,
        }
    }

    fn skip_fences(mut self, mark: char) -> Self {
        let language = |line: &str| {
            let rest: &str = line.trim_start_matches(mark);
            (line.len() - rest.len() >= 3).then(|| rest.trim().to_owned())
        };
        let opens = |line: &&str| {
            language(line).is_some_and(|name| name.chars().all(char::is_alphanumeric))
        };
        let first: Option<&str> = data_lines(self.text()).next().filter(opens);
        if let Some(line) = first.and_then(|fence| self.skip(fence, "a Markdown fence")) {
            self.body.start = line.end;
        }
        let closes = |line: &&str| language(line.trim()).is_some_and(|name| name.is_empty());
        let last: Option<&str> = self.text().trim_end().lines().next_back().filter(closes);
        if let Some(line) = last.and_then(|fence| self.skip(fence, "a Markdown fence")) {
            self.body.end = line.start;
        }
        self
    }

    /// Notes that the line holding `fragment` is skipped, and gives its bytes with their `\n`.
    fn skip(&self, fragment: &str, what: &str) -> Option<Range<usize>> {
        let (above, below) = self.whole.split_at(span_of(&self.whole, fragment)?.start);
        let number: usize = above.matches('\n').count() + 1;
        (self.tell)(format!("skipped {what} at {}:{number}", self.name));
        Some(above.rfind('\n').map_or(0, |at| at + 1)..above.len() + below.find('\n')? + 1)
    }
}

fn read_file(name: &str, path: &Path) -> Result<Vec<u8>, Error> {
    if path.is_dir() {
        return Err(Error::new(format!("{name} is a folder")).help("name the input file in it"));
    }
    let file: File = File::open(path).map_err(|cause| unreadable(name, &cause))?;
    if file.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
        return Err(too_large(name));
    }
    read(name, file)
}

fn read(name: &str, source: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes: Vec<u8> = Vec::new();
    match source.take(MAX_BYTES + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > MAX_BYTES => Err(too_large(name)),
        Ok(_) => Ok(bytes),
        Err(cause) => Err(unreadable(name, &cause)),
    }
}

fn unreadable(name: &str, cause: &io::Error) -> Error {
    Error::new(format!("cannot read {name}: {cause}"))
}

fn too_large(name: &str) -> Error {
    Error::new(format!("{name} is too large: the limit is {MAX_MIB} MiB"))
}
