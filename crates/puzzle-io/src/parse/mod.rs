//! What parsers share: an error that knows its place, and one-line readers that give it.

mod error;
mod grid;
mod lines;
#[cfg(test)]
mod tests;
mod values;
#[cfg(feature = "nom")]
mod with_nom;

pub use error::ParseError;
pub(crate) use error::span_of;
pub use grid::{parse_grid, parse_padded_grid, parse_tiles};
pub use lines::{data_lines, parse_lines, section_array, sections};
pub use values::{integer_array, integers, value};
#[cfg(feature = "nom")]
pub use with_nom::parse_all;
