//! Waiting for a time of day, and showing how long is left.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::{Duration, SystemTime};

const SECOND: Duration = Duration::from_secs(1);

/// Returns at `end`. A terminal shows every second, and a log gets the first line only.
pub(crate) fn wait_until(end: SystemTime) {
    let is_terminal = io::stderr().is_terminal();
    for (tick, (line, pause)) in ticks(end, SystemTime::now).enumerate() {
        // A countdown that cannot be shown is no reason to miss the unlock.
        let _ = match (is_terminal, tick) {
            (true, _) => write!(io::stderr(), "\r{line:<30}"),
            (false, 0) => writeln!(io::stderr(), "{line}"),
            (false, _) => Ok(()),
        };
        thread::sleep(pause);
    }
    if is_terminal {
        let _ = write!(io::stderr(), "\r{:30}\r", "");
    }
}

/// Each line of the countdown, and how long it stays. The clock is read anew for each, so the
/// countdown stays right on a computer that sleeps.
fn ticks(
    end: SystemTime,
    mut clock: impl FnMut() -> SystemTime,
) -> impl Iterator<Item = (String, Duration)> {
    std::iter::from_fn(move || {
        let left = end.duration_since(clock()).ok().filter(|left| !left.is_zero())?;
        let all = left.as_secs_f64().ceil() as u64;
        let days = all / 86400;
        let (hours, minutes, seconds) = (all / 3600 % 24, all / 60 % 60, all % 60);
        let days = if days > 0 { format!("{days}d ") } else { String::new() };
        let line = format!("{days}{hours:02}:{minutes:02}:{seconds:02} to go");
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
        let expected = [
            ("1d 01:01:01 to go", SECOND),
            ("00:01:00 to go", SECOND),
            ("00:00:01 to go", SECOND / 4),
        ];
        assert_eq!(seen, expected.map(|(line, pause)| (line.to_owned(), pause)));
        assert_eq!(ticks(end, || end + SECOND).count(), 0);
    }
}
