//! The times that `--time` reports.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::terminal::write_stderr;

/// A line of the report: its place there, and its label.
pub(crate) type Line = (u8, &'static str);
pub(crate) const PARSE: Line = (0, "Parse");
pub(crate) const SOLVE: Line = (1, "Solve");
pub(crate) const PARTS: [Line; 2] = [(2, "  part 1"), (3, "  part 2")];

/// The most runs whose times are kept for the medians.
const MAX_SAMPLES: usize = 1 << 20;

/// The time that each step took, in each run.
#[derive(Default)]
pub(crate) struct Times(BTreeMap<Line, Vec<Duration>>);

/// The value of `work`, and how long it took.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    let value = black_box(work());
    (value, started.elapsed())
}

impl Times {
    pub(crate) fn add(&mut self, line: Line, time: Duration) {
        let samples = self.0.entry(line).or_default();
        if samples.len() < MAX_SAMPLES {
            samples.push(time);
        }
    }

    /// Writes each step's median to standard error.
    pub(crate) fn print(self) {
        for ((_, label), mut samples) in self.0 {
            let runs = samples.len();
            let median = samples.select_nth_unstable(runs / 2).1;
            match runs {
                1 => write_stderr(format_args!("{label}: {median:.2?}")),
                _ => write_stderr(format_args!("{label}: {median:.2?} (median of {runs})")),
            }
        }
    }
}
