//! The error that ends a program. It is printed in the style of a compiler error.

use std::fmt::{self, Display};
use std::ops::Range;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text::{message_line, visible, write_stderr};

/// How many characters of a long line are shown on each side of the error's position.
const CONTEXT: usize = 70;

/// An error to show to the user: a message, an optional position in the input, and optional advice.
///
/// `?` converts any [`std::error::Error`] into this type.
#[derive(Debug)]
pub struct Error {
    message: String,
    help: Vec<String>,
    place: Option<Box<Place>>,
}

/// A position in a file, with the part of its line that is shown.
#[derive(Debug)]
struct Place {
    path: String,
    line: usize,
    column: usize,
    excerpt: String,
    marked: Range<usize>,
}

impl Error {
    /// Creates an error with this `message`.
    pub fn new(message: impl Display) -> Self {
        Self { message: message_line(message), help: Vec::new(), place: None }
    }

    /// Adds one line of advice to the error.
    #[must_use]
    pub fn help(mut self, advice: impl Display) -> Self {
        self.help.push(message_line(advice));
        self
    }

    /// The message alone, without the position and the advice.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Prints the error to standard error. Use this if the program continues after the error.
    pub fn print(&self) {
        write_stderr(self.render(Renderer::styled()));
    }

    /// Makes the error point at the byte range `span` of `text`, which is the whole content of the
    /// file `path`.
    pub(crate) fn at(mut self, path: &str, text: &str, span: Range<usize>) -> Self {
        self.place = Place::find(path, text, span).map(Box::new);
        self
    }

    fn render(&self, renderer: Renderer) -> String {
        let renderer = renderer.term_width(usize::from(u16::MAX));
        let title = Group::with_title(Level::ERROR.primary_title(&self.message));
        let help = self.help.iter().map(|line| Level::HELP.message(line));
        let Some(Place { path, line, column, excerpt, marked }) = self.place.as_deref() else {
            return renderer.render(&[title.elements(help)]);
        };
        // The location line is written here, because the renderer would count the column from the
        // start of the excerpt instead of the start of the line.
        let margin = " ".repeat(line.to_string().len());
        let mark = AnnotationKind::Primary.span(marked.clone());
        let snippet = Snippet::source(excerpt).line_start(*line).annotation(mark);
        let body = Group::with_level(Level::ERROR).element(snippet).elements(help);
        let [title, body] = [title, body].map(|group| renderer.render(&[group]));
        format!("{title}\n{margin}--> {path}:{line}:{column}\n{body}")
    }
}

impl Place {
    fn find(path: &str, text: &str, span: Range<usize>) -> Option<Self> {
        let (above, below) = text.split_at_checked(span.start)?;
        let before = above.rsplit('\n').next()?;
        let after = below.split('\n').next()?;
        let (marked, after) = after.split_at_checked(span.len().min(after.len()))?;
        let show = |character: char| {
            if character == '\t' { '\t' } else { visible(character) }
        };

        let column = before.chars().count() + 1;
        let hidden = (column - 1).saturating_sub(CONTEXT);
        let mut excerpt = String::from(if hidden > 0 { "..." } else { "" });
        excerpt.extend(before.chars().skip(hidden).map(show));
        let start = excerpt.len();
        let mut rest = marked.chars().chain(after.chars()).map(show);
        let width = marked.chars().take(CONTEXT).count();
        excerpt.extend(rest.by_ref().take(width));
        let end = excerpt.len();
        excerpt.extend(rest.by_ref().take(CONTEXT + CONTEXT.saturating_sub(column)));
        if rest.next().is_some() {
            excerpt.push_str("...");
        }
        Some(Self {
            path: message_line(path),
            line: above.matches('\n').count() + 1,
            column,
            excerpt,
            marked: start..end,
        })
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(Renderer::plain()))
    }
}

impl<Cause: std::error::Error> From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::new(cause)
    }
}

/// Turns `outcome` into an exit code: 0 for `Ok`, and 1 for an error. The error is printed to
/// standard error first.
pub fn exit(outcome: Result<(), Error>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.print();
            ExitCode::FAILURE
        }
    }
}
