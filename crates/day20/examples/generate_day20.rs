//! Writes a random race track to standard output. `just generate day20` runs this.

use std::process::ExitCode;

use clap::{Parser, value_parser};
use day20::generate::{self, MIN_SIDE};

/// Writes a race track to standard output
#[derive(Parser)]
struct Cli {
    /// The number of cells along each side
    #[arg(long, default_value_t = 141, value_parser = value_parser!(u16).range(MIN_SIDE as i64..=day20::MAX_SIDE as i64))]
    size: u16,

    /// The random seed; the same seed gives the same track
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Make a maze with dead ends and loops, rather than one corridor
    #[arg(long)]
    branching: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let generator = if cli.branching { generate::branching } else { generate::corridor };
    let track = generator(cli.size.into(), cli.seed);
    puzzle_io::exit(puzzle_io::write_stdout(|out| out.write_all(track.as_bytes())))
}
