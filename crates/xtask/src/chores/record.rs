//! `record`: saving the answers that a day gives now as its expected answers.

use std::slice;

use puzzle_io::input::find_input;
use puzzle_io::launch::{Launcher, Order, Output};
use puzzle_io::ledger::{Ledger, Reason, answers_path, describe};
use puzzle_io::{Error, Part, Parts, note};

use crate::examples::files;
use crate::examples::judge::{Finding, Judged};
use crate::examples::solve::{Asked, Case, Examples};
use crate::output::hints::Hints;
use crate::output::marks;
use crate::outside::writer::Writer;
use crate::outside::{answer_checks, cargo, current, stars};
use crate::workspace::layout::own_input;
use crate::workspace::naming::{check_not_a_part, take_puzzle};

/// `words` may start with a puzzle, and the rest are arguments for the day.
pub(crate) fn record(
    mut words: Vec<String>,
    only: Option<Part>,
    replace: bool,
) -> Result<(), Error> {
    if replace && only.is_none() {
        check_not_a_part("just record --replace", &words)?;
    }
    let puzzle = &take_puzzle(&mut words)?.map_or_else(current::get, Ok)?;
    let launcher = Launcher::new(cargo::build(puzzle, cargo::DEV)?);
    files::check_none_is_the_input(puzzle)?;
    let plan = launcher.plan(&own_input(puzzle), &words)?;
    let input = &find_input(&plan.input, None)?;
    let run = &plan.typed;
    let page = stars::saved_page(puzzle).unwrap_or_default();
    let examples = Examples::new(puzzle, &page, &launcher)?;
    let case = &Case::all(input, &Ledger::open(input)?, slice::from_ref(run))[0];
    let asked = plan.part.or(only).map_or(Asked::File, Asked::Part);
    let parts = examples.parts(case, asked).unwrap_or(Parts::Both);
    let order = Order { input, run, shared: &plan.shared, parts, output: Output::Shown };
    let trials = [launcher.solve(&order)?];
    let others = if replace { Vec::new() } else { examples.solve_others(&trials)? };

    // The writer holds a lock, so nothing can change the expected answers between judging and
    // saving.
    let mut writer = Writer::open(input)?;
    let judged = examples.judge(&trials, &others)?;
    let hints = Hints { examples: &examples, flags: &plan.flags };
    for judged in &judged {
        check(judged, &hints, replace).map_err(|error| {
            error.help("nothing was saved; to save only one part, add --part 1 or --part 2")
        })?;
    }

    let (answered, unanswered): (Vec<_>, Vec<_>) =
        judged.into_iter().partition(|it| it.attempt.answer().is_some());
    marks::print_problems(&unanswered);
    if answered.is_empty() {
        return Err(Error::new("neither part has an answer, so nothing was saved"));
    }
    for (part, answer) in answered.iter().filter_map(|it| Some((it.part(), it.attempt.answer()?))) {
        let old = writer.ledger.recorded(run, part).find(|&old| old != answer).map(describe);
        writer.record(run, part, answer)?;
        let instead = old.map_or(String::new(), |old| format!(", in place of {old}"));
        note(format_args!("part {part} is saved in {}{instead}", answers_path(input).display()));
    }
    Ok(())
}

/// Returns an error if the result in `judged` means that nothing should be saved.
fn check(judged: &Judged, hints: &Hints, replace: bool) -> Result<(), Error> {
    if judged.attempt.ending.is_cut_short() {
        return Err(marks::refusal(judged, None));
    }
    let Some(answer) = judged.attempt.answer() else { return Ok(()) };
    answer_checks::check_storable(judged.part(), answer)?;
    let hint = match &judged.finding {
        Finding::Unexpected(mismatch) if matches!(mismatch.reason, Reason::RuledOut(_)) => None,
        Finding::Unexpected(_) if !replace => {
            Some("if the expected answer is wrong, add --replace".to_owned())
        }
        Finding::NotHighlighted(_) if !replace => hints.for_refusal(judged, &[]),
        _ => return Ok(()),
    };
    Err(marks::refusal(judged, hint))
}
