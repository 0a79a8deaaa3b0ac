//! The chores behind the justfile. `cargo xtask new 2023 7` is `just new 2023 7`.

mod arguments;
mod cargo;
mod chores;
mod day;
mod flags;
#[cfg(feature = "site")]
mod site;
mod stored;
mod workspace;

use std::env;
use std::fmt::Display;
use std::process::ExitCode;

use clap::Parser;
use puzzle_io::{Error, printable, write_stdout};

use arguments::{Chore, with_day_named};
use chores::{bench, new, record, verify};

fn main() -> ExitCode {
    puzzle_io::exit(run())
}

fn run() -> Result<(), Error> {
    let chore = Chore::parse_from(with_day_named(env::args_os().collect())?);
    workspace::enter()?;
    match chore {
        #[cfg(feature = "site")]
        Chore::Site(chore) => chore.run(),
        Chore::New(day) => new::new(day.puzzle.parse()?),
        Chore::Record { puzzle, words } => record::record(&puzzle, words),
        Chore::Verify { puzzle } => verify::verify(puzzle),
        Chore::Generate { puzzle, flags } => cargo::generate(&puzzle, &flags),
        Chore::Bench { puzzle, flags } => bench::bench(&puzzle, &flags),
        Chore::Test { puzzle, flags } => cargo::test(&puzzle, &flags.words()),
    }
}

/// Tells the player what a chore has done.
fn say(line: impl Display) -> Result<(), Error> {
    write_stdout(|out| writeln!(out, "{}", printable(&line.to_string())))
}
