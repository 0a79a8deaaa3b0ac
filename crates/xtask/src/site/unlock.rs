//! When a day opens.

use std::time::SystemTime;

use puzzle_io::Error;

use crate::day::Day;

impl Day {
    /// Midnight in New York, on the day's date in December.
    pub(super) fn unlock_time(self) -> Result<SystemTime, Error> {
        Ok(humantime::parse_rfc3339(&format!("{}T05:00:00Z", self.date()))?)
    }

    /// A sentence that says when the day unlocks.
    pub(super) fn unlocks_on(self) -> String {
        format!("{self} unlocks on {} at 05:00 UTC", self.date())
    }

    /// An error if the day is still locked at `now`.
    pub(super) fn check_unlocked(self, now: SystemTime) -> Result<(), Error> {
        if now < self.unlock_time()? {
            return Err(Error::new(format!("{}, so nothing was sent", self.unlocks_on())));
        }
        Ok(())
    }

    fn date(self) -> String {
        format!("{}-12-{:02}", self.year, self.day)
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn a_day_unlocks_at_five_utc() {
        let day = Day::new(2024, 20).unwrap();
        let at = |seconds| day.check_unlocked(UNIX_EPOCH + Duration::from_secs(seconds));
        assert!(at(1_734_670_799).is_err());
        assert!(at(1_734_670_800).is_ok());
    }
}
