//! `table`: the player's days, stars and times, written into the README. It shows no answers.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use puzzle_io::launch::Launch;
use puzzle_io::ledger::Ledger;
use puzzle_io::write;
use puzzle_io::{Error, Part, note};

use crate::cargo;
use crate::day::Day;
use crate::show::{say, time};
use crate::workspace::{days, has_text, own_input};

const README: &str = "README.md";
const START: &str = "<!-- just table: start -->";
const END: &str = "<!-- just table: end -->";
/// Each step is repeated for about this long.
const EACH_STEP: Duration = Duration::from_millis(500);
const STAR: &str = "⭐";
const FAILED: &str = "failed";

/// Times the days of `year`, or of every year. The row of a day that it does not time is kept.
pub(crate) fn table(year: Option<u32>) -> Result<(), Error> {
    let readme = read_readme()?;
    // A README that cannot take the table is better found before the timing than after it.
    with_table(&readme, &[])?;
    let old_table = readme.lines().skip_while(|line| line.trim() != START);
    let chosen = days(year)?;
    let mut rows = Vec::new();
    let mut failed = Vec::new();
    for day in days(None)? {
        let link = format!("| [{} day {}](crates/{day}) |", day.year, day.day);
        let input = own_input(&day.to_string());
        let old_row = old_table.clone().find(|row| row.starts_with(&link));
        if chosen.contains(&day) && has_text(&input) {
            let cells = measure(day, &input).inspect_err(Error::print);
            let cells = cells.unwrap_or_else(|_| format!(" | {FAILED} | - | -"));
            failed.extend(cells.contains(FAILED).then_some(day));
            rows.push(format!("{link} {cells} |"));
        } else if let Some(row) = old_row {
            rows.push(row.to_owned());
        } else if chosen.contains(&day) {
            rows.push(format!("{link}  | no input | - | - |"));
        }
    }
    let stars = rows.concat().matches(STAR).count();
    let times = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.split('|').nth(column));
        cells.filter_map(seconds).sum::<f64>()
    };
    let shown = |seconds: f64| time(Duration::try_from_secs_f64(seconds).ok());
    let sums = [3, 4, 5].map(times);
    let total = format!(
        "| **Total: {}** | {stars} | {} |",
        shown(sums.iter().sum()),
        sums.map(shown).join(" | ")
    );
    let heading = ["| Day | Stars | Parse | Part 1 | Part 2 |", "|---|---|--:|--:|--:|"];
    let lines = heading.map(String::from).into_iter().chain(rows).chain([total]).collect_vec();

    write::replace(Path::new(README), with_table(&read_readme()?, &lines)?.as_bytes())?;
    if stars == 0 {
        note(
            "a star is an answer that the site accepted; `just fetch YEAR` brings those won elsewhere",
        );
    }
    lines.iter().try_for_each(say)?;
    say(format_args!("Wrote this table into {README}."))?;
    if failed.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!("{} failed", failed.iter().join(", "))))
}

/// The cells of the day's stars, and of the times of its parser and parts.
fn measure(day: Day, input: &Path) -> Result<String, Error> {
    let ledger = Ledger::open(input)?;
    let binary = cargo::build(&day.to_string(), cargo::RELEASE).inspect_err(Error::print);
    let mut cells = [FAILED, "-", "-"].map(String::from);
    for (cell, part) in cells.iter_mut().zip([None, Some(Part::One), Some(Part::Two)]) {
        let Ok(binary) = &binary else { break };
        let median = median(|words| Launch::time(binary, part, input, words, &ledger));
        *cell = median.inspect_err(Error::print).map_or(FAILED.into(), time);
        if part.is_none() && cell == FAILED {
            break;
        }
    }
    Ok(format!("{} | {}", STAR.repeat(ledger.stars()), cells.join(" | ")))
}

/// The median time of a step that `measure` times with some flags, unless it is unsolved.
fn median(
    measure: impl Fn(&[String]) -> Result<Option<Duration>, Error>,
) -> Result<Option<Duration>, Error> {
    // A part's round parses too, so it is the whole run that says how many there is time for.
    let started = Instant::now();
    let once = measure(&[])?;
    match EACH_STEP.as_nanos() / started.elapsed().as_nanos().max(1) {
        rounds @ 3.. if once.is_some() => measure(&[format!("--repeat={rounds}")]),
        _ => Ok(once),
    }
}

/// The time that a cell shows, if it shows one.
fn seconds(cell: &str) -> Option<f64> {
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    units
        .iter()
        .find_map(|(unit, size)| Some(cell.trim().strip_suffix(unit)?.parse::<f64>().ok()? * size))
}

fn read_readme() -> Result<String, Error> {
    match fs::read_to_string(README) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text.map_err(|cause| Error::new(format!("cannot read {README}: {cause}"))),
    }
}

/// `readme` with `table` between its markers, which are added at its end if it has neither.
fn with_table(readme: &str, table: &[String]) -> Result<String, Error> {
    let end = if readme.contains("\r\n") { "\r\n" } else { "\n" };
    let table = format!("{end}{}{end}{end}", table.join(end));
    let lines = readme.split_inclusive('\n').collect_vec();
    let places = |marker: &str| lines.iter().positions(|line| line.trim() == marker).collect_vec();
    match (&places(START)[..], &places(END)[..]) {
        ([], []) => {
            let gap = if readme.is_empty() || readme.ends_with('\n') { "" } else { end };
            Ok(format!("{readme}{gap}{end}{START}{end}{table}{END}{end}"))
        }
        (&[first], &[last]) if first < last => {
            Ok(lines[..=first].concat() + &table + &lines[last..].concat())
        }
        _ => Err(Error::new(format!("the table's markers in {README} are not one pair"))
            .help(format!("keep one line {START} and, below it, one line {END}"))),
    }
}
