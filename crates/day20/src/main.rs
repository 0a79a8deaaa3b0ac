//! The command line of day 20.

use std::io::Write;
use std::process::ExitCode;
use std::thread;

use clap::{Parser, value_parser};
use day20::{Rules, Track};
use puzzle_io::picture::Picture;
use puzzle_io::{Error, MadeOf, Outcome, Part, Parts, Puzzle, note, with_progress};

/// A warning is printed if the work is expected to take more than this many minutes.
const LONG_WAIT: f64 = 10.0;

const EXAMPLES: &str = "\
Examples:
  day20 input.txt                                  print both answers
  day20 example.txt --min-saving 50 --histogram    count the cheats for each saving
  day20 input.txt --cheats --part 2 | head         list the first cheats of part 2
  day20 input.txt --max-cheat 50 --part 2          allow longer cheats
  day20 input.txt --svg track.svg                  draw the best cheats
  day20 input.txt --time --repeat 1000             report the median times";

/// Advent of Code 2024, day 20: counts the cheats on a race track
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Options {
    /// Count the cheats that save at least N picoseconds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    min_saving: u64,

    /// Let a cheat in part 2 last up to N picoseconds
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u64).range(1..))]
    max_cheat: u64,

    /// Instead of the answers, list how many cheats save each amount of time
    #[arg(long, conflicts_with = "json")]
    histogram: bool,

    /// Instead of the answers, list the cheats of part 1 (or of --part) as "x,y x,y saving"
    #[arg(long, conflicts_with_all = ["json", "repeat", "histogram"])]
    cheats: bool,
}

impl Options {
    fn rules(&self, part: Part) -> Rules {
        let max_cheat = [Rules::PART1.max_cheat, self.max_cheat][part];
        Rules { min_saving: self.min_saving, max_cheat }
    }

    fn rules_of(&self, parts: Parts) -> Vec<Rules> {
        parts.iter().map(|part| self.rules(part)).collect()
    }
}

fn main() -> ExitCode {
    Puzzle::new("day20", day20::parse)
        .skip_title(MadeOf::Marks)
        .part1(|track, options: &Options| Ok(count(track, options.rules(Part::One))))
        .part2(|track, options| Ok(count(track, options.rules(Part::Two))))
        .note(too_short)
        .listing(|options| options.histogram, print_histograms)
        .listing(|options| options.cheats, print_cheats)
        .picture(draw)
        .run()
}

fn count(track: &Track, rules: Rules) -> u64 {
    with_progress("counting cheats", |report| day20::count_cheats(track, rules, report))
}

/// A note that explains why both answers are 0, if no cheat on this track can save enough.
fn too_short(track: &Track, &Options { min_saving, .. }: &Options) -> Option<String> {
    (min_saving > track.greatest_saving()).then(|| {
        let best = track.best_time();
        let advice = if min_saving > 1 { "; try a lower --min-saving" } else { "" };
        format!("the race takes {best} picoseconds, and no cheat can save {min_saving}{advice}")
    })
}

fn print_histograms(
    track: &Track,
    options: &Options,
    parts: Parts,
    out: &mut dyn Write,
) -> Outcome<()> {
    warn_if_slow(track, &options.rules_of(parts));
    for part in parts.iter() {
        let tally = with_progress("counting cheats", |report| {
            day20::histogram(track, options.rules(part), report)
        });
        writeln!(out, "Part {part} (saving: cheats)")?;
        for (saving, cheats) in tally {
            writeln!(out, "{saving}: {cheats}")?;
        }
        out.flush()?;
    }
    Ok(())
}

fn print_cheats(
    track: &Track,
    options: &Options,
    parts: Parts,
    out: &mut dyn Write,
) -> Outcome<()> {
    let rules = options.rules(if parts.has(Part::One) { Part::One } else { Part::Two });
    for mut row in track.cheats_by_row(rules) {
        row.try_for_each(|cheat| writeln!(out, "{cheat}"))?;
        // Flush after each row. If cheats are rare, it could take hours to fill the buffer.
        out.flush()?;
    }
    Ok(())
}

fn draw(track: &Track, options: &Options, parts: Parts) -> Result<Picture, Error> {
    let rules = options.rules_of(parts);
    if track.can_be_drawn() {
        warn_if_slow(track, &rules);
    }
    with_progress("drawing", |report| day20::picture(track, &rules, report))
}

/// Prints a warning if visiting every cheat for all the `rules` will take over [`LONG_WAIT`]
/// minutes.
fn warn_if_slow(track: &Track, rules: &[Rules]) {
    let seconds: f64 = rules.iter().map(|&rules| day20::seconds_to_visit(track, rules)).sum();
    let minutes = seconds / 60.0 / thread::available_parallelism().map_or(1, usize::from) as f64;
    if minutes > LONG_WAIT {
        note(format_args!(
            "this checks every cheat one by one, which will take roughly {minutes:.0} minutes; \
             a lower --max-cheat is quicker"
        ));
    }
}
