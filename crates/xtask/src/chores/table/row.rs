//! One row of the table, as data and as Markdown.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use crate::output::show::time;
use crate::workspace::day::Day;

const STAR: &str = "⭐";

/// What a row says about the parser or about one part.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timing {
    Took(Duration),
    Failed,
    /// Part 2 was solved together with part 1, and the time of part 1 covers both parts.
    WithPartOne,
    NoInput,
    Blank,
}

pub(super) struct Row {
    /// The day that the row is about, if it can be recognised.
    pub(super) day: Option<Day>,
    /// Whether the row links to the crate of that day. A day solved in another language has no
    /// crate.
    pub(super) has_crate: bool,
    pub(super) stars: usize,
    /// The timings of the parser, part 1 and part 2.
    pub(super) timings: [Timing; 3],
    /// The first cell, which the player may have edited.
    pub(super) label: String,
    /// The row's text in the README. It is `None` for a new row, whose text is generated.
    text: Option<String>,
}

impl Row {
    pub(super) fn new(day: Day, stars: usize, timings: [Timing; 3]) -> Self {
        let label = format!("[{} day {}](crates/{day})", day.year, day.day);
        Self { day: Some(day), has_crate: true, stars, timings, label, text: None }
    }

    /// Parses a row of the README. Returns `None` if the row links to a crate that has been
    /// deleted.
    pub(super) fn read(text: &str) -> Option<Self> {
        // A formatter may escape the underscore in a crate's name.
        let plain = cells(text).next().unwrap_or_default().replace('\\', "");
        let name = plain.split_once("crates/").map(|(before, after)| {
            let is_local = before.trim_end_matches("./").ends_with("](");
            let is_in_name = |mark: char| mark.is_alphanumeric() || "_-".contains(mark);
            (after.split(|mark| !is_in_name(mark)).next().unwrap_or_default(), is_local)
        });
        let linked = match name {
            Some((name, _)) if Path::new("crates").join(name).exists() => name.parse().ok(),
            Some((_, true)) => return None,
            _ => None,
        };
        let cells = cells(text).collect_vec();
        let timing = |column: usize| cells.get(column).and_then(|cell| duration(cell));
        Some(Self {
            day: linked.or_else(|| day_in_words(cells.first()?)),
            has_crate: linked.is_some(),
            stars: text.matches(STAR).count(),
            timings: [2, 3, 4].map(|column| timing(column).map_or(Timing::Blank, Timing::Took)),
            label: cells.first().copied().unwrap_or_default().to_owned(),
            text: Some(text.to_owned()),
        })
    }

    /// The year and the day.
    pub(super) fn date(&self) -> Option<(u32, u32)> {
        self.day.map(|day| (day.year, day.day))
    }

    /// Adds the second star to a row that has one star.
    pub(super) fn add_second_star(&mut self) {
        self.stars = 2;
        self.text = self.text.as_ref().map(|text| text.replacen(STAR, &STAR.repeat(2), 1));
    }

    pub(super) fn to_markdown(&self) -> String {
        if let Some(text) = &self.text {
            return text.clone();
        }
        let timings = self.timings.map(|timing| match timing {
            Timing::Took(took) => time(Some(took)),
            Timing::Failed => "failed".into(),
            Timing::WithPartOne => "with part 1".into(),
            Timing::NoInput => "no input".into(),
            Timing::Blank => time(None),
        });
        format!("| {} | {} | {} |", self.label, STAR.repeat(self.stars), timings.join(" | "))
    }
}

/// The cells of `row`, however it is spaced, and with or without its outer bars.
pub(super) fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.trim().trim_start_matches('|').split('|').map(str::trim)
}

/// Finds the day in a `cell` that contains text such as `2023 day 7`.
fn day_in_words(cell: &str) -> Option<Day> {
    let words = cell.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let (year, _, day) =
        words.tuple_windows().find(|(_, middle, _)| middle.eq_ignore_ascii_case("day"))?;
    Day::new(year.parse().ok()?, day.parse().ok()?).ok()
}

/// The time that a `cell` of the README shows, if it shows one.
fn duration(cell: &str) -> Option<Duration> {
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    units.iter().find_map(|(unit, size)| {
        let count: f64 = cell.strip_suffix(unit)?.trim().parse().ok()?;
        Duration::try_from_secs_f64(count * size).ok()
    })
}
