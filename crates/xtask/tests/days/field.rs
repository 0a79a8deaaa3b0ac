use puzzle_io::{Outcome, ParseError, integer_array, parse_lines};

#[derive(clap::Parser, Debug)]
#[command(version)]
pub struct Options {
    /// The width and height of the grid
    #[arg(long, default_value_t = 71)]
    pub size: usize,
}

/// The places of the rocks.
pub type Model = Vec<[usize; 2]>;

pub fn parse(text: &str) -> Result<Model, ParseError> {
    parse_lines(text, integer_array)
}

pub fn part1(rocks: &Model, options: &Options) -> Outcome<usize> {
    Ok(options.size * options.size - rocks.len())
}
