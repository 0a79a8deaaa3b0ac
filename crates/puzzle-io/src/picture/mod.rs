//! SVG pictures for the `--svg` flag.
//!
//! Use [`of_grid`] to get a picture of a grid in one call. To draw anything else, build an SVG
//! group and pass it to [`Picture::new`].
//!
//! The colours other than the two greys, [`INK`] and [`GREY`], come from the Okabe-Ito palette. It
//! is designed so that colour-blind readers can tell the colours apart.

mod file;
mod frame;
mod grid;

pub use frame::{BLUE, GREY, INK, ORANGE, Picture, SKY, VERMILION, text};
pub use grid::of_grid;
