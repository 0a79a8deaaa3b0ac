//! `table`: the player's days, stars and times, written into the README. It shows no answers.

mod measure;
mod readme;

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use puzzle_io::{Error, Part, note, write};

use crate::cargo;
use crate::day::{Day, earns_last_star};
use crate::show::{say, time};
use crate::workspace::{days, has_text, own_input};
use measure::{FAILED, STAR, measure};
use readme::{README, old_row, read_readme, with_table};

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
    let total = total(&rows, stars);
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

/// The last row, with the number of `stars` and the sums of the times in `rows`.
fn total(rows: &[String], stars: usize) -> String {
    let times = |column: usize| {
        let cells = rows.iter().filter_map(|row| cells(row).nth(column));
        cells.filter_map(seconds).sum::<f64>()
    };
    let shown = |seconds: f64| time(Duration::try_from_secs_f64(seconds).ok());
    let sums = [2, 3, 4].map(times);
    format!(
        "| **Total: {}** | {stars} | {} |",
        shown(sums.iter().sum()),
        sums.map(shown).join(" | ")
    )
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

/// The time that a cell shows, if it shows one.
fn seconds(cell: &str) -> Option<f64> {
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    units.iter().find_map(|(unit, size)| Some(cell.strip_suffix(unit)?.parse::<f64>().ok()? * size))
}
