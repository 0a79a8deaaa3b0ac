//! The chores behind the justfile. `cargo xtask new 2023 7` is `just new 2023 7`.

// Some code serves only the chores that reach the site, so it is unused in a build without them.
#![cfg_attr(not(feature = "site"), allow(dead_code))]

mod answer_file;
mod arguments;
mod bench;
mod cargo;
mod countdown;
mod day;
#[cfg(feature = "site")]
mod example;
#[cfg(feature = "site")]
mod fetch;
mod guards;
mod guesses;
mod record;
mod scaffold;
mod settings;
#[cfg(feature = "site")]
mod site;
#[cfg(feature = "site")]
mod start;
mod store;
#[cfg(feature = "site")]
mod submit;
mod terminal;
mod verdict;
mod verify;
mod workspace;

use std::env;
use std::process::ExitCode;

use clap::Parser;
use puzzle_io::Error;

use arguments::{Chore, with_day_named};

fn main() -> ExitCode {
    puzzle_io::exit(run())
}

fn run() -> Result<(), Error> {
    let chore = Chore::parse_from(with_day_named(env::args_os().collect())?);
    workspace::enter()?;
    match chore {
        #[cfg(feature = "site")]
        Chore::Start(day) => start::start(day.puzzle.parse()?),
        #[cfg(feature = "site")]
        Chore::Fetch(day) => fetch::fetch(day.puzzle.parse()?),
        #[cfg(feature = "site")]
        Chore::Submit(submission) => submit::submit(&submission),
        #[cfg(not(feature = "site"))]
        Chore::Start(_) | Chore::Fetch(_) | Chore::Submit(_) => {
            Err(Error::new("this build cannot reach the site").help("use `cargo xtask`"))
        }
        Chore::New(day) => scaffold::new(day.puzzle.parse()?),
        Chore::Record { puzzle, words } => record::record(&puzzle, words),
        Chore::Verify { puzzle } => verify::verify(puzzle),
        Chore::Generate { puzzle, flags } => cargo::generate(&puzzle, &flags),
        Chore::Bench { puzzle, flags } => bench::bench(&puzzle, &flags.into_words()),
        Chore::Test { puzzle, flags } => cargo::test(&puzzle, &flags.into_words()),
    }
}
