//! The times that `--time` reports.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::mem;
use std::time::Duration;

use super::part::Part;
use crate::terminal::{Error, write_stderr};
use crate::tools::facts::{self, Question};

/// The most rounds whose times are kept for the medians.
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
    this_round: BTreeMap<Step, Duration>,
    past_rounds: BTreeMap<Step, Vec<Duration>>,
}

impl Times {
    pub(super) fn add(&mut self, step: Step, time: Duration) {
        *self.this_round.entry(step).or_default() += time;
        if let Step::Part(_) = step {
            self.add(Step::Solve, time);
        }
    }

    pub(super) fn end_round(&mut self) {
        for (step, time) in mem::take(&mut self.this_round) {
            let samples = self.past_rounds.entry(step).or_default();
            if samples.len() < MAX_SAMPLES {
                samples.push(time);
            }
        }
    }

    /// Reports each step's median: on standard error, or as a fact if a tool is asking.
    pub(super) fn report(&mut self) -> Result<(), Error> {
        for (&step, samples) in &mut self.past_rounds {
            let rounds = samples.len();
            let median = *samples.select_nth_unstable(rounds / 2).1;
            match rounds {
                _ if Question::is_unseen() => facts::tell_time(step, median)?,
                1 => write_stderr(format_args!("{step}: {median:.2?}")),
                _ => write_stderr(format_args!("{step}: {median:.2?} (median of {rounds})")),
            }
        }
        Ok(())
    }
}
