use puzzle_io::{Outcome, ParseError, parse_lines, value};

pub type Options = puzzle_io::NoOptions;

/// The weights of the parcels on each sleigh.
pub type Model = Vec<Vec<u32>>;

pub fn parse(text: &str) -> Result<Model, ParseError> {
    parse_lines(text, |line| line.split_whitespace().map(value).collect())
}

pub fn part1(sleighs: &Model, _: &Options) -> Outcome<usize> {
    Ok(sleighs.iter().filter(|parcels| weight(parcels) >= 20).count())
}

pub fn part2(_: &Model, _: &Options) -> Outcome<u32> {
    Err("unsolved".into())
}

fn weight(parcels: &[u32]) -> u32 {
    parcels.iter().sum()
}
