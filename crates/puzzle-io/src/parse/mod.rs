//! Helpers for parsing. [`ParseError`] records where in the input a problem is. The functions read
//! common formats in one call, and return a `ParseError` if the text is invalid.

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
