//! `run`: solving the examples and then the player's input, and saying how each answer stands.

use std::process::ExitStatus;
use std::slice;

use itertools::Itertools;
use puzzle_io::input::{find_input, is_players_own};
use puzzle_io::launch::{Launcher, Order, Output, Trial};
use puzzle_io::ledger::Ledger;
use puzzle_io::report::Plan;
use puzzle_io::terminal::write_stderr;
use puzzle_io::{Error, Part, note};

use crate::examples::{self, Asked, Case, Examples};
use crate::naming::take_puzzle;
use crate::page::Page;
use crate::show::time;
use crate::workspace::{find_crate, own_input};
use crate::{cargo, current, marks};

/// `words` are perhaps a puzzle, and then what its binary is to get. A run that `is_watched` was
/// caused by a save, perhaps in another day, and so leaves the current day as it is.
pub(crate) fn run(
    mut words: Vec<String>,
    only: Option<Part>,
    profile: &str,
    is_watched: bool,
) -> Result<(), Error> {
    let puzzle = &take_puzzle(&mut words)?.map_or_else(current::get, Ok)?;
    find_crate(puzzle)?;
    if !is_watched {
        current::set(puzzle)?;
    }
    let launcher = Launcher::new(cargo::build(puzzle, profile)?);
    examples::check_none_is_the_input(puzzle)?;
    let mut plan = launcher.plan(&own_input(puzzle), &words)?;
    plan.part = plan.part.or(only);
    let page = Page::kept(puzzle).unwrap_or_default();
    let examples = Examples::new(puzzle, &page, &launcher)?;

    let mut has_failed = !plan.is_named && try_examples(&examples, &plan)?;
    let mut status = ExitStatus::default();
    let input = find_input(&plan.input, None)?;
    let ledger = Ledger::open(&input)?;
    for run in &plan.runs {
        let case = Case::new(&input, &ledger, run.clone());
        let asked = plan.part.map_or(Asked::File, Asked::Part);
        let Some(parts) = examples.parts(&case, asked) else { continue };
        if plan.runs.len() > 1 || run.flags != plan.typed.flags {
            note(run.title(&input));
        }
        let order =
            Order { input: &input, run, shared: &plan.shared, parts, output: Output::Shown };
        let trial = launcher.solve(&order)?;
        if is_players_own(&input) {
            has_failed |= marks::of_own_input(&trial)?;
            show_times(&trial, &plan);
        } else {
            has_failed |= marks::of_examples(&examples, slice::from_ref(&trial), &plan.flags)?;
        }
        has_failed |= trial.attempts.iter().any(|attempt| attempt.ending.is_cut_short());
        if status.success() {
            status = trial.status;
        }
    }
    match status.code() {
        Some(0) | None if has_failed => Err(Error::new("not every answer is right")),
        _ => cargo::end_as(status),
    }
}

/// Solves and shows every example, and tells whether any is wrong or damaged.
fn try_examples(examples: &Examples, plan: &Plan) -> Result<bool, Error> {
    let asked = plan.part.map_or(Asked::Nothing, Asked::Part);
    let (cases, faults): (Vec<_>, Vec<_>) = examples.cases()?.into_iter().partition_result();
    faults.iter().for_each(Error::print);
    let mut trials = Vec::new();
    for case in &cases {
        if let Some(parts) = examples.parts(case, asked) {
            trials.push(examples.solve(case, parts)?);
        }
    }
    Ok(marks::of_examples(examples, &trials, &plan.flags)? || !faults.is_empty())
}

/// Shows the times of the parser and of each part that has an answer, unless `--time` has.
fn show_times(trial: &Trial, plan: &Plan) {
    let answered = trial.attempts.iter().filter(|it| it.answer().is_some()).collect_vec();
    let parts = match answered[..] {
        [] => return,
        _ if plan.shared.iter().any(|word| word == "--time") => return,
        [one, two] if two.time.is_none() => format!("both parts {}", time(one.time)),
        _ => answered.iter().map(|it| format!("part {} {}", it.part, time(it.time))).join(", "),
    };
    write_stderr(format_args!("Times: parse {}, {parts}", time(trial.parse)));
}
