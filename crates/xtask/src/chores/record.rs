//! `record`: storing the answers that a puzzle gives now.

use std::slice;

use itertools::Itertools;
use puzzle_io::input::{find_input, is_players_own};
use puzzle_io::launch::{Launcher, Order, Output, Trial};
use puzzle_io::ledger::{Ledger, Reason, Standing, answers_path, describe};
use puzzle_io::{Error, Part, Parts, note};

use crate::examples::{self, Asked, Case, Examples};
use crate::naming::take_puzzle;
use crate::page::Page;
use crate::workspace::own_input;
use crate::writer::Writer;
use crate::{advice, answer_checks, cargo, current};

/// `words` are perhaps a puzzle, and then what its binary is to get.
pub(crate) fn record(
    mut words: Vec<String>,
    only: Option<Part>,
    replace: bool,
) -> Result<(), Error> {
    let puzzle = &take_puzzle(&mut words)?.map_or_else(current::get, Ok)?;
    let launcher = Launcher::new(cargo::build(puzzle, cargo::DEV)?);
    examples::check_none_is_the_input(puzzle)?;
    let plan = launcher.plan(&own_input(puzzle), &words)?;
    let input = &find_input(&plan.input, None)?;
    let run = &plan.typed;
    let page = Page::kept(puzzle).unwrap_or_default();
    let examples = Examples::new(puzzle, &page, &launcher)?;
    let case = Case::new(input, &Ledger::open(input)?, run.clone());
    let asked = plan.part.or(only).map_or(Asked::File, Asked::Part);
    let parts = examples.parts(&case, asked).unwrap_or(Parts::Both);
    let order = Order { input, run, shared: &plan.shared, parts, output: Output::Shown };
    let trial = launcher.solve(&order)?;

    let refuse = |error: Error| error.help("nothing was recorded; --part records one part alone");
    if let Some(attempt) = trial.attempts.iter().find(|attempt| attempt.ending.is_cut_short()) {
        return Err(refuse(trial.error(&attempt.summary(), Vec::new())));
    }
    let answers =
        trial.attempts.iter().filter_map(|it| Some((it.part, it.answer()?))).collect_vec();
    if answers.is_empty() {
        return Err(Error::new("neither part has an answer, so nothing was recorded"));
    }
    for &(part, answer) in &answers {
        answer_checks::check_storable(part, answer).map_err(refuse)?;
        if !replace && !is_players_own(input) {
            check_page_value(&examples, &trial, part, &plan.flags).map_err(refuse)?;
        }
    }

    let mut writer = Writer::open(input)?;
    for &(part, answer) in &answers {
        let Standing::Wrong(mismatch) = writer.ledger.judge(run, part, Some(answer)) else {
            continue;
        };
        let error = refuse(Error::new(&mismatch));
        let remedy = match mismatch.reason {
            Reason::RuledOut(_) => return Err(error),
            _ if replace => continue,
            _ if is_players_own(input) => "add --replace".to_owned(),
            _ => advice::stating(puzzle, &trial, part, true),
        };
        return Err(error.help(format!("if it is the recorded answer that is wrong: {remedy}")));
    }
    for (part, answer) in answers {
        let old = writer.ledger.recorded(run, part).find(|&old| old != answer).map(describe);
        writer.record(run, part, answer)?;
        let instead = old.map_or(String::new(), |old| format!(", in place of {old}"));
        note(format_args!("part {part} is recorded in {}{instead}", answers_path(input).display()));
    }
    Ok(())
}

/// An error if the page's value counts against what the example of `trial` gave for `part`.
fn check_page_value(
    examples: &Examples,
    trial: &Trial,
    part: Part,
    flags: &[String],
) -> Result<(), Error> {
    let Some(miss) = examples.miss(part, slice::from_ref(trial))? else { return Ok(()) };
    let found = trial.answer(part).map(describe).unwrap_or_default();
    let error = format!("part {part} gave {found}, but the page has {}", describe(&miss.value));
    let advice = advice::on_miss(examples, trial, part, flags)?;
    Err(advice.iter().fold(Error::new(error), Error::help))
}
