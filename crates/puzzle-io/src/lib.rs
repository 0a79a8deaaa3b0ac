//! What every puzzle's binary does alike. Data flows one way:
//!
//! ```text
//! bytes ──Input──▶ text ──parse──▶ model ──solve──▶ Answers ──Flags──▶ output
//!                           │
//!                       ParseError ──▶ Error, with path:line:column and a caret
//! ```
//!
//! A whole `main.rs`:
//!
//! ```no_run
//! use std::{path::PathBuf, process::ExitCode};
//!
//! use clap::Parser;
//! use puzzle_io::{Answers, Error, Flags, Input, parse_grid};
//!
//! #[derive(Parser)]
//! struct Cli {
//!     input: Option<PathBuf>,
//!     #[command(flatten)]
//!     flags: Flags,
//! }
//!
//! fn run(Cli { input, flags }: Cli) -> Result<(), Error> {
//!     let input = Input::load("forest", input.as_deref())?;
//!     let (_, (wide, high)) = flags.solve(
//!         || input.parse(|text| parse_grid(text, "a digit", |c| c.to_digit(10))),
//!         |grid| Ok(flags.parts().select(|| grid.width(), || grid.height())),
//!     )?;
//!     flags.print(&Answers::new(wide, high))
//! }
//!
//! fn main() -> ExitCode {
//!     puzzle_io::exit(run(Cli::parse()))
//! }
//! ```

mod answers;
mod decode;
mod error;
mod find;
mod flags;
mod input;
mod mistakes;
mod parse;
pub mod picture;
mod progress;
#[cfg(feature = "recorded")]
pub mod recorded;
mod terminal;
mod threads;

pub use answers::{Answer, Answers, Parts};
pub use decode::decode;
pub use error::{Error, exit};
pub use flags::Flags;
pub use input::Input;
pub use parse::{ParseError, data_lines, parse_grid};
pub use progress::{Progress, Report, SILENT, with_progress};
pub use terminal::{excerpt, note, printable, shortened, write_stdout};
pub use threads::on_all_cores;
