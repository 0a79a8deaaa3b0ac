//! The benchmark of a player's day, on their input or else on the example.
//!
//! `just bench` builds the day, and passes its name and binary in environment variables. The binary
//! times its own steps, so starting it and reading the file are not counted. For the same reason,
//! this code need not be optimised.

use std::env;
use std::path::Path;
use std::process::{self, ExitCode};
use std::time::Duration;

use criterion::Criterion;
use puzzle_io::launch::{Launcher, Order};
use puzzle_io::ledger::{Ledger, Run};
use puzzle_io::{Error, Part, Parts, note};

use crate::workspace::layout::{self, EXAMPLE, INPUT, has_text, inputs_folder};

/// A step that takes longer than this gets 10 samples, which is criterion's minimum, instead of 30.
const SLOW: Duration = Duration::from_millis(20);

/// Times the parser and each solved part of the day that `just bench` names.
pub fn time_day() -> ExitCode {
    let (Ok(day), Some(binary)) = (env::var("BENCH_DAY"), env::var_os("BENCH_BINARY")) else {
        note("`just bench` times your own days");
        return ExitCode::SUCCESS;
    };
    puzzle_io::exit(time_steps(&day, binary.as_ref()))
}

fn time_steps(day: &str, binary: &Path) -> Result<(), Error> {
    layout::enter()?;
    let folder = inputs_folder(day);
    let Some(name) = [INPUT, EXAMPLE].into_iter().find(|name| has_text(&folder.join(name))) else {
        note(format_args!("{day} has no input to time"));
        return Ok(());
    };
    let input = &folder.join(name);
    let ledger = Ledger::open(input)?;
    let flags = ledger.runs.first().map(|run| run.flags.clone()).unwrap_or_default();
    let run = Run { flags, synonyms: Vec::new() };
    let launcher = Launcher::for_timing(binary);
    let group = format!("{day}/{name}");
    for part in [None, Some(Part::One), Some(Part::Two)] {
        time(&group, part.map_or("parse", Part::key), |rounds| {
            let shared = &[format!("--repeat={rounds}")];
            let parts = part.map_or(Parts::Both, Parts::from);
            median(&launcher, &Order { shared, ..Order::new(input, &run, parts) }, part)
        })?;
    }
    Ok(())
}

/// The median time of `part`, or of the parser if `part` is `None`. Returns `None` if the part has
/// no answer.
fn median(
    launcher: &Launcher,
    order: &Order,
    part: Option<Part>,
) -> Result<Option<Duration>, Error> {
    let trial = if part.is_some() { launcher.solve(order)? } else { launcher.parse(order)? };
    if !trial.status.success() || trial.attempts.iter().any(|it| it.ending.is_cut_short()) {
        return Err(trial
            .error(&format!("the day did not finish ({})", trial.status), Vec::new())
            .help(
                "a benchmark repeats the day in one process. `just table` uses a new process each time",
            ));
    }
    Ok(match trial.attempts.first() {
        Some(attempt) => attempt.answer().and(attempt.time),
        None => trial.parse,
    })
}

/// Benchmarks one step with criterion. `median` runs the step a given number of times, and returns
/// the median time. If it returns `None`, the step is unsolved and is skipped.
fn time(
    group: &str,
    step: &str,
    median: impl Fn(u64) -> Result<Option<Duration>, Error>,
) -> Result<(), Error> {
    let Some(once) = median(1)? else {
        return Ok(());
    };
    // These settings come before `configure_from_args`, so that the command line can override them.
    let mut criterion = Criterion::default()
        .sample_size(if once > SLOW { 10 } else { 30 })
        .without_plots()
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    criterion.benchmark_group(group).bench_function(step, |timer| {
        timer.iter_custom(|rounds| {
            let median = median(rounds).unwrap_or_else(|error| {
                error.print();
                process::exit(1)
            });
            // A step may be shorter than one tick of the clock, and criterion rejects a time of
            // zero.
            median.unwrap_or_default().max(Duration::from_nanos(1)).mul_f64(rounds as f64)
        });
    });
    Ok(())
}
