//! Running a puzzle. A day describes itself as a [`Puzzle`], and the rest of its `main` is done
//! here: `start` reads the command line, and [`Solving`] repeats, times, prints and draws.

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
