//! Running a puzzle. A day describes itself as a [`Puzzle`], and this module does the rest of its
//! `main`. `start` reads the command line. [`Solving`] then times the parts, prints the answers and
//! saves the picture.

mod command_line;
mod flags;
mod output;
mod panics;
mod plan;
mod puzzle;
mod settings;
mod solver;
mod solving;
mod start;
mod times;
mod typed;

pub use flags::{Flags, NoOptions};
pub use output::{say, write_stdout};
pub use puzzle::Puzzle;
pub use solving::Solving;
pub use start::start;
