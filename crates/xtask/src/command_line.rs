//! The arguments of every subcommand.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, Args, Command, CommandFactory, FromArgMatches, Parser};
use puzzle_io::{Error, Part};

use crate::chores;
use crate::outside::cargo::{self, CargoFlags};
use crate::workspace::day::Day;
use crate::workspace::layout;
use crate::workspace::naming::{self, required};

/// The subcommands that pass unknown arguments on to a day or to cargo.
const HANDING_ON: [&str; 7] = ["run", "watch", "expect", "record", "generate", "bench", "test"];

/// The program behind the `just` recipes. PUZZLE is a year and a day, such as 2023 7, or the name
/// of a crate.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Chore {
    /// Create a day, and download its input and example
    ///
    /// With no PUZZLE, it starts today's puzzle. If the puzzle is still locked, it waits.
    #[cfg(feature = "site")]
    Start {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Save code block N of the puzzle text as one more example
        #[arg(long, value_name = "N")]
        example: Option<usize>,
        /// Put that block in example.txt, and delete the old example's expected answers
        #[arg(long, requires = "example")]
        replace: bool,
    },
    /// Print the puzzle text of PUZZLE, or else of the current day
    #[cfg(feature = "site")]
    Read {
        #[command(flatten)]
        puzzle: Puzzle,
        #[command(flatten)]
        only: Only,
    },
    /// Download your input. With a YEAR, download the input and the stars of each of your days
    #[cfg(feature = "site")]
    #[command(override_usage = "cargo xtask fetch <PUZZLE or YEAR>")]
    Fetch(Puzzle),
    /// Check the examples, solve your input and post the answer
    #[cfg(feature = "site")]
    #[command(override_usage = "cargo xtask submit [PUZZLE] [PART [ANSWER]] [OPTIONS]")]
    Submit {
        /// PUZZLE defaults to the current day, and needs its year. PART defaults to the first part
        /// that has no star. ANSWER defaults to the answer that your code gives
        #[arg(value_name = "PUZZLE, PART AND ANSWER", allow_negative_numbers = true)]
        words: Vec<String>,
        #[command(flatten)]
        only: Only,
        /// Post even if an example fails or the answer looks like a mistake. With an ANSWER, your
        /// code is not run at all
        #[arg(long)]
        force: bool,
    },
    /// Create a day without downloading anything
    New(Puzzle),
    /// Solve the examples and then your input, or only FILE
    ///
    /// PUZZLE defaults to the current day. FILE is the name of a file in inputs/PUZZLE/.
    /// FLAGS are passed to the day, and override the flags that are saved for the file.
    #[command(override_usage = "cargo xtask run [PUZZLE] [FILE] [OPTIONS] [FLAGS]...")]
    Run {
        #[command(flatten)]
        only: Only,
        #[command(flatten)]
        build: Build,
        /// Set when `watch` starts the run
        #[arg(long, hide = true)]
        watched: bool,
    },
    /// Repeat `run` each time you save a file
    #[command(override_usage = "cargo xtask watch [PUZZLE] [FILE] [--release] [FLAGS]...")]
    Watch,
    /// Save an example's expected answer, or remove it with --forget
    ///
    /// PUZZLE defaults to the current day, and FILE to example.txt. The part defaults to the first
    /// part that has no star. FLAGS are the day's own flags, and are saved with the answer.
    #[command(override_usage = "cargo xtask expect <ANSWER> [PUZZLE] [FILE] [OPTIONS] [FLAGS]...")]
    Expect {
        #[command(flatten)]
        only: Only,
        /// Remove the expected answer for exactly these flags. Give no ANSWER
        #[arg(long)]
        forget: bool,
    },
    /// Save the answers that your code gives now as the expected answers
    ///
    /// PUZZLE defaults to the current day, and FILE to input.txt. FLAGS are the day's own flags,
    /// and are saved with the answers.
    #[command(override_usage = "cargo xtask record [PUZZLE] [FILE] [OPTIONS] [FLAGS]...")]
    Record {
        #[command(flatten)]
        only: Only,
        /// Save the answers even if they differ from the expected or highlighted answers
        #[arg(long)]
        replace: bool,
    },
    /// Check every expected answer, and show the times
    #[command(override_usage = "cargo xtask verify [PUZZLE or YEAR] [OPTIONS]")]
    Verify {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Print a Markdown table of the answers and times for your own inputs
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
    /// Open the API documentation, and print the path of the manual
    Docs,
    /// Create a git repository that holds only your own days
    Init {
        /// A folder that is empty or does not exist yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The repository to take the shared crates from [default: this clone's origin, or else
        /// this clone]
        #[arg(long, value_name = "URL")]
        from: Option<String>,
    },
}

#[derive(Args)]
struct Puzzle {
    /// A year and a day (2023 7), or a crate (day07_2023). A day alone (7) is in the year AOC_YEAR,
    /// or else in the latest year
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
    /// Only this part
    #[arg(long, value_name = "1|2", value_parser = naming::part)]
    part: Option<Part>,
}

#[derive(Args)]
struct Build {
    /// Build with the release profile, for realistic times
    #[arg(long)]
    release: bool,
}

impl Build {
    fn profile(&self) -> &'static str {
        if self.release { cargo::RELEASE } else { cargo::DEV }
    }
}

/// Runs the subcommand that the command line names.
pub fn main() -> ExitCode {
    puzzle_io::exit(do_chore())
}

fn do_chore() -> Result<(), Error> {
    let (chore, words) = read();
    // `just` starts each recipe in the workspace root. This variable holds the folder in which the
    // player typed the command.
    let typed_in = env::current_dir()?.join(env::var_os("AOC_TYPED_IN").unwrap_or_default());
    layout::enter()?;
    match chore {
        #[cfg(feature = "site")]
        Chore::Start { puzzle, example, replace } => {
            chores::start::start(puzzle.name()?, example, replace)
        }
        #[cfg(feature = "site")]
        Chore::Read { puzzle, only } => chores::read::read(puzzle.name()?, only.part),
        #[cfg(feature = "site")]
        Chore::Fetch(puzzle) => chores::fetch::fetch(&required(puzzle.name()?)?),
        #[cfg(feature = "site")]
        Chore::Submit { words, only, force } => chores::submit::submit(words, only.part, force),
        Chore::New(puzzle) => chores::new::new(Day::named(&required(puzzle.name()?)?)?),
        Chore::Run { only, build, watched } => {
            chores::run::run(words, only.part, build.profile(), watched)
        }
        Chore::Watch => chores::watch::watch(words),
        Chore::Expect { only, forget: false } => chores::expect::expect(words, only.part),
        Chore::Expect { only, forget: true } => chores::expect::forget(words, only.part),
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

/// Parses the command line. Returns the subcommand, and the arguments that it must pass on.
fn read() -> (Chore, Vec<String>) {
    // If the unknown arguments were one list, clap would stop looking for the subcommand's own
    // flags at the first of them. So each unknown argument gets its own hidden positional argument.
    let count = env::args_os().len();
    let places: Vec<&str> = (1..count).map(|place| &*place.to_string().leak()).collect();
    // If there are other arguments, --help is meant for the day or for cargo.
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
