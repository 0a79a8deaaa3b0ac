//! The runner. A day describes itself as a [`Puzzle`], and the rest of its `main` is done here.

mod command_line;
mod puzzle;
mod run;

pub use puzzle::Puzzle;
