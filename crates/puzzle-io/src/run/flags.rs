//! The flags that every puzzle shares, and what they do.

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::answers::{Answers, Parts, all_answered};
use crate::error::Error;
use crate::output::{print_json, print_lines};
use crate::picture::Picture;
use crate::times::{PARSE, SOLVE, Times, timed};

/// The flags that every puzzle shares.
///
/// [`Puzzle`](crate::Puzzle) sees to them for a day. A command that does more than solve a file,
/// as `maze` does, adds them with `#[command(flatten)]` and calls these methods.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// Compute and print this part only
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,

    /// Print one JSON object, with the answers as strings
    #[arg(long)]
    pub(crate) json: bool,

    /// Report the time to parse and to solve, on standard error
    #[arg(long)]
    pub(crate) time: bool,

    /// Parse and solve N times from scratch; --time then gives medians
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub(crate) repeat: u64,

    /// Draw what was solved, as an SVG picture
    #[arg(long, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,
}

impl Flags {
    /// The parts that `--part` asks for.
    pub fn parts(&self) -> Parts {
        match self.part {
            None => Parts::Both,
            Some(1) => Parts::One,
            Some(_) => Parts::Two,
        }
    }

    /// Runs `parse` and then `solve`, as `--repeat` and `--time` say, and gives their last values.
    pub fn solve<Model, Solution>(
        &self,
        mut parse: impl FnMut() -> Result<Model, Error>,
        mut solve: impl FnMut(&Model) -> Result<Solution, Error>,
    ) -> Result<(Model, Solution), Error> {
        let mut times = Times::default();
        let mut run = || {
            let (model, parsing) = timed(&mut parse);
            let model = model?;
            let (solution, solving) = timed(|| solve(&model));
            times.add(PARSE, parsing);
            times.add(SOLVE, solving);
            solution.map(|solution| (model, solution))
        };
        for _ in 1..self.repeat {
            run()?;
        }
        let last = run()?;
        if self.time {
            times.print();
        }
        Ok(last)
    }

    /// Whether `--json` was given.
    pub fn wants_json(&self) -> bool {
        self.json
    }

    /// Whether `--svg` was given, for a run that would not otherwise work out the answers.
    pub fn wants_picture(&self) -> bool {
        self.svg.is_some()
    }

    /// Saves `picture`, headed by `answers`, if `--svg` asks for it.
    pub fn draw(
        &self,
        answers: &Answers,
        picture: impl FnOnce() -> Result<Picture, Error>,
    ) -> Result<(), Error> {
        match &self.svg {
            Some(path) => picture()?.save(path, &answers.by_part()),
            None => Ok(()),
        }
    }

    /// Prints the answers, as lines or as JSON. A part without one then makes this an error.
    pub fn print(&self, answers: &Answers) -> Result<(), Error> {
        let answers = answers.by_part();
        let print = if self.json { print_json } else { print_lines };
        print(&answers)?;
        all_answered(&answers)
    }
}
