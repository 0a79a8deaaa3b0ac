//! The days of Advent of Code, and the name of each day's crate.

use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;

use puzzle_io::{Error, Part, excerpt};

/// The days whose solvers are included in the workspace. Their crate names have no year.
const OURS: [Day; 2] =
    [Day { year: 2024, day: 20, is_ours: true }, Day { year: 2021, day: 12, is_ours: true }];

pub(crate) const FIRST_YEAR: u32 = 2015;
/// The largest number of days in any year's calendar.
pub(crate) const MOST_DAYS: u32 = 25;

/// A day that Advent of Code has, or will have. It prints as the name of its crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day {
    pub(crate) year: u32,
    pub(crate) day: u32,
    /// Whether this is the included solver, rather than the player's own solver for the same day.
    pub(crate) is_ours: bool,
}

impl Day {
    pub(crate) const HOW_TO_NAME: &str =
        "give the year and the day, as in `2023 7`, or the day's crate, as in `day07_2023`";

    /// Parses the crate `name` of a day. The name of an included solver is valid only if its crate
    /// exists in this workspace.
    pub(crate) fn named(name: &str) -> Result<Self, Error> {
        let day: Self = name.parse()?;
        if day.is_ours && !day.is_made() {
            return Err(not_a_day(name));
        }
        Ok(day)
    }

    /// The player's own solver for this date. It is an error if there is no puzzle on that date.
    pub(crate) fn new(year: u32, day: u32) -> Result<Self, Error> {
        let last = last_day(year);
        if !(FIRST_YEAR..=9999).contains(&year) {
            Err(Error::new(format!("there is no Advent of Code {year}"))
                .help("give the year in full, from 2015, and then the day, as in `2023 7`"))
        } else if !(1..=last).contains(&day) {
            Err(Error::new(format!("{year} has days 1 to {last}, and no day {day}")))
        } else {
            Ok(Self { year, day, is_ours: false })
        }
    }

    /// The crate that `YEAR DAY` refers to. It is the player's own crate, unless only the included
    /// solver exists.
    pub(crate) fn meant(self) -> Self {
        let ours = Self { is_ours: true, ..self };
        let theirs = Self { is_ours: false, ..self };
        if OURS.contains(&ours) && ours.is_made() && !theirs.is_made() { ours } else { theirs }
    }

    fn is_made(self) -> bool {
        Path::new("crates").join(self.to_string()).exists()
    }

    /// If this is an included solver, returns advice on how to create your own crate for the day.
    pub(crate) fn advice(self, chore: &str) -> Option<String> {
        let theirs = Self { is_ours: false, ..self };
        self.is_ours.then(|| {
            format!("{self} is the included solver. To write your own: just {chore} {theirs}")
        })
    }

    /// The day's last part. It is part 1 on the last day of a year, which has no part 2.
    pub(crate) fn last_part(self) -> Part {
        if self.day < last_day(self.year) { Part::Two } else { Part::One }
    }

    /// Where a player reads the puzzle.
    pub(crate) fn url(self) -> String {
        format!("https://adventofcode.com/{}/day/{}", self.year, self.day)
    }
}

fn not_a_day(name: &str) -> Error {
    Error::new(format!("{} is not a day of Advent of Code", excerpt(name))).help(Day::HOW_TO_NAME)
}

/// Whether `won` is the number of all stars of `year` except the last. The site then awards the
/// second star of the last day.
pub(crate) fn earns_last_star(year: u32, won: usize) -> bool {
    won == 2 * last_day(year) as usize - 1
}

fn last_day(year: u32) -> u32 {
    if year < 2025 { MOST_DAYS } else { 12 }
}

impl Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_ours {
            write!(out, "day{}", self.day)
        } else {
            write!(out, "day{:02}_{}", self.day, self.year)
        }
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        if let Some(day) = OURS.into_iter().find(|day| day.to_string() == name) {
            return Ok(day);
        }
        let numbers = name
            .strip_prefix("day")
            .and_then(|rest| rest.split_once('_'))
            .and_then(|(day, year)| year.parse().ok().zip(day.parse().ok()));
        let (year, day) = numbers.ok_or_else(|| not_a_day(name))?;
        let day = Self::new(year, day)?;
        if day.to_string() != name {
            return Err(Error::new(format!("that day is called {day}, not {}", excerpt(name))));
        }
        Ok(day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_crate_has_exactly_one_name() {
        for (year, day, is_ours, name) in [
            (2023, 7, false, "day07_2023"),
            (2023, 20, false, "day20_2023"),
            (2024, 20, false, "day20_2024"),
            (2024, 20, true, "day20"),
            (2021, 12, true, "day12"),
        ] {
            assert_eq!(Day { year, day, is_ours }.to_string(), name);
            assert_eq!(name.parse::<Day>().unwrap(), Day { year, day, is_ours });
        }
        for name in ["day7_2023", "day+7_2023", "day07", "maze", "../day20"] {
            assert!(name.parse::<Day>().is_err(), "{name}");
        }
    }

    #[test]
    fn the_calendar_is_shorter_from_2025() {
        for (year, day) in [(2014, 1), (23, 7), (2024, 0), (2024, 26), (2025, 13)] {
            assert!(Day::new(year, day).is_err());
        }
        for (year, day, part) in
            [(2024, 12, Part::Two), (2024, 25, Part::One), (2025, 12, Part::One)]
        {
            assert_eq!(Day::new(year, day).unwrap().last_part(), part);
        }
    }
}
