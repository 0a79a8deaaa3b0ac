//! How times and the symbols ✓, ✗ and ? are printed.

use std::time::Duration;

use clap::builder::styling::AnsiColor;
use puzzle_io::printable;
use puzzle_io::terminal::write_stderr;

/// The symbol before a result. The variants are ordered from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Right,
    Unknown,
    Wrong,
}

/// Writes `line` to standard error after its `mark`, in colour on a terminal.
pub(crate) fn marked(mark: Mark, line: &str) {
    let (sign, colour) = match mark {
        Mark::Right => ('✓', AnsiColor::Green),
        Mark::Unknown => ('?', AnsiColor::Yellow),
        Mark::Wrong => ('✗', AnsiColor::Red),
    };
    let style = colour.on_default();
    write_stderr(format_args!("{style}{sign} {}{style:#}", printable(line)));
}

/// A time as a table shows it.
pub(crate) fn time(time: Option<Duration>) -> String {
    time.map_or("-".to_owned(), |time| format!("{time:.2?}"))
}

/// Formats a time with two or three digits, such as `4.1µs` or `72µs`. A single measurement is no
/// more precise than that.
pub(crate) fn rough_time(time: Option<Duration>) -> String {
    let Some(time) = time else { return "-".to_owned() };
    // Each unit covers three powers of ten. In the first of them, the time has only one digit
    // before the point, so one decimal is added.
    let has_one_digit = time.as_nanos().checked_ilog10().is_some_and(|power| power % 3 == 0);
    format!("{time:.*?}", usize::from(has_one_digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rough_time_has_two_or_three_digits() {
        for (nanoseconds, text) in
            [(0, "0ns"), (4_120, "4.1µs"), (72_400, "72µs"), (131_700_000, "132ms")]
        {
            assert_eq!(rough_time(Some(Duration::from_nanos(nanoseconds))), text);
        }
    }
}
