//! Timing a day for its row of the table.

use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use puzzle_io::launch::{Ending, Launcher, Order, Trial};
use puzzle_io::ledger::Ledger;
use puzzle_io::{Error, Part, Parts};

use super::row::{Row, Timing};
use crate::outside::cargo::Binaries;
use crate::workspace::day::Day;
use crate::workspace::layout::own_input;

/// Each day is run repeatedly for about this long.
const EACH_DAY: Duration = Duration::from_millis(500);

/// The row of `day`. Any failure is printed, and shown in the row.
pub(super) fn measure(day: Day, binaries: &Binaries) -> Row {
    let puzzle = day.to_string();
    let input = own_input(&puzzle);
    let failed = [Timing::Failed, Timing::Blank, Timing::Blank];
    let Ok(ledger) = Ledger::open(&input).inspect_err(Error::print) else {
        return Row::new(day, 0, failed);
    };
    let trials =
        binaries.get(&puzzle).and_then(|it| repeat(&Launcher::for_timing(it), &input, &ledger));
    let timings = trials.inspect_err(Error::print).map_or(failed, |trials| {
        let [one, two] = Part::BOTH.map(|part| part_timing(&trials, &ledger, part));
        [median(trials.iter().map(|trial| trial.parse)), one, two]
    });
    Row::new(day, ledger.stars(), timings)
}

/// Solves `input` repeatedly for [`EACH_DAY`], or until a part fails. Each repeat uses a new
/// process, so that a cache in a static variable cannot make the day look faster than it is.
fn repeat(launcher: &Launcher, input: &Path, ledger: &Ledger) -> Result<Vec<Trial>, Error> {
    let run = launcher.plan(input, &[])?.typed;
    let started = Instant::now();
    let mut trials = Vec::new();
    loop {
        let trial = launcher.solve(&Order::new(input, &run, Parts::Both))?;
        let first = &trial.attempts[0];
        if matches!(first.ending, Ending::NeverBegan(_)) {
            trial.check(ledger, first)?;
        }
        let faults = trial.faults(ledger);
        faults.iter().for_each(Error::print);
        trials.push(trial);
        if !faults.is_empty() || started.elapsed() > EACH_DAY {
            return Ok(trials);
        }
    }
}

fn part_timing(trials: &[Trial], ledger: &Ledger, part: Part) -> Timing {
    let attempts = || trials.iter().filter_map(|trial| Some((trial, trial.attempt(part)?)));
    if attempts().any(|(trial, attempt)| trial.check(ledger, attempt).is_err()) {
        Timing::Failed
    } else if attempts().all(|(_, it)| it.answer().is_some() && it.time.is_none()) {
        Timing::WithPartOne
    } else {
        median(attempts().map(|(_, attempt)| attempt.answer().and(attempt.time)))
    }
}

/// The median of the `times` that are not `None`.
fn median(times: impl Iterator<Item = Option<Duration>>) -> Timing {
    let times = times.flatten().sorted().collect_vec();
    times.get(times.len() / 2).copied().map_or(Timing::Blank, Timing::Took)
}
