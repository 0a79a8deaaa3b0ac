//! The times that `--time` reports.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use crate::report::Step;
use crate::terminal::write_stderr;

/// The maximum number of repeats whose times are kept for the medians.
const MAX_SAMPLES: usize = 1 << 20;

/// The time that each step has taken.
#[derive(Default)]
pub(super) struct Times {
    this_time: BTreeMap<Step, Duration>,
    samples: BTreeMap<Step, Vec<Duration>>,
}

impl Times {
    pub(super) fn add(&mut self, step: Step, time: Duration) {
        *self.this_time.entry(step).or_default() += time;
        if let Step::Part(_) = step {
            self.add(Step::Solve, time);
        }
    }

    /// Ends a pass. The times added since the last call become one sample for each step.
    pub(super) fn keep(&mut self) {
        for (step, time) in mem::take(&mut self.this_time) {
            let samples = self.samples.entry(step).or_default();
            if samples.len() < MAX_SAMPLES {
                samples.push(time);
            }
        }
    }

    /// The median time of each step.
    pub(super) fn medians(&self) -> impl Iterator<Item = (Step, Duration)> {
        self.samples.iter().map(|(&step, samples)| {
            let middle = samples.len() / 2;
            (step, *samples.clone().select_nth_unstable(middle).1)
        })
    }

    /// Writes each step's median to standard error.
    pub(super) fn print(&self) {
        for (step, median) in self.medians() {
            match self.samples[&step].len() {
                1 => write_stderr(format_args!("{step}: {median:.2?}")),
                count => write_stderr(format_args!("{step}: {median:.2?} (median of {count})")),
            }
        }
    }
}
