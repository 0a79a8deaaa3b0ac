//! The chores that reach adventofcode.com. They need HTTP and TLS, so they are a feature.

mod client;
mod countdown;
mod example;
mod fetch;
mod guards;
mod reply;
mod settings;
mod stars;
mod start;
mod submit;
mod verdicts;

use clap::Subcommand;
use puzzle_io::Error;

use crate::arguments::{Puzzle, required};

#[derive(Subcommand)]
pub(crate) enum Chore {
    /// Make a day, wait until it unlocks, and download its input and example [default: today's]
    Start {
        #[command(flatten)]
        puzzle: Puzzle,
        /// Save block N of the puzzle's page as one more example
        #[arg(long, value_name = "N")]
        example: Option<usize>,
    },
    /// Download your input or, for a YEAR, each day's input and accepted answers
    #[command(override_usage = "cargo xtask fetch <PUZZLE or YEAR>")]
    Fetch {
        #[command(flatten)]
        puzzle: Puzzle,
    },
    /// Solve your input and post the answer, once
    #[command(override_usage = "cargo xtask submit [PUZZLE] [PART [ANSWER]] [--force]")]
    Submit {
        /// PUZZLE is YEAR DAY, or a day's crate [default: the one edited last]. PART is 1 or 2
        /// [default: the first with no star]. ANSWER is the letters that the part's answer draws
        #[arg(value_name = "PUZZLE, PART AND ANSWER", allow_negative_numbers = true)]
        words: Vec<String>,
        /// Post even if an example fails, or the input or the answer looks like a slip
        #[arg(long)]
        force: bool,
    },
}

impl Chore {
    pub(crate) fn run(self) -> Result<(), Error> {
        match self {
            Self::Start { puzzle, example } => start::start(puzzle.name()?, example),
            Self::Fetch { puzzle } => fetch::fetch(&required(puzzle.name()?)?),
            Self::Submit { words, force } => submit::submit(words, force),
        }
    }
}
