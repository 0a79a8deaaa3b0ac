//! The command line of day 20.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use day20::{Rules, Track};
use puzzle_io::{Answers, Error, Flags, Input, note, with_progress, write_stdout};

const EXAMPLES: &str = "\
Examples:
  day20 input.txt                                  both answers
  day20 example.txt --min-saving 50 --histogram    how many cheats save each amount
  day20 input.txt --max-cheat 50 --part 2          longer cheats
  day20 input.txt --svg track.svg                  a picture of the best cheats
  day20 input.txt --time --repeat 1000             median times";

/// Advent of Code 2024, day 20: counts the cheats on a race track
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    /// A file, a name in inputs/day20/, or - for standard input [default: standard input, else input.txt]
    input: Option<PathBuf>,

    /// Count the cheats that save at least N picoseconds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    min_saving: u64,

    /// Let a cheat of part two last up to N picoseconds
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u64).range(1..))]
    max_cheat: u64,

    /// List how many cheats save each amount, in place of the answers
    #[arg(long, conflicts_with = "json")]
    histogram: bool,

    #[command(flatten)]
    flags: Flags,
}

/// A part's number of cheats and, for `--histogram`, how many of them save each amount.
struct Tally {
    cheats: u64,
    savings: Vec<(u64, u64)>,
}

fn main() -> ExitCode {
    puzzle_io::exit(run(&Cli::parse()))
}

fn run(cli: &Cli) -> Result<(), Error> {
    let Cli {
        min_saving,
        max_cheat,
        ref flags,
        ..
    } = *cli;
    let input: Input =
        Input::load("day20", cli.input.as_deref())?.skip_title(day20::could_be_track);
    let rules: [Option<Rules>; 2] = flags
        .parts()
        .select(
            || Rules::part1(min_saving),
            || Rules {
                min_saving,
                max_cheat,
            },
        )
        .into();
    let (track, tallies) = flags.solve(
        || {
            with_progress("timing the race", |report| {
                input.parse(|text| day20::parse_reporting(text, report))
            })
        },
        |track| Ok(rules.map(|rules| rules.map(|rules| tally(track, rules, cli.histogram)))),
    )?;

    if min_saving > track.greatest_saving() {
        note(format_args!(
            "the race takes {} picoseconds, and no cheat can save {min_saving}{}",
            track.best_time(),
            if min_saving > 1 {
                "; try a lower --min-saving"
            } else {
                ""
            },
        ));
    }
    let [one, two] = tallies
        .each_ref()
        .map(|tally| tally.as_ref().map(|tally| tally.cheats));
    let answers: Answers = Answers::new(one, two);
    if cli.histogram {
        print_histograms(&tallies)?;
    } else {
        flags.print(&answers)?;
    }
    flags.draw(&answers, || {
        let drawn: Vec<Rules> = rules.into_iter().flatten().collect();
        with_progress("drawing", |report| day20::picture(&track, &drawn, report))
    })
}

fn tally(track: &Track, rules: Rules, by_saving: bool) -> Tally {
    with_progress("counting cheats", |report| {
        if by_saving {
            let savings: Vec<(u64, u64)> = day20::histogram(track, rules, report);
            Tally {
                cheats: savings.iter().map(|&(_, cheats)| cheats).sum(),
                savings,
            }
        } else {
            Tally {
                cheats: day20::count_cheats(track, rules, report),
                savings: Vec::new(),
            }
        }
    })
}

fn print_histograms(tallies: &[Option<Tally>; 2]) -> Result<(), Error> {
    write_stdout(|out| {
        for (part, tally) in (1..).zip(tallies) {
            let Some(Tally { savings, .. }) = tally else {
                continue;
            };
            writeln!(out, "Part {part} (saving: cheats)")?;
            savings
                .iter()
                .try_for_each(|(saving, cheats)| writeln!(out, "{saving}: {cheats}"))?;
        }
        Ok(())
    })
}
