//! The chores behind the justfile. `cargo xtask new 2023 7` is `just new 2023 7`.
//!
//! They are a library so that a repository from `just init` can call them. All that it may name is
//! [`main`], `time_day`, and the features `site` and `bench`.
//!
//! | Job | Its one home |
//! |---|---|
//! | Reading what a player types | `arguments`, and the day's binary for the day's own flags |
//! | Building and running a day | `binary` |
//! | Whether an answer may stand | `judge` |
//! | What a puzzle's page says | `page` |

// Some of what the chores share serves only those that reach the site.
#![cfg_attr(not(feature = "site"), allow(dead_code))]

#[cfg(feature = "bench")]
mod any_day;
mod arguments;
mod binary;
mod calendar;
mod cargo;
mod chores;
mod compat;
mod day;
mod html;
mod judge;
mod page;
#[cfg(feature = "site")]
mod site;
mod stored;
mod upstream;
mod workspace;

use std::env;
use std::fmt::Display;
use std::process::ExitCode;

use puzzle_io::{Error, printable, write_stdout};

#[cfg(feature = "bench")]
pub use any_day::time_day;
use arguments::Chore;
use chores::{bench, init, new, record, run, table, test, verify, watch};

/// Does the chore that the command line names.
pub fn main() -> ExitCode {
    puzzle_io::exit(do_chore())
}

fn do_chore() -> Result<(), Error> {
    let (chore, words) = arguments::read();
    // `just` starts each recipe at the top of the workspace, and says where the player was.
    let typed_in = env::current_dir()?.join(env::var_os("AOC_TYPED_IN").unwrap_or_default());
    workspace::enter()?;
    match chore {
        #[cfg(feature = "site")]
        Chore::Site(chore) => chore.run(),
        Chore::New { puzzle } => new::new(puzzle.day()?),
        Chore::Run(build) => run::run(words, build.profile()),
        Chore::Watch(build) => watch::watch(words, build.release),
        Chore::Record { replace, part } => record::record(words, replace, part),
        Chore::Verify { puzzle, markdown, build } => {
            verify::verify(puzzle.name()?, markdown, build.profile())
        }
        Chore::Table { year } => table::table(year),
        Chore::Generate => cargo::generate(words),
        Chore::Bench(flags) => bench::bench(words, &flags),
        Chore::Test(flags) => test::test(words, &flags),
        Chore::Init { folder, from } => init::init(&typed_in, &folder, from),
    }
}

/// Tells the player what a chore has done.
fn say(line: impl Display) -> Result<(), Error> {
    write_stdout(|out| writeln!(out, "{}", printable(&line.to_string())))
}
