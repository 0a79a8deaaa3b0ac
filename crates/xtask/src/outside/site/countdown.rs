//! Waiting for a time of day, and showing how long is left.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::{Duration, SystemTime};

const SECOND: Duration = Duration::from_secs(1);

/// Waits until `end`. On a terminal, the countdown is updated every second. Otherwise only its
/// first line is printed.
pub(crate) fn wait_until(end: SystemTime) {
    let is_terminal = io::stderr().is_terminal();
    for (tick, (line, pause)) in ticks(end, SystemTime::now).enumerate() {
        // Errors are ignored, because the wait must continue even if it cannot be shown.
        let _ = match (is_terminal, tick) {
            (true, _) => write!(io::stderr(), "\r{line:<50}"),
            (false, 0) => writeln!(io::stderr(), "{line}"),
            (false, _) => Ok(()),
        };
        thread::sleep(pause);
    }
    if is_terminal {
        let _ = write!(io::stderr(), "\r{:50}\r", "");
    }
}

/// Yields each line of the countdown, and how long to show it. The clock is read again for each
/// line, so the countdown stays right after the computer has been asleep.
fn ticks(
    end: SystemTime,
    mut clock: impl FnMut() -> SystemTime,
) -> impl Iterator<Item = (String, Duration)> {
    std::iter::from_fn(move || {
        let left = end.duration_since(clock()).ok().filter(|left| !left.is_zero())?;
        let shown = Duration::from_secs(left.as_secs_f64().ceil() as u64);
        let line = format!("{} to go", humantime::format_duration(shown));
        Some((line, left.min(SECOND)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_countdown_follows_the_clock_and_ends_on_time() {
        let end = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000);
        let mut clock =
            [90_061_000, 59_500, 250, 0].map(|left| end - Duration::from_millis(left)).into_iter();
        let seen: Vec<_> = ticks(end, || clock.next().unwrap()).collect();
        let expected =
            [("1day 1h 1m 1s to go", SECOND), ("1m to go", SECOND), ("1s to go", SECOND / 4)];
        assert_eq!(seen, expected.map(|(line, pause)| (line.to_owned(), pause)));
        assert_eq!(ticks(end, || end + SECOND).count(), 0);
    }
}
