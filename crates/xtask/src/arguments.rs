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
    /// Make a day's crate and inputs folder
    New(OneDay),
    /// Solve an input, with the flags that are recorded for it
    #[command(override_usage = "cargo xtask run [PUZZLE] [FILE] [--release] [FLAGS]...")]
    Run {
        /// PUZZLE is YEAR DAY, or a puzzle's crate [default: the one edited last]. FILE is a name
        /// in inputs/PUZZLE/ [default: input.txt]. --release optimises fully. Any other flags are
        /// the puzzle's own, and win over recorded ones
        #[arg(allow_hyphen_values = true, value_name = "PUZZLE, FILE AND FLAGS")]
        words: Vec<String>,
    },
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
    Verify(Verification),
    /// Print a random input
    Generate {
        /// YEAR DAY, or a puzzle's crate
        puzzle: String,
        /// The generator's flags: --size N, --seed S
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Run the benchmarks
    Bench {
        /// YEAR DAY, YEAR, a benchmark's name, or * for all
        #[arg(default_value = "*")]
        puzzle: String,
        #[command(flatten)]
        flags: CargoFlags,
    },
    /// Run the tests of a puzzle or a year
    Test {
        /// YEAR DAY, YEAR, or a puzzle's crate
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

#[derive(Args)]
pub(crate) struct Verification {
    /// YEAR DAY, YEAR, or a puzzle's crate [default: all]
    pub(crate) puzzle: Option<String>,
    /// Print a table of your own inputs' answers and times, with a total, for a README
    #[arg(long)]
    pub(crate) markdown: bool,
    /// Optimise fully, for true times
    #[arg(long)]
    pub(crate) release: bool,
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
        // A `--` that follows a flag for cargo is kept among those, with all that is after it.
        let dashes = self.flags.first().map(|_| "--".to_owned());
        [&self.cargo_flags[..], dashes.as_slice(), &self.flags].concat()
    }

    /// The profile that they name, if any.
    pub(crate) fn profile(&self) -> Option<&str> {
        let words = self.cargo_flags.iter().flat_map(|word| word.split('='));
        words.skip_while(|&word| word != "--profile").nth(1)
    }
}

/// The command line with `YEAR DAY` replaced by that day's crate, so that each chore takes either.
pub(crate) fn with_day_named(mut words: Vec<OsString>) -> Result<Vec<OsString>, Error> {
    // The puzzle follows the program and the chore, unless one of these was typed before it.
    let switches = ["--replace", "--force", "--release", "--markdown"];
    let is_switch = |word: &&OsString| switches.iter().any(|switch| word == switch);
    let at = 2 + words.iter().skip(2).take_while(is_switch).count();
    let number = |at: usize| words.get(at)?.to_str()?.parse().ok();
    if let (Some(year), Some(day)) = (number(at), number(at + 1)) {
        words.splice(at..at + 2, [Day::new(year, day)?.meant().to_string().into()]);
    }
    // It is moved ahead of them, because `record` reads its flags from what follows the puzzle.
    if words.get(at).is_some_and(|word| !word.as_encoded_bytes().starts_with(b"-")) {
        words[2..=at].rotate_right(1);
    }
    Ok(words)
}
