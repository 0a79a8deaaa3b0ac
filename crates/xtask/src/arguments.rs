//! What a player types.

use std::ffi::OsString;

use clap::{Args, Parser};
use puzzle_io::Error;

use crate::day::Day;

/// A player's daily chores. Each is also a `just` recipe.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
pub(crate) enum Chore {
    #[cfg(feature = "site")]
    #[command(flatten)]
    Site(crate::site::Chore),
    /// Make a day's crate, inputs folder and benchmark
    New(OneDay),
    /// Store the current answers to an input, for `verify` and `cargo test`
    #[command(
        override_usage = "cargo xtask record <PUZZLE> [FILE] [--replace] [--part <1|2>] [FLAGS]..."
    )]
    Record {
        /// YEAR DAY, or a puzzle's crate
        puzzle: String,
        /// FILE is a name in inputs/PUZZLE/ [default: input.txt]. --replace replaces recorded
        /// answers that differ, and --part records one part. Any other flags are the puzzle's own
        #[arg(allow_hyphen_values = true, value_name = "FILE AND FLAGS")]
        words: Vec<String>,
    },
    /// Check every recorded answer, with times
    Verify {
        /// YEAR DAY, or a puzzle's crate [default: all]
        puzzle: Option<String>,
    },
    /// Print a random input
    Generate {
        /// YEAR DAY, or a puzzle's crate
        puzzle: String,
        /// The generator's flags: --size N, --seed S
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Run the benchmarks, building each puzzle alone
    Bench {
        /// YEAR DAY, a benchmark's name, or * for all
        #[arg(default_value = "*")]
        puzzle: String,
        #[command(flatten)]
        flags: CargoFlags,
    },
    /// Run one puzzle's tests
    Test {
        /// YEAR DAY, or a puzzle's crate
        puzzle: String,
        #[command(flatten)]
        flags: CargoFlags,
    },
}

#[derive(Args)]
pub(crate) struct OneDay {
    /// YEAR DAY, as in 2023 7, or a day's crate, as in day07_2023
    pub(crate) puzzle: String,
}

/// Flags that are handed to cargo as they were typed.
#[derive(Args)]
pub(crate) struct CargoFlags {
    /// Flags for cargo
    #[arg(allow_hyphen_values = true)]
    pub(crate) cargo_flags: Vec<String>,
    /// Flags for the program that cargo runs
    #[arg(last = true)]
    pub(crate) flags: Vec<String>,
}

impl CargoFlags {
    pub(crate) fn words(&self) -> Vec<String> {
        [&self.cargo_flags[..], &["--".to_owned()], &self.flags].concat()
    }
}

/// The command line with `YEAR DAY` replaced by that day's crate, so that each chore takes either.
pub(crate) fn with_day_named(mut words: Vec<OsString>) -> Result<Vec<OsString>, Error> {
    // The puzzle follows the program and the chore, unless one of these was typed before it.
    let is_switch = |word: &&OsString| *word == "--replace" || *word == "--force";
    let at = 2 + words.iter().skip(2).take_while(is_switch).count();
    let number = |at: usize| words.get(at)?.to_str()?.parse().ok();
    if let (Some(year), Some(day)) = (number(at), number(at + 1)) {
        words.splice(at..at + 2, [Day::new(year, day)?.to_string().into()]);
    }
    // It is moved ahead of them, because `record` reads its flags from what follows the puzzle.
    if at < words.len() {
        words[2..=at].rotate_right(1);
    }
    Ok(words)
}
