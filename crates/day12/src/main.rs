//! The command line of day 12.

use std::io::Write;
use std::process::ExitCode;

use day12::{Caves, Count, Rule};
use puzzle_io::{ByPart, MadeOf, Outcome, Part, Parts, Puzzle, with_progress};

const EXAMPLES: &str = "\
Examples:
  day12 input.txt                           both answers
  day12 example.txt --paths                 the paths of part 1
  day12 input.txt --paths --part 2 | head   the first paths of part 2
  day12 input.txt --svg caves.svg           a picture of the caves
  day12 input.txt --time --repeat 10000     median times";

/// Advent of Code 2021, day 12: counts the paths through a cave system
#[derive(clap::Parser)]
#[command(version, after_help = EXAMPLES)]
struct Options {
    /// List the paths instead of printing the answers (part 1's paths, unless you add --part 2)
    #[arg(long, conflicts_with_all = ["json", "repeat"])]
    paths: bool,
}

fn main() -> ExitCode {
    Puzzle::new("day12", day12::parse)
        .skip_title(MadeOf::Words)
        .both_parts(count)
        .listing(|options| options.paths, list)
        .picture(|caves, _, _| day12::picture(caves))
        .run()
}

fn count(caves: &Caves, _: &Options, parts: Parts) -> ByPart<Option<Count>> {
    with_progress("counting paths", |report| day12::count(caves, parts, report))
}

fn list(caves: &Caves, _: &Options, parts: Parts, out: &mut dyn Write) -> Outcome<()> {
    let rule = if parts.has(Part::One) { Rule::Once } else { Rule::OneTwice };
    Ok(day12::paths(caves, rule)?.try_for_each(|path| writeln!(out, "{path}"))?)
}
