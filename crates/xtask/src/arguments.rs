//! What a player types.

use std::env;
use std::path::PathBuf;
use std::time::SystemTime;

use clap::{Arg, Args, Command, CommandFactory, FromArgMatches, Parser};
use puzzle_io::{Error, Part, excerpt};

use crate::day::{Day, MOST_DAYS};
use crate::{calendar, cargo};

/// The chores that hand on what they do not know, to a day or to cargo.
const HANDING_ON: [&str; 6] = ["run", "watch", "record", "generate", "bench", "test"];

/// A player's daily chores. PUZZLE is YEAR DAY, a DAY of the latest year, or a puzzle's crate.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
pub(crate) enum Chore {
    #[cfg(feature = "site")]
    #[command(flatten)]
    Site(crate::site::Chore),
    /// Make a day's crate and inputs folder
    New {
        #[command(flatten)]
        puzzle: Puzzle,
    },
    /// Solve an input, with the flags that are recorded for it
    ///
    /// PUZZLE is the one edited last, unless you name it. FILE is a name in inputs/PUZZLE/, and is
    /// input.txt by default. FLAGS are the puzzle's own, and win over recorded ones.
    #[command(override_usage = "cargo xtask run [PUZZLE] [FILE] [--release] [FLAGS]...")]
    Run(Build),
    /// Do `run` again on each save
    #[command(override_usage = "cargo xtask watch [PUZZLE] [FILE] [--release] [FLAGS]...")]
    Watch(Build),
    /// Store the current answers to an input, for `verify` and `cargo test`
    ///
    /// FILE is a name in inputs/PUZZLE/, and is input.txt by default. FLAGS are the puzzle's own.
    #[command(override_usage = "cargo xtask record <PUZZLE> [FILE] [OPTIONS] [FLAGS]...")]
    Record {
        /// Replace recorded answers that differ
        #[arg(long)]
        replace: bool,
        /// Record this part only
        #[arg(long, value_name = "1|2", value_parser = part)]
        part: Option<Part>,
    },
    /// Check every recorded answer, with times
    #[command(override_usage = "cargo xtask verify [PUZZLE or YEAR] [OPTIONS]")]
    Verify {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Print a table of your own inputs' answers and times, with a total
        #[arg(long)]
        markdown: bool,
        #[command(flatten)]
        build: Build,
    },
    /// Write a table of your days, their stars and their times into README.md
    Table {
        /// [default: every year]
        year: Option<u32>,
    },
    /// Print a random input
    #[command(override_usage = "cargo xtask generate <PUZZLE> [--size N] [--seed S]")]
    Generate,
    /// Run the benchmarks
    #[command(override_usage = "cargo xtask bench [PUZZLE, YEAR or PATTERN] [FLAGS] [-- FLAGS]")]
    Bench(CargoFlags),
    /// Run the tests
    #[command(override_usage = "cargo xtask test [PUZZLE or YEAR] [FLAGS] [-- FLAGS]")]
    Test(CargoFlags),
    /// Make a git repository that holds only your own days
    Init {
        /// A folder that is empty, or not there yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The repository to take the shared crates from [default: this clone's origin, or else its path]
        #[arg(long, value_name = "URL")]
        from: Option<String>,
    },
}

#[derive(Args)]
pub(crate) struct Build {
    /// Optimise fully, for true times
    #[arg(long)]
    pub(crate) release: bool,
}

impl Build {
    pub(crate) fn profile(&self) -> &'static str {
        if self.release { cargo::RELEASE } else { cargo::DEV }
    }
}

/// Those of cargo's flags that a chore must know of, or that may well come before the puzzle.
#[derive(Args)]
pub(crate) struct CargoFlags {
    /// Build with this profile
    #[arg(long, value_name = "NAME", conflicts_with = "release")]
    profile: Option<String>,
    /// Build with the release profile
    #[arg(long, short)]
    release: bool,
    /// Build, but run nothing
    #[arg(long)]
    pub(crate) no_run: bool,
    /// Have cargo say less
    #[arg(long, short)]
    pub(crate) quiet: bool,
    /// Flags for the program that cargo runs
    #[arg(last = true)]
    pub(crate) flags: Vec<String>,
}

