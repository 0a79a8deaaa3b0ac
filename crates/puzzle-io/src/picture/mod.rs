//! Pictures for `--svg`: the frame that they share, and a ready one of a grid.
//!
//! The colours are Okabe and Ito's, which colour-blind readers can tell apart.

mod file;
mod frame;
mod grid;

pub use frame::{BLUE, GREY, INK, ORANGE, Picture, SKY, VERMILION, text};
pub use grid::of_grid;
