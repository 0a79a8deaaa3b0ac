//! Writes a seeded cave system to standard output. `just generate day12` runs this.

use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use day12::generate;

/// Writes a cave system to standard output
#[derive(Parser)]
struct Cli {
    /// The number of small caves. For a grid, the number of caves along each side
    #[arg(long, default_value_t = 7, value_parser = value_parser!(u16).range(1..=700))]
    size: u16,

    /// The same seed gives the same system
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How the caves are joined
    #[arg(long, value_enum, default_value_t = Shape::Random)]
    shape: Shape,
}

#[derive(Clone, Copy, ValueEnum)]
enum Shape {
    /// Like a real input
    Random,
    /// Every small cave is joined to every other small cave, and to three big caves
    Dense,
    /// A square grid of small caves
    Grid,
    /// Overlapping groups of small caves. The caves of a group are all joined to each other
    Cliques,
}

fn main() -> ExitCode {
    let Cli { size, seed, shape } = Cli::parse();
    let caves = match shape {
        Shape::Random => generate::random(size.into(), seed),
        Shape::Dense => generate::dense(size.into(), 3, seed),
        Shape::Cliques => generate::cliques(size.into(), seed),
        Shape::Grid => generate::grid(size.into(), size.into(), seed),
    };
    puzzle_io::exit(puzzle_io::write_stdout(|out| out.write_all(caves.as_bytes())))
}
