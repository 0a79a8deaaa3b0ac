//! Prints the maze with the id `SEED.SIZE` as a drawing: the text format that `maze FILE` solves.

use std::process::ExitCode;

use clap::Parser;
use maze::{Maze, MazeId};
use puzzle_io::{Error, write_stdout};

/// Prints the drawing of the maze SEED.SIZE
#[derive(Parser)]
struct Cli {
    /// The width and height of the maze in cells, from 2 to 1000
    #[arg(long, value_name = "N", default_value_t = 24)]
    size: usize,

    /// The seed, below 2^63
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

fn run(Cli { size, seed }: Cli) -> Result<(), Error> {
    let drawing = Maze::from(MazeId::new(seed, size)?).draw(None)?;
    write_stdout(|out| out.write_all(drawing.as_bytes()))
}

fn main() -> ExitCode {
    puzzle_io::exit(run(Cli::parse()))
}