impl CargoFlags {
    pub(crate) fn profile(&self) -> Option<&str> {
        self.profile.as_deref().or(self.release.then_some(cargo::RELEASE))
    }
}

/// The chore, and the words that it is to hand on.
pub(crate) fn read() -> (Chore, Vec<String>) {
    // In a list of unknown words, clap would stop looking for the chore's own flags at the first.
    // So each has a place of its own.
    let count = env::args_os().len();
    let places: Vec<&str> = (1..count).map(|place| &*place.to_string().leak()).collect();
    let hand_on = |chore: Command| {
        let chore = places.iter().enumerate().fold(chore, |chore, (index, &place)| {
            chore.arg(Arg::new(place).index(index + 1).allow_hyphen_values(true).hide(true))
        });
        // After other words, --help is meant for the day or for cargo.
        chore
            .disable_help_flag(count > 3)
            .args_override_self(true)
            .mut_args(|flag| if flag.is_last_set() { flag.index(places.len() + 1) } else { flag })
    };
    let matches = Chore::command()
        .mut_subcommands(|it| if HANDING_ON.contains(&it.get_name()) { hand_on(it) } else { it })
        .get_matches();
    let word = |place: &&str| matches.subcommand()?.1.try_get_one::<String>(place).ok()?.cloned();
    let chore = Chore::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    (chore, places.iter().map_while(word).collect())
}

/// The one or two words that name a puzzle, for a chore that takes no others.
#[derive(Args)]
pub(crate) struct Puzzle {
    /// YEAR DAY, as in 2023 7; a DAY of the latest year; or a crate, as in day07_2023
    #[arg(value_name = "PUZZLE", num_args = 0..=2)]
    words: Vec<String>,
}

impl Puzzle {
    pub(crate) fn name(mut self) -> Result<Option<String>, Error> {
        let name = take_puzzle(&mut self.words)?;
        match self.words.first() {
            Some(extra) => Err(unexpected(extra)),
            None => Ok(name),
        }
    }

    pub(crate) fn day(self) -> Result<Day, Error> {
        Day::named(&required(self.name()?)?)
    }
}

/// Takes the puzzle from the front of `words`, unless a flag or a file is there. A date becomes the
/// name of its crate, and any other word, such as a year, stays as it is.
pub(crate) fn take_puzzle(words: &mut Vec<String>) -> Result<Option<String>, Error> {
    let number = |at: usize| words.get(at)?.parse::<u32>().ok();
    let (day, length) = match (number(0), number(1)) {
        (Some(year), Some(day)) => (Day::new(year, day)?, 2),
        (Some(day @ ..=MOST_DAYS), None) => {
            (Day::new(calendar::latest_year(SystemTime::now()), day)?, 1)
        }
        _ => {
            let is_name = |word: &String| !word.starts_with('-') && !word.ends_with(".txt");
            return Ok(words.first().is_some_and(is_name).then(|| words.remove(0)));
        }
    };
    words.drain(..length);
    Ok(Some(day.meant().to_string()))
}

/// The puzzle, for a chore that cannot do without one.
pub(crate) fn required(puzzle: Option<String>) -> Result<String, Error> {
    puzzle.ok_or_else(|| Error::new("name the puzzle first").help(Day::HOW_TO_NAME))
}

pub(crate) fn unexpected(word: &str) -> Error {
    Error::new(format!("`{}` is one word too many", excerpt(word))).help(Day::HOW_TO_NAME)
}

/// The part that `number` names.
pub(crate) fn part(number: &str) -> Result<Part, &'static str> {
    let part = Part::BOTH.into_iter().find(|&part| number.parse() == Ok(part as u8));
    part.ok_or("a part takes 1 or 2")
}
