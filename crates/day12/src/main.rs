//! The command line of day 12.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use day12::{Caves, Rule};
use puzzle_io::{Answers, Error, Flags, Input, Parts, with_progress, write_stdout};

const EXAMPLES: &str = "\
Examples:
  day12 input.txt                           both answers
  day12 example.txt --paths                 the paths of part one
  day12 input.txt --paths --part 2 | head   the first paths of part two
  day12 input.txt --svg caves.svg           a picture of the caves
  day12 input.txt --time --repeat 10000     median times";

/// Advent of Code 2021, day 12: counts the paths through a cave system
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    /// A file, a name in inputs/day12/, or - for standard input [default: standard input, else input.txt]
    input: Option<PathBuf>,

    /// List the paths of part one, or of --part, in place of the answers
    #[arg(long, conflicts_with_all = ["json", "repeat"])]
    paths: bool,

    #[command(flatten)]
    flags: Flags,
}

fn main() -> ExitCode {
    puzzle_io::exit(run(&Cli::parse()))
}

fn run(
    Cli {
        input,
        paths,
        flags,
    }: &Cli,
) -> Result<(), Error> {
    let input: Input = Input::load("day12", input.as_deref())?.skip_title(day12::could_be_passage);
    let parse = || input.parse(day12::parse);
    let count = |caves: &Caves| {
        with_progress("counting paths", |report| {
            day12::count_paths(caves, flags.parts(), report)
        })
    };

    if *paths {
        let rule: Rule = if flags.parts() == Parts::Two {
            Rule::OneTwice
        } else {
            Rule::Once
        };
        let (caves, ()) = flags.solve(parse, |caves| list(caves, rule))?;
        if !flags.wants_picture() {
            return Ok(());
        }
        let (one, two) = count(&caves);
        return flags.draw(&Answers::from_results(one, two), || day12::picture(&caves));
    }
    let (caves, (one, two)) = flags.solve(parse, |caves| Ok(count(caves)))?;
    let answers: Answers = Answers::from_results(one, two);
    // A picture helps most when a count is infinite, so it is drawn either way.
    let printed: Result<(), Error> = flags.print(&answers);
    flags.draw(&answers, || day12::picture(&caves)).and(printed)
}

fn list(caves: &Caves, rule: Rule) -> Result<(), Error> {
    let mut paths = day12::paths(caves, rule)?;
    write_stdout(|out| paths.try_for_each(|path| writeln!(out, "{path}")))
}
