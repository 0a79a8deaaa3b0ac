//! The flags that every puzzle shares.

use std::path::PathBuf;

use clap::{Arg, Args, value_parser};

use crate::answer::Parts;

/// The flags that every puzzle shares. [`Puzzle`](crate::Puzzle) adds them to a day's own.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// Compute and print this part only
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,

    /// Print one JSON object, with the answers as strings
    #[arg(long)]
    pub(super) json: bool,

    /// Report the time to parse and to solve, on standard error
    #[arg(long)]
    pub(super) time: bool,

    /// Parse and solve N times from scratch; --time then gives medians
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub(super) repeat: u64,

    /// Draw what was solved, as an SVG picture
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
