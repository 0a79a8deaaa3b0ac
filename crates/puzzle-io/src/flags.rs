//! The flags that every puzzle shares, and what they do.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use itertools::Itertools;
use serde_json::json;

use crate::picture::Picture;
use crate::terminal::write_stderr;
use crate::{Answer, Answers, Error, Parts, printable, write_stdout};

/// The most runs whose times are kept for the medians.
const MAX_SAMPLES: usize = 1 << 20;

/// The flags that every puzzle shares. Add them to a command with `#[command(flatten)]`.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// Compute and print this part only
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,

    /// Print one JSON object, with the answers as strings
    #[arg(long)]
    json: bool,

    /// Report the time to parse and to solve, on standard error
    #[arg(long)]
    time: bool,

    /// Parse and solve N times from scratch; --time then gives medians
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    repeat: u64,

    /// Draw what was solved, as an SVG picture
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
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
        let (mut parsing, mut solving): (Vec<Duration>, Vec<Duration>) = (Vec::new(), Vec::new());
        let mut run = || -> Result<(Model, Solution), Error> {
            let started: Instant = Instant::now();
            let model: Model = black_box(parse()?);
            let parsed: Instant = Instant::now();
            let solution: Solution = black_box(solve(&model)?);
            if parsing.len() < MAX_SAMPLES {
                solving.push(parsed.elapsed());
                parsing.push(parsed - started);
            }
            Ok((model, solution))
        };
        for _ in 1..self.repeat {
            run()?;
        }
        let last: (Model, Solution) = run()?;
        if self.time {
            let basis: String = match parsing.len() {
                1 => String::new(),
                runs => format!(" (median of {runs})"),
            };
            write_stderr(format_args!("Parse: {:.2?}{basis}", median(parsing)));
            write_stderr(format_args!("Solve: {:.2?}{basis}", median(solving)));
        }
        Ok(last)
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
            Some(path) => picture()?.save(path, answers),
            None => Ok(()),
        }
    }

    /// Prints the answers, as lines or as JSON. A part without one then makes this an error.
    pub fn print(&self, answers: &Answers) -> Result<(), Error> {
        write_stdout(|out| {
            if self.json {
                let value = |part: &Option<Answer>| part.clone().and_then(Result::ok);
                let (part1, part2) = (value(&answers.part1), value(&answers.part2));
                return writeln!(out, "{}", json!({ "part1": part1, "part2": part2 }));
            }
            for (number, answer) in answers.asked() {
                if let Ok(value) = answer {
                    // Some puzzles' answers are drawn in several lines.
                    let lead: char = if value.trim_end().contains('\n') {
                        '\n'
                    } else {
                        ' '
                    };
                    writeln!(
                        out,
                        "Part {number}:{lead}{}",
                        value.lines().map(printable).join("\n")
                    )?;
                }
            }
            Ok(())
        })?;
        match (&answers.part1, &answers.part2) {
            (Some(Err(one)), Some(Err(two))) if one == two => Err(format!("parts 1 and 2: {one}")),
            (Some(Err(one)), Some(Err(two))) => Err(format!("part 1: {one}; part 2: {two}")),
            (Some(Err(why)), _) => Err(format!("part 1: {why}")),
            (_, Some(Err(why))) => Err(format!("part 2: {why}")),
            _ => Ok(()),
        }
        .map_err(Error::new)
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    let middle: usize = times.len() / 2;
    *times.select_nth_unstable(middle).1
}
