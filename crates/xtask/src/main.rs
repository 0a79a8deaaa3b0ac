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
use chores::{bench, new, record, run, verify};

fn main() -> ExitCode {
    puzzle_io::exit(do_chore())
}

fn do_chore() -> Result<(), Error> {
    // What a day's name means depends on the workspace, but --help works outside it too.
    let entered = workspace::enter();
    let chore = Chore::parse_from(with_day_named(env::args_os().collect())?);
    entered?;
    match chore {
        #[cfg(feature = "site")]
        Chore::Site(chore) => chore.run(),
        Chore::New(day) => new::new(day.puzzle.parse()?),
        Chore::Run { words } => run::run(words),
        Chore::Record { puzzle, words } => record::record(&puzzle, words),
        Chore::Verify(request) => verify::verify(&request),
        Chore::Generate { puzzle, flags } => cargo::generate(&puzzle, &flags),
        Chore::Bench { puzzle, flags } => bench::bench(&puzzle, &flags),
        Chore::Test { puzzle, flags } => cargo::test(&puzzle, &flags.words()),
    }
}

/// Tells the player what a chore has done.
fn say(line: impl Display) -> Result<(), Error> {
    write_stdout(|out| writeln!(out, "{}", printable(&line.to_string())))
}
