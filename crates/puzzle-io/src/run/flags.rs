//! The flags that every puzzle shares.

use std::path::PathBuf;

use clap::{Arg, Args, Parser, value_parser};

use crate::answer::Parts;

/// The options of a day that has no flags of its own.
///
/// A day that uses this type builds faster than a day that derives [`clap::Parser`] for an empty
/// struct, because this type is compiled only once.
#[derive(Parser, Clone, Copy, Debug, Default)]
#[command(version, about = "Solves a day of Advent of Code", long_about = None)]
pub struct NoOptions {}

/// The flags that every puzzle shares. [`Puzzle`](crate::Puzzle) adds them to a day's own.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// Solve only this part
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,

    /// Print one JSON object, with the answers as strings
    #[arg(long)]
    pub(super) json: bool,

    /// Print how long parsing and solving took, on standard error
    #[arg(long)]
    pub(super) time: bool,

    /// Parse and solve N times in one process, so that --time shows medians. A cache in a static
    /// variable is kept between the repeats
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub(super) repeat: u64,

    /// Save an SVG picture of the puzzle in FILE
    #[arg(long, value_name = "FILE")]
    pub(super) svg: Option<PathBuf>,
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

    /// Whether `--json` was given.
    pub fn wants_json(&self) -> bool {
        self.json
    }
}

/// The name of the argument that says where the input is.
pub(super) const INPUT: &str = "input";
/// The name of the flag that chooses a part.
pub(super) const PART: &str = "part";

/// Whether `--name` is one of the shared flags.
pub(super) fn is_shared_flag(name: &str) -> bool {
    [PART, "json", "time", "repeat", "svg"].contains(&name)
}

/// Whether `flag` is one of the day's own.
pub(super) fn is_own_flag(flag: &Arg) -> bool {
    flag.get_id() != INPUT && !is_shared_flag(flag.get_id().as_str())
}
