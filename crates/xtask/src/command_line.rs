//! Every chore's arguments.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, Args, Command, CommandFactory, FromArgMatches, Parser};
use puzzle_io::{Error, Part};

use crate::cargo::{self, CargoFlags};
use crate::day::Day;
use crate::naming::{self, required};
use crate::{chores, workspace};

/// The chores that hand on what they do not know, to a day or to cargo.
const HANDING_ON: [&str; 7] = ["run", "watch", "expect", "record", "generate", "bench", "test"];

/// A player's daily chores. PUZZLE is YEAR DAY, a DAY of AOC_YEAR or the latest year, or a puzzle's crate.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Chore {
    /// Make a day, wait until it unlocks, and download its input and example [default: today's]
    #[cfg(feature = "site")]
    Start {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Save block N of the puzzle's page as one more example
        #[arg(long, value_name = "N")]
        example: Option<usize>,
    },
    /// Print the puzzle's text [default: the current day's]
    #[cfg(feature = "site")]
    Read(Puzzle),
    /// Download your input or, for a YEAR, each day's input and accepted answers
    #[cfg(feature = "site")]
    #[command(override_usage = "cargo xtask fetch <PUZZLE or YEAR>")]
    Fetch(Puzzle),
    /// Check the examples, solve your input and post the answer, once
    #[cfg(feature = "site")]
    #[command(override_usage = "cargo xtask submit [PUZZLE] [PART [ANSWER]] [OPTIONS]")]
    Submit {
        /// PUZZLE is the current day, and PART the first with no star, unless you name them.
        /// ANSWER is one that you worked out, or read from a drawing
        #[arg(value_name = "PUZZLE, PART AND ANSWER", allow_negative_numbers = true)]
        words: Vec<String>,
        #[command(flatten)]
        only: Only,
        /// Post even if an example fails, or the input or the answer looks like a slip
        #[arg(long)]
        force: bool,
    },
    /// Make a day's crate and inputs folder
    New(Puzzle),
    /// Solve the examples and then your input, or else FILE alone
    ///
    /// PUZZLE is the current day, unless you name it. FILE is a name in inputs/PUZZLE/.
    /// FLAGS are the puzzle's own, and win over those that are recorded for the file.
    #[command(override_usage = "cargo xtask run [PUZZLE] [FILE] [OPTIONS] [FLAGS]...")]
    Run {
        #[command(flatten)]
        only: Only,
        #[command(flatten)]
        build: Build,
        /// `watch` started this
        #[arg(long, hide = true)]
        watched: bool,
    },
    /// Do `run` again on each save
    #[command(override_usage = "cargo xtask watch [PUZZLE] [FILE] [--release] [FLAGS]...")]
    Watch,
    /// State an example's answer
    ///
    /// PUZZLE is the current day, FILE is example.txt, and the part is the first with no star, unless
    /// you name them. FLAGS are the puzzle's own, and are stored with the answer.
    #[command(override_usage = "cargo xtask expect <ANSWER> [PUZZLE] [FILE] [OPTIONS] [FLAGS]...")]
    Expect(Only),
    /// Store the current answers to an input, for `verify` and `cargo test`
    ///
    /// PUZZLE is the current day, and FILE is input.txt, unless you name them.
    /// FLAGS are the puzzle's own.
    #[command(override_usage = "cargo xtask record [PUZZLE] [FILE] [OPTIONS] [FLAGS]...")]
    Record {
        #[command(flatten)]
        only: Only,
        /// Store answers that differ from those that are recorded, or from the page's value
        #[arg(long)]
        replace: bool,
    },
    /// Check every known answer, with times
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
        /// The year to time [default: every year]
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
    /// Open the pages of gridgraph and puzzle-io, and say where the manual is
    Docs,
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
struct Puzzle {
    /// YEAR DAY, as in 2023 7; a DAY of AOC_YEAR or the latest year; or a crate, as in day07_2023
    #[arg(value_name = "PUZZLE", num_args = 0..=2)]
    words: Vec<String>,
}

impl Puzzle {
    fn name(mut self) -> Result<Option<String>, Error> {
        let name = naming::take_puzzle(&mut self.words)?;
        naming::no_more(&self.words).map(|()| name)
    }
}

#[derive(Args)]
struct Only {
    /// This part only
    #[arg(long, value_name = "1|2", value_parser = naming::part)]
    part: Option<Part>,
}

#[derive(Args)]
struct Build {
    /// Optimise fully, for true times
    #[arg(long)]
    release: bool,
}

impl Build {
    fn profile(&self) -> &'static str {
        if self.release { cargo::RELEASE } else { cargo::DEV }
    }
}

/// Does the chore that the command line names.
pub fn main() -> ExitCode {
    puzzle_io::exit(do_chore())
}

fn do_chore() -> Result<(), Error> {
    let (chore, words) = read();
    // `just` starts each recipe at the top of the workspace, and says where the player was.
    let typed_in = env::current_dir()?.join(env::var_os("AOC_TYPED_IN").unwrap_or_default());
    workspace::enter()?;
    match chore {
        #[cfg(feature = "site")]
        Chore::Start { puzzle, example } => chores::start::start(puzzle.name()?, example),
        #[cfg(feature = "site")]
        Chore::Read(puzzle) => chores::read::read(puzzle.name()?),
        #[cfg(feature = "site")]
        Chore::Fetch(puzzle) => chores::fetch::fetch(&required(puzzle.name()?)?),
        #[cfg(feature = "site")]
        Chore::Submit { words, only, force } => chores::submit::submit(words, only.part, force),
        Chore::New(puzzle) => chores::new::new(Day::named(&required(puzzle.name()?)?)?),
        Chore::Run { only, build, watched } => {
            chores::run::run(words, only.part, build.profile(), watched)
        }
        Chore::Watch => chores::watch::watch(words),
        Chore::Expect(only) => chores::expect::expect(words, only.part),
        Chore::Record { only, replace } => chores::record::record(words, only.part, replace),
        Chore::Verify { puzzle, markdown, build } => {
            chores::verify::verify(puzzle.name()?, markdown, build.profile())
        }
        Chore::Table { year } => chores::table::table(year),
        Chore::Generate => chores::generate::generate(words),
        Chore::Bench(flags) => chores::bench::bench(words, &flags),
        Chore::Test(flags) => chores::test::test(words, &flags),
        Chore::Docs => chores::docs::docs(),
        Chore::Init { folder, from } => chores::init::init(&typed_in, &folder, from),
    }
}

/// The chore, and the words that it is to hand on.
fn read() -> (Chore, Vec<String>) {
    // In a list of unknown words, clap would stop looking for the chore's own flags at the first.
    // So each has a place of its own.
    let count = env::args_os().len();
    let places: Vec<&str> = (1..count).map(|place| &*place.to_string().leak()).collect();
    // Among other words, --help is meant for the day or for cargo.
    let has_other_words = count > ["xtask", "CHORE", "--help"].len();
    let hand_on = |chore: Command| {
        let chore = places.iter().enumerate().fold(chore, |chore, (index, &place)| {
            chore.arg(Arg::new(place).index(index + 1).allow_hyphen_values(true).hide(true))
        });
        chore
            .disable_help_flag(has_other_words)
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
