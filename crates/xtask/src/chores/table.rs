//! `table`: the player's days, stars and times, written into the README. It shows no answers.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use puzzle_io::launch::{Ending, Launcher, Order, Trial};
use puzzle_io::ledger::Ledger;
use puzzle_io::{Error, Part, Parts, note, write};

use crate::cargo::{self, Binaries};
use crate::day::{Day, earns_last_star};
use crate::show::{say, time};
use crate::workspace::{days, has_text, own_input};

const README: &str = "README.md";
const START: &str = "<!-- just table: start -->";
const END: &str = "<!-- just table: end -->";
/// Each day is run again for about this long.
const EACH_DAY: Duration = Duration::from_millis(500);
const STAR: &str = "⭐";
const FAILED: &str = "failed";

/// Times the days of `year`, or of every year. The row of a day that it does not time is kept.
pub(crate) fn table(year: Option<u32>) -> Result<(), Error> {
    let readme = read_readme()?;
    // A README that cannot take the table is better found before the timing than after it.
    with_table(&readme, &[])?;
    let chosen = days(year)?;
    let timed = chosen.iter().map(Day::to_string).filter(|day| has_text(&own_input(day)));
    let timed = timed.collect_vec();
    let binaries =
        cargo::build_all(&timed.iter().map(String::as_str).collect_vec(), cargo::RELEASE)?;
    let mut rows = Vec::new();
    let mut failed = Vec::new();
    for day in days(None)? {
        let link = format!("| [{} day {}](crates/{day}) |", day.year, day.day);
        if timed.contains(&day.to_string()) {
            let cells = measure(day, &binaries).inspect_err(Error::print);
            let cells = cells.unwrap_or_else(|_| format!(" | {FAILED} | - | -"));
            failed.extend(cells.contains(FAILED).then_some(day));
            rows.push((day, format!("{link} {cells} |")));
        } else if let Some(row) = old_row(&readme, day) {
            rows.push((day, row.to_owned()));
        } else if chosen.contains(&day) {
            rows.push((day, format!("{link}  | no input | - | - |")));
        }
    }
    let rows = rows.iter().map(|(day, row)| with_last_star(*day, row, &rows)).collect_vec();
    let stars = stars_in(&rows.concat());
    let times = |column: usize| {
        let cells = rows.iter().filter_map(|row| cells(row).nth(column));
        cells.filter_map(seconds).sum::<f64>()
    };
    let shown = |seconds: f64| time(Duration::try_from_secs_f64(seconds).ok());
    let sums = [2, 3, 4].map(times);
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

/// The row of the table in `readme` that links to `day`.
fn old_row(readme: &str, day: Day) -> Option<&str> {
    let lines = readme.lines().skip_while(|line| line.trim() != START);
    let link = format!("crates/{day})");
    lines.take_while(|line| line.trim() != END).find(|row| row.contains(&link))
}

/// The cells of `row`, however it is spaced, and with or without its outer bars.
fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.trim().trim_start_matches('|').split('|').map(str::trim)
}

fn stars_in(row: &str) -> usize {
    row.matches(STAR).count()
}

/// The `row` of `day`, with the star that the site adds once all others of its year are in `rows`.
fn with_last_star(day: Day, row: &str, rows: &[(Day, String)]) -> String {
    let of_year = rows.iter().filter(|(other, _)| other.year == day.year);
    let won = of_year.map(|(_, row)| stars_in(row)).sum();
    if day.last_part() == Part::One && stars_in(row) == 1 && earns_last_star(day.year, won) {
        return row.replacen(STAR, &STAR.repeat(2), 1);
    }
    row.to_owned()
}

/// The cells of the day's stars, and of the times of its parser and parts.
fn measure(day: Day, binaries: &Binaries) -> Result<String, Error> {
    let puzzle = day.to_string();
    let input = own_input(&puzzle);
    let ledger = Ledger::open(&input)?;
    let trials = binaries.get(&puzzle).and_then(|it| repeat(&Launcher::new(it), &input, &ledger));
    let times = match trials.inspect_err(Error::print) {
        Ok(trials) => {
            let [one, two] = Part::BOTH.map(|part| part_cell(&trials, &ledger, part));
            [median(trials.iter().map(|trial| trial.parse)), one, two]
        }
        Err(_) => [FAILED, "-", "-"].map(String::from),
    };
    Ok(format!("{} | {}", STAR.repeat(ledger.stars()), times.join(" | ")))
}

/// Solves `input` for [`EACH_DAY`], or until a part fails. Each time has a process of its own, so
/// that a memo in a static cannot make it look quicker than it is.
fn repeat(launcher: &Launcher, input: &Path, ledger: &Ledger) -> Result<Vec<Trial>, Error> {
    let run = launcher.plan(input, &[])?.typed;
    let started = Instant::now();
    let mut trials = Vec::new();
    loop {
        let trial = launcher.solve(&Order::new(input, &run, Parts::Both))?;
        let first = &trial.attempts[0];
        if matches!(first.ending, Ending::NeverBegan(_)) {
            trial.check(ledger, first)?;
        }
        let faults = trial.faults(ledger);
        faults.iter().for_each(Error::print);
        trials.push(trial);
        if !faults.is_empty() || started.elapsed() > EACH_DAY {
            return Ok(trials);
        }
    }
}

fn part_cell(trials: &[Trial], ledger: &Ledger, part: Part) -> String {
    let attempts = || trials.iter().filter_map(|trial| Some((trial, trial.attempt(part)?)));
    if attempts().any(|(trial, attempt)| trial.check(ledger, attempt).is_err()) {
        FAILED.into()
    } else if attempts().all(|(_, it)| it.answer().is_some() && it.time.is_none()) {
        "with part 1".into()
    } else {
        median(attempts().map(|(_, attempt)| attempt.answer().and(attempt.time)))
    }
}

/// The cell of the median of those `times` that there are.
fn median(times: impl Iterator<Item = Option<Duration>>) -> String {
    let times = times.flatten().sorted().collect_vec();
    time(times.get(times.len() / 2).copied())
}

/// The time that a cell shows, if it shows one.
fn seconds(cell: &str) -> Option<f64> {
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    units.iter().find_map(|(unit, size)| Some(cell.strip_suffix(unit)?.parse::<f64>().ok()? * size))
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
