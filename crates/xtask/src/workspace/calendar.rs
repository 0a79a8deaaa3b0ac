//! When a day unlocks, and which day is meant when the player names no day.

use std::time::{Duration, SystemTime};

use crate::workspace::day::{Day, FIRST_YEAR};

/// How long before it unlocks a day starts to count as today's puzzle.
const EVE: Duration = Duration::from_hours(6);

impl Day {
    /// Midnight in New York, on the day's date in December.
    pub(crate) fn unlock_time(self) -> SystemTime {
        let time = humantime::parse_rfc3339(&format!("{}T05:00:00Z", self.date()));
        time.expect("a day's year has four digits, and December has that day")
    }

    pub(crate) fn date(self) -> String {
        format!("{}-12-{:02}", self.year, self.day)
    }
}

/// The latest year whose first day has unlocked, or is about to.
pub(crate) fn latest_year(now: SystemTime) -> u32 {
    let has_begun = |&year: &u32| Day::new(year, 1).is_ok_and(|day| day.unlock_time() <= now + EVE);
    (FIRST_YEAR..).take_while(has_begun).last().unwrap_or(FIRST_YEAR)
}

/// The day that is about to unlock, or else the one that unlocked in the last 24 hours.
pub(crate) fn today(now: SystemTime) -> Option<Day> {
    let year = latest_year(now);
    let days = (1..).map_while(|day| Day::new(year, day).ok());
    let day = days.take_while(|day| day.unlock_time() <= now + EVE).last()?;
    (now < day.unlock_time() + Duration::from_hours(24)).then_some(day)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_unlocks_at_five_utc() {
        let seconds = Duration::from_secs(1_734_670_800);
        assert_eq!(Day::new(2024, 20).unwrap().unlock_time(), SystemTime::UNIX_EPOCH + seconds);
    }

    #[test]
    fn a_day_is_meant_from_six_hours_before_it_unlocks() {
        for (time, year, day) in [
            ("2024-07-01T12:00:00Z", 2023, None),
            ("2024-11-30T22:59:59Z", 2023, None),
            ("2024-11-30T23:00:00Z", 2024, Some(1)),
            ("2024-12-07T22:59:59Z", 2024, Some(7)),
            ("2024-12-07T23:00:00Z", 2024, Some(8)),
            ("2024-12-26T04:59:59Z", 2024, Some(25)),
            ("2024-12-26T05:00:00Z", 2024, None),
            ("2025-12-12T23:30:00Z", 2025, Some(12)),
            ("2025-12-13T05:00:00Z", 2025, None),
            ("2026-01-01T00:00:00Z", 2025, None),
        ] {
            let now = humantime::parse_rfc3339(time).unwrap();
            assert_eq!(latest_year(now), year, "{time}");
            assert_eq!(today(now), day.map(|day| Day::new(year, day).unwrap()), "{time}");
        }
    }
}
