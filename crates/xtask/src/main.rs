//! The chores behind the justfile. `cargo xtask new 2023 7` is `just new 2023 7`.

mod bench;
mod cargo;
mod day;
mod fetch;
mod guesses;
mod record;
mod scaffold;
mod settings;
mod site;
mod store;
mod submit;
mod terminal;
mod verdict;
mod verify;
mod workspace;

use std::process::ExitCode;

use clap::{Args, Parser, value_parser};
use puzzle_io::Error;

use day::Day;
use workspace::INPUT;

/// A player's daily chores. Each is also a `just` recipe.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Chore {
    /// Make a day's crate, inputs folder and benchmark
    New {
        /// From 2015
        year: u16,
        /// From 1 to 25, or to 12 from 2025
        day: u8,
    },
    /// Download your input
    Fetch {
        /// A day's crate, such as day20 or day07_2023
        puzzle: String,
    },
    /// Solve your input and post the answer, once
    Submit {
        /// A day's crate, such as day20 or day07_2023
        puzzle: String,
        /// 1 or 2
        #[arg(value_parser = value_parser!(u8).range(1..=2))]
        part: u8,
    },
    /// Store the current answers to your input, for `verify` and `cargo test`
    Record {
        /// A puzzle's crate
        puzzle: String,
        /// The input's name in inputs/PUZZLE/
        #[arg(default_value = INPUT)]
        file: String,
        /// Replace recorded answers that differ
        #[arg(long)]
        replace: bool,
    },
    /// Check every recorded answer, with times
    Verify {
        /// Check this puzzle alone
        puzzle: Option<String>,
    },
    /// Print a random input
    Generate {
        /// A puzzle's crate
        puzzle: String,
        /// The generator's flags: --size N, --seed S
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Run the benchmarks, building each puzzle alone
    Bench {
        /// A puzzle's crate, or * for all
        #[arg(default_value = "*")]
        puzzle: String,
        #[command(flatten)]
        flags: CargoFlags,
    },
}

/// Flags that are handed to cargo as they were typed.
#[derive(Args)]
struct CargoFlags {
    /// Flags for cargo
    #[arg(allow_hyphen_values = true)]
    cargo_flags: Vec<String>,
    /// Flags for the program that cargo runs
    #[arg(last = true)]
    flags: Vec<String>,
}

impl CargoFlags {
    fn into_words(mut self) -> Vec<String> {
        if !self.flags.is_empty() {
            self.cargo_flags.push("--".to_owned());
        }
        [self.cargo_flags, self.flags].concat()
    }
}

fn main() -> ExitCode {
    puzzle_io::exit(run(Chore::parse()))
}

fn run(chore: Chore) -> Result<(), Error> {
    workspace::enter()?;
    match chore {
        Chore::New { year, day } => scaffold::new(Day::new(year, day)?),
        Chore::Fetch { puzzle } => fetch::fetch(puzzle.parse()?),
        Chore::Submit { puzzle, part } => submit::submit(puzzle.parse()?, part),
        Chore::Record {
            puzzle,
            file,
            replace,
        } => record::record(&puzzle, &file, replace),
        Chore::Verify { puzzle } => verify::verify(puzzle),
        Chore::Generate { puzzle, flags } => cargo::generate(&puzzle, &flags),
        Chore::Bench { puzzle, flags } => bench::bench(&puzzle, &flags.into_words()),
    }
}
