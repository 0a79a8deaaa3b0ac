//! The code that every puzzle's binary shares. Data flows one way:
//!
//! ```text
//! bytes ──Input──▶ text ──parse──▶ parsed input ──part1, part2──▶ answers
//!                           │
//!                       ParseError ──▶ Error, with path:line:column and a caret
//! ```
//!
//! A [`Puzzle`] runs all of these steps, and adds the flags that every day shares. Here is a
//! complete `main.rs`:
//!
//! ```no_run
//! use puzzle_io::{Puzzle, integers};
//!
//! /// Adds up numbers
//! #[derive(clap::Parser)]
//! struct Options {
//!     /// How many numbers part two takes
//!     #[arg(long, default_value_t = 3)]
//!     take: usize,
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     Puzzle::new("sums", integers::<i64>)
//!         .part1(|numbers, _: &Options| Ok(numbers.iter().sum::<i64>()))
//!         .part2(|numbers, options| Ok(numbers.iter().take(options.take).sum::<i64>()))
//!         .run()
//! }
//! ```
//!
//! A day that has no flags of its own uses [`NoOptions`] in place of `Options`.
//!
//! These functions help with parsing:
//!
//! | To read | Use |
//! |---|---|
//! | Each line, with `?` on [`str::parse`] | [`parse_lines`] |
//! | One word, or all the integers | [`value`], [`integers`], [`integer_array`] |
//! | Groups of lines between blank lines | [`sections`], [`section_array`] |
//! | Anything, with nom | `parse_all`, under the feature `nom` |
//! | A grid with no spaces in it | [`parse_tiles`], [`parse_grid`] |
//! | A grid with spaces or ragged rows | [`parse_padded_grid`] |

mod parse;
pub mod picture;
pub mod recorded;
mod threads;

// These modules are public so that `xtask`, `maze` and the tests can use them. Only the names that
// are re-exported below are stable.
#[doc(hidden)]
pub mod answer;
#[cfg(feature = "http")]
#[doc(hidden)]
pub mod http;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod launch;
#[doc(hidden)]
pub mod ledger;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod terminal;
#[doc(hidden)]
pub mod write;

pub use answer::{Answer, ByPart, Outcome, Part, Parts};
pub use input::{Input, MadeOf, decode};
pub use parse::*;
pub use run::{Flags, NoOptions, Puzzle, write_stdout};
pub use terminal::{Error, OnProgress, Progress, SILENT, exit, with_progress};
pub use terminal::{excerpt, note, printable, shortened};
pub use threads::on_all_cores;
