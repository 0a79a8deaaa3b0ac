//! Timing a day for its row of the table.

use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use puzzle_io::launch::{Ending, Launcher, Order, Trial};
use puzzle_io::ledger::Ledger;
use puzzle_io::{Error, Part, Parts};

use crate::cargo::Binaries;
use crate::day::Day;
use crate::show::time;
use crate::workspace::own_input;

/// Each day is run again for about this long.
const EACH_DAY: Duration = Duration::from_millis(500);
pub(super) const STAR: &str = "⭐";
pub(super) const FAILED: &str = "failed";

/// The cells of the day's stars, and of the times of its parser and parts.
pub(super) fn measure(day: Day, binaries: &Binaries) -> Result<String, Error> {
    let puzzle = day.to_string();
    let input = own_input(&puzzle);
    let ledger = Ledger::open(&input)?;
    let trials = binaries.get(&puzzle).and_then(|it| repeat(&Launcher::new(it), &input, &ledger));
    let times = match trials.inspect_err(Error::print) {
        Ok(trials) => {
            let [one, two] = Part::BOTH.map(|part| part_cell(&trials, &ledger, part));
            [median(trials.iter().map(|trial| trial.parse)), one, two]
        }
        Err(_) => [FAILED, "-", "-"].map(String::from),
    };
    Ok(format!("{} | {}", STAR.repeat(ledger.stars()), times.join(" | ")))
}

/// Solves `input` for [`EACH_DAY`], or until a part fails. Each time has a process of its own, so
/// that a memo in a static cannot make it look quicker than it is.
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

fn part_cell(trials: &[Trial], ledger: &Ledger, part: Part) -> String {
    let attempts = || trials.iter().filter_map(|trial| Some((trial, trial.attempt(part)?)));
    if attempts().any(|(trial, attempt)| trial.check(ledger, attempt).is_err()) {
        FAILED.into()
    } else if attempts().all(|(_, it)| it.answer().is_some() && it.time.is_none()) {
        "with part 1".into()
    } else {
        median(attempts().map(|(_, attempt)| attempt.answer().and(attempt.time)))
    }
}

/// The cell of the median of those `times` that there are.
fn median(times: impl Iterator<Item = Option<Duration>>) -> String {
    let times = times.flatten().sorted().collect_vec();
    time(times.get(times.len() / 2).copied())
}
