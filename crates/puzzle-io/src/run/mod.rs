//! Running a puzzle. A day describes itself as a [`Puzzle`], and the rest of its `main` is done
//! here: `start` reads the command line, and [`Solving`] repeats, times, prints and draws.

mod command_line;
mod day;
mod flags;
mod output;
mod plan;
mod puzzle;
mod settings;
mod solving;
mod start;
mod times;
mod typed;

pub use flags::Flags;
pub use output::write_stdout;
pub use puzzle::Puzzle;
pub use solving::Solving;
pub use start::start;
