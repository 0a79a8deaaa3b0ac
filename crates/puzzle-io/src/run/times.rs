//! The times that `--time` reports.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::mem;
use std::time::Duration;

use crate::answer::Part;
use crate::terminal::write_stderr;

/// The most repeats whose times are kept for the medians.
const MAX_SAMPLES: usize = 1 << 20;

/// What is timed, in the order of the report. It prints as its label there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Making the model.
    Parse,
    /// All that is done with the model, the parts included.
    Solve,
    /// A part that is solved by itself.
    Part(Part),
}

impl Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse => write!(out, "Parse"),
            Self::Solve => write!(out, "Solve"),
            Self::Part(part) => write!(out, "  part {part}"),
        }
    }
}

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

    /// Takes the times that were added since the last call as one sample of each step.
    pub(super) fn keep(&mut self) {
        for (step, time) in mem::take(&mut self.this_time) {
            let samples = self.samples.entry(step).or_default();
            if samples.len() < MAX_SAMPLES {
                samples.push(time);
            }
        }
    }

    pub(super) fn median(&self, step: Step) -> Option<Duration> {
        let mut samples = self.samples.get(&step)?.clone();
        let middle = samples.len() / 2;
        Some(*samples.select_nth_unstable(middle).1)
    }

    /// Writes each step's median to standard error.
    pub(super) fn print(&self) {
        for (&step, samples) in &self.samples {
            let median = self.median(step).unwrap_or_default();
            match samples.len() {
                1 => write_stderr(format_args!("{step}: {median:.2?}")),
                count => write_stderr(format_args!("{step}: {median:.2?} (median of {count})")),
            }
        }
    }
}
