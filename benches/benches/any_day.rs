//! Times a player's day on their input, or else on the example. An unsolved part is left out.
//!
//! `just bench` builds the day and names it in the environment. The binary times its own steps,
//! so starting it and reading the file are not counted.

use std::env;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use criterion::Criterion;
use puzzle_io::tools::files::all_runs;
use puzzle_io::tools::solver::{Solved, solve};
use puzzle_io::{Error, Part, note};

/// A part that takes longer than this gets criterion's fewest samples, 10, in place of 100.
const SLOW: Duration = Duration::from_millis(20);

fn bench(criterion: &mut Criterion) -> Result<(), Error> {
    let (Ok(day), Some(binary)) = (env::var("BENCH_DAY"), env::var_os("BENCH_BINARY")) else {
        note("`just bench` times your own days");
        return Ok(());
    };
    let path = |name: &str| Path::new("../inputs").join(&day).join(name);
    let is_saved = |name: &&str| path(name).metadata().is_ok_and(|file| file.len() > 0);
    let Some(name) = ["input.txt", "example.txt"].into_iter().find(is_saved) else {
        note(format_args!("{day} has no input to time"));
        return Ok(());
    };
    let flags = all_runs(&path(name))?.into_iter().next().map(|run| run.flags).unwrap_or_default();
    let run = |part: Part, rounds: u64| {
        let flags = [&flags[..], &["--repeat".to_owned(), rounds.to_string()]].concat();
        solve(binary.as_ref(), &path(name), &flags, part.into())
    };

    let mut group = criterion.benchmark_group(format!("{day}/{name}"));
    for part in Part::BOTH {
        let first = run(part, 1)?;
        group.sample_size(if first.solve > Some(SLOW) { 10 } else { 100 });
        let mut time = |step: &str, median: fn(Solved) -> Option<Duration>| {
            group.bench_function(step, |timer| {
                timer.iter_custom(|rounds| {
                    let solved = run(part, rounds).unwrap_or_else(|error| panic!("{error}"));
                    // A step may be quicker than the clock ticks, and criterion refuses no time.
                    let median = median(solved).unwrap_or_default().max(Duration::from_nanos(1));
                    median.mul_f64(rounds as f64)
                });
            });
        };
        if part == Part::One {
            time("parse", |solved| solved.parse);
        }
        if first.answers[part].is_some() {
            time(part.key(), |solved| solved.solve);
        }
    }
    group.finish();
    Ok(())
}

fn main() -> ExitCode {
    puzzle_io::exit(bench(&mut Criterion::default().configure_from_args()))
}
