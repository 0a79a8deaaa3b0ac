//! The chores that reach adventofcode.com. They need HTTP and TLS, so they are a feature.

mod client;
mod countdown;
mod example;
mod fetch;
mod guards;
mod html;
mod reply;
mod settings;
mod start;
mod submit;
mod unlock;
mod verdicts;

use clap::{Args, Subcommand};
use puzzle_io::{Error, Part};

use crate::arguments::OneDay;
use crate::flags;

#[derive(Subcommand)]
pub(crate) enum Chore {
    /// Make a day, wait until it unlocks, and download its input and example
    Start(OneDay),
    /// Download your input
    Fetch(OneDay),
    /// Solve your input and post the answer, once
    Submit(Submission),
}

#[derive(Args)]
pub(crate) struct Submission {
    /// YEAR DAY, or a day's crate
    puzzle: String,
    /// 1 or 2
    #[arg(value_parser = flags::part)]
    part: Part,
    /// The letters that the part's answer draws, to post in its place
    #[arg(allow_negative_numbers = true)]
    answer: Option<String>,
    /// Post even if an example fails, the answer looks like a debug print, or ANSWER is not the part's
    #[arg(long)]
    force: bool,
}

impl Chore {
    pub(crate) fn run(self) -> Result<(), Error> {
        match self {
            Self::Start(day) => start::start(day.puzzle.parse()?),
            Self::Fetch(day) => fetch::fetch(day.puzzle.parse()?),
            Self::Submit(submission) => submit::submit(&submission),
        }
    }
}
