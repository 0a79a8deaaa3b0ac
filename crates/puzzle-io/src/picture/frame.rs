//! The frame that every picture shares: a title, the answers, the drawing and a legend.

use std::path::Path;

use itertools::Itertools;
use svg::node::element::{Group, Rectangle, Text};
use svg::{Document, Node};

use super::file;
use crate::answer::{Answer, Answers, Part};
use crate::terminal::{Error, printable, shortened};

/// A very dark grey, for text and outlines.
pub const INK: &str = "#1f2328";
/// A light grey, for the least important parts of a picture.
pub const GREY: &str = "#d5d8dc";
/// The blue of the Okabe-Ito palette.
pub const BLUE: &str = "#0072b2";
/// The sky blue of the Okabe-Ito palette.
pub const SKY: &str = "#56b4e9";
/// The orange of the Okabe-Ito palette.
pub const ORANGE: &str = "#e69f00";
/// The vermilion (red-orange) of the Okabe-Ito palette.
pub const VERMILION: &str = "#d55e00";

/// The maximum number of characters of an answer that the heading shows.
const MAX_ANSWER: usize = 36;
const MARGIN: f64 = 24.0;
const HEADER: f64 = 88.0;
const MIN_WIDTH: f64 = 560.0;
const LEGEND_ROW: f64 = 26.0;
/// The maximum width of one character in the legend, in pixels.
const LEGEND_CHARACTER: f64 = 7.6;

/// An SVG drawing with a title and a legend. The `--svg` flag saves it to a file.
#[derive(Debug)]
pub struct Picture {
    title: String,
    width: f64,
    height: f64,
    drawing: Group,
    legend: Vec<(Group, String)>,
}

/// Creates an SVG text element. `content` may be any string: it is shown as plain text, and control
/// characters are replaced with visible symbols.
pub fn text(content: &str) -> Text {
    Text::new(printable(content))
}

impl Picture {
    /// Creates a picture from `drawing`, which must fit between (0,0) and (`width`,`height`). The
    /// unit is pixels.
    pub fn new(title: impl Into<String>, width: f64, height: f64, drawing: Group) -> Self {
        Self { title: title.into(), width, height, drawing, legend: Vec::new() }
    }

    /// Adds an entry to the legend: a small shape, `sample`, followed by the text `meaning`.
    ///
    /// `sample` should be centred on (0,0), and be at most 28 pixels wide and 18 pixels high.
    #[must_use]
    pub fn legend(mut self, sample: impl Into<Box<dyn Node>>, meaning: impl Into<String>) -> Self {
        self.legend.push((Group::new().add(sample), meaning.into()));
        self
    }

    pub(crate) fn save(self, path: &Path, answers: &Answers) -> Result<(), Error> {
        file::save(path, &format!("{}\n", self.framed(answers)))
    }

    fn framed(self, answers: &Answers) -> Document {
        let inner = self.width.max(MIN_WIDTH);
        let at = |x: f64, y: f64| format!("translate({x:.1} {y:.1})");

        let mut legend = Group::new().set("font-size", 13);
        let (mut x, mut y) = (0.0, HEADER + self.height + LEGEND_ROW);
        for (sample, meaning) in self.legend {
            let span = 48.0 + LEGEND_CHARACTER * meaning.chars().count() as f64;
            if x > 0.0 && x + span > inner + MARGIN {
                (x, y) = (0.0, y + LEGEND_ROW);
            }
            legend.append(sample.set("transform", at(MARGIN + x + 14.0, y)));
            legend.append(text(&meaning).set("transform", at(MARGIN + x + 34.0, y + 4.5)));
            x += span;
        }

        let (width, height) = ((inner + 2.0 * MARGIN).ceil(), (y + MARGIN).ceil());
        let summary = Part::BOTH
            .iter()
            .filter_map(|&part| Some(format!("Part {part}: {}", brief(answers[part].as_ref()?))))
            .join("  ·  ");
        let fitted = |content: &str, most: f64| {
            most.min(inner / (0.65 * content.chars().count() as f64)).floor()
        };
        let heading = |content: &str, y: f64, size: f64| {
            text(content).set("transform", at(MARGIN, y)).set("font-size", fitted(content, size))
        };
        let centred = at(MARGIN + (inner - self.width) / 2.0, HEADER);
        Document::new()
            .set("viewBox", (0.0, 0.0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "Helvetica, Arial, DejaVu Sans, sans-serif")
            .set("fill", INK)
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"))
            .add(heading(&self.title, 40.0, 20.0).set("font-weight", "bold"))
            .add(heading(&summary, 66.0, 16.0))
            .add(Group::new().set("transform", centred).add(self.drawing))
            .add(legend)
    }
}

/// Shortens an answer for the heading. A long answer keeps its start and its end. If the part
/// failed, a long error message keeps only its start.
fn brief(answer: &Answer) -> String {
    match answer {
        Err(why) if why.chars().count() > MAX_ANSWER => {
            why.chars().take(MAX_ANSWER - 1).chain(['…']).collect()
        }
        Ok(text) | Err(text) => shortened(text, MAX_ANSWER),
    }
}
