//! `run`: solving the examples and then the player's input, and saying which answers are right.

use std::process;

use itertools::Itertools;
use puzzle_io::input::{find_input, is_players_own};
use puzzle_io::launch::{Launcher, Order, Output, Trial};
use puzzle_io::ledger::Ledger;
use puzzle_io::report::Plan;
use puzzle_io::{Error, Part, note};

use crate::examples::judge::Judged;
use crate::examples::solve::{Asked, Case, Examples};
use crate::examples::{files, save};
use crate::output::hints::Hints;
use crate::output::marks;
use crate::outside::{cargo, current, stars};
use crate::workspace::layout::{find_crate, own_input};
use crate::workspace::naming::take_puzzle;

/// `words` may start with a puzzle, and the rest are arguments for the day.
///
/// `is_watched` means that `watch` started this run after a file was saved. That file may belong to
/// another day, so the current day is not changed.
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
    files::check_none_is_the_input(puzzle)?;
    let mut plan = launcher.plan(&own_input(puzzle), &words)?;
    plan.part = plan.part.or(only);
    let page = stars::saved_page(puzzle).unwrap_or_default();
    let examples = Examples::new(puzzle, &page, &launcher)?;
    let hints = Hints { examples: &examples, flags: &plan.flags };

    let has_bad_example = !plan.is_named && check_examples(&examples, &hints, &plan)?;
    let trials = solve_shown(&examples, &launcher, &plan)?;
    let has_failed = check_shown(&examples, &hints, &plan, &trials)?;

    // What went wrong has already been printed, so exit without another error message.
    match trials.iter().find_map(|trial| trial.status.code().filter(|&code| code != 0)) {
        Some(code) => process::exit(code),
        None if has_bad_example || has_failed => process::exit(1),
        None => Ok(()),
    }
}

/// Solves, judges and prints every example. Returns whether any is wrong or cannot be read.
fn check_examples(examples: &Examples, hints: &Hints, plan: &Plan) -> Result<bool, Error> {
    let asked = plan.part.map_or(Asked::Nothing, Asked::Part);
    let (trials, faults): (Vec<_>, Vec<_>) =
        examples.solve_all(asked)?.into_iter().partition_result();
    let judged = examples.judge(&trials, &examples.solve_others(&trials)?)?;
    save::confirmed(&judged);

    faults.iter().for_each(Error::print);
    marks::print_captured(&judged, examples.stars.next_part());
    hints.for_run(&judged).iter().for_each(note);
    Ok(!faults.is_empty() || judged.iter().any(Judged::is_wrong))
}

/// Solves the file that the player named, or else their input. The day prints directly to the
/// terminal.
fn solve_shown(examples: &Examples, launcher: &Launcher, plan: &Plan) -> Result<Vec<Trial>, Error> {
    let input = find_input(&plan.input, None)?;
    let asked = plan.part.map_or(Asked::File, Asked::Part);
    let mut trials = Vec::new();
    for case in Case::all(&input, &Ledger::open(&input)?, &plan.runs) {
        let Some(parts) = examples.parts(&case, asked) else { continue };
        let run = &case.run;
        if plan.runs.len() > 1 || run.flags != plan.typed.flags {
            note(format_args!("solving {}", run.title(&input)));
        }
        let order =
            Order { input: &input, run, shared: &plan.shared, parts, output: Output::Shown };
        trials.push(launcher.solve(&order)?);
    }
    Ok(trials)
}

/// Judges and prints the results of [`solve_shown`]. Returns whether any part is wrong or failed.
fn check_shown(
    examples: &Examples,
    hints: &Hints,
    plan: &Plan,
    trials: &[Trial],
) -> Result<bool, Error> {
    let judged = examples.judge(trials, &examples.solve_others(trials)?)?;
    save::confirmed(&judged);

    if is_players_own(&plan.input) {
        marks::print_problems(&judged);
        if !plan.shared.iter().any(|word| word == "--time") {
            trials.iter().for_each(marks::print_times);
        }
    } else {
        marks::print_named(&judged);
        hints.for_run(&judged).iter().for_each(note);
    }
    Ok(judged.iter().any(Judged::is_problem))
}
