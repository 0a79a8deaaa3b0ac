//! `table`: writing the player's days, stars and times into the README. It shows no answers.

mod measure;
mod readme;
mod row;

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use puzzle_io::run::say;
use puzzle_io::{Error, Part, note, write};

use crate::output::show::time;
use crate::outside::{cargo, writer};
use crate::workspace::day::{Day, earns_last_star};
use crate::workspace::layout::{days, has_text, own_input};
use measure::measure;
use readme::{README, TOTAL, old_table, read_readme, with_table};
use row::{Row, Timing};

const HEADINGS: [&str; 2] = ["| Day | Stars | Parse | Part 1 | Part 2 |", "|---|---|--:|--:|--:|"];

/// Times the days of `year`, or of every year. The rows of all other days are kept.
pub(crate) fn table(year: Option<u32>) -> Result<(), Error> {
    // Check the README's markers first, so that an error is found before the slow timing.
    with_table(&read_readme()?, &[])?;
    let (timed, without_input): (Vec<Day>, Vec<Day>) =
        days(year)?.into_iter().partition(|day| has_text(&own_input(&day.to_string())));
    let names = timed.iter().map(Day::to_string).collect_vec();
    let binaries =
        cargo::build_all(&names.iter().map(String::as_str).collect_vec(), cargo::RELEASE)?;
    let measured = timed.iter().map(|&day| measure(day, &binaries)).collect_vec();
    let failed = measured.iter().filter(|row| row.timings.contains(&Timing::Failed));
    let failed = failed.filter_map(|row| row.day).collect_vec();

    // The README may have changed during the timing, so it is read again.
    let lock = writer::lock(writer::LOCK)?;
    let readme = read_readme()?;
    let (mut rows, other_lines) = old_table(&readme);
    for row in measured {
        update(&mut rows, row);
    }
    for day in without_input {
        if place_of(&rows, Some(day)).is_none() {
            update(&mut rows, Row::new(day, 0, [Timing::NoInput, Timing::Blank, Timing::Blank]));
        }
    }
    add_last_stars(&mut rows);
    let stars = count_stars(rows.iter());
    let table = HEADINGS.map(String::from).into_iter().chain(rows.iter().map(Row::to_markdown));
    let table = table.chain([total(&rows, stars)]).collect_vec();
    let gap = other_lines.first().map(|_| String::new());
    let lines = table.iter().cloned().chain(gap).chain(other_lines).collect_vec();
    write::replace(Path::new(README), with_table(&readme, &lines)?.as_bytes())?;
    drop(lock);

    if stars == 0 {
        note(
            "no stars are saved here yet. `just fetch YEAR` downloads the stars that you have won",
        );
    }
    table.iter().try_for_each(say)?;
    say(format_args!("Wrote this table into {README}."))?;
    if failed.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!("{} failed", failed.iter().join(", "))))
}

/// The index of the row that links to the crate of `day`.
fn place_of(rows: &[Row], day: Option<Day>) -> Option<usize> {
    rows.iter().position(|row| row.has_crate && row.day == day)
}

/// Replaces the old row of the same day with `new`. If there is no such row, `new` is inserted
/// before the first row of a later day.
fn update(rows: &mut Vec<Row>, mut new: Row) {
    if let Some(place) = place_of(rows, new.day) {
        // Git ignores the guess files, so the old row may show stars that only another clone knows.
        new.stars = new.stars.max(rows[place].stars);
        new.label = rows[place].label.clone();
        rows[place] = new;
    } else {
        let later = rows.iter().position(|row| row.date() > new.date());
        rows.insert(later.unwrap_or(rows.len()), new);
    }
}

/// Gives a year's last day its second star if every other star of that year is in `rows`.
fn add_last_stars(rows: &mut [Row]) {
    for place in 0..rows.len() {
        let Some(day) = rows[place].day else { continue };
        let of_year = rows.iter().filter(|row| row.day.is_some_and(|it| it.year == day.year));
        if day.last_part() == Part::One
            && rows[place].stars == 1
            && earns_last_star(day.year, count_stars(of_year))
        {
            rows[place].add_second_star();
        }
    }
}

/// The number of stars in `rows`. A day that has several rows is counted once.
fn count_stars<'a>(rows: impl Iterator<Item = &'a Row>) -> usize {
    let by_date = rows.map(|row| (row.date(), row.stars)).into_group_map();
    let count = |(date, stars): (Option<(u32, u32)>, Vec<usize>)| match date {
        Some(_) => stars.into_iter().max().unwrap_or(0),
        None => stars.into_iter().sum(),
    };
    by_date.into_iter().map(count).sum()
}

/// The last row, with the number of `stars` and the sums of the times in `rows`.
fn total(rows: &[Row], stars: usize) -> String {
    let sum = |column: usize| {
        let times = rows.iter().filter_map(|row| match row.timings[column] {
            Timing::Took(took) => Some(took),
            _ => None,
        });
        times.fold(Duration::ZERO, Duration::saturating_add)
    };
    let sums = [0, 1, 2].map(sum);
    let all = time(sums.into_iter().reduce(Duration::saturating_add));
    format!("| {TOTAL}: {all}** | {stars} | {} |", sums.map(|sum| time(Some(sum))).join(" | "))
}
