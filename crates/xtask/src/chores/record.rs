//! `record`: storing the answers that a puzzle gives now.

use itertools::Itertools;
use puzzle_io::launch::Launch;
use puzzle_io::ledger::{Standing, answers_path, describe};
use puzzle_io::report::{Ending, Job, Solved};
use puzzle_io::{Error, Part, note};

use crate::naming::{part_flag, take_puzzle};
use crate::workspace::{edited_last, own_input};
use crate::writer::Writer;
use crate::{answer_checks, cargo};

/// `words` are perhaps a puzzle, and then what its binary is to get.
pub(crate) fn record(
    mut words: Vec<String>,
    only: Option<Part>,
    replace: bool,
) -> Result<(), Error> {
    let puzzle = take_puzzle(&mut words)?.map_or_else(edited_last, Ok)?;
    let binary = cargo::build(&puzzle, cargo::DEV)?;
    let words = [part_flag(only), words].concat();
    let launch = Launch::new(&binary, Job::Record, &own_input(&puzzle), &words)?;
    let Some(Solved { input, run, .. }) = launch.solved.first() else {
        return cargo::end_as(launch.status);
    };
    let refuse = |error: Error| error.help("nothing was recorded; --part records one part alone");
    if launch.solved.iter().any(|solved| solved.ending == Ending::Unfinished) {
        return Err(refuse(Error::new("the solver did not finish")));
    }
    let answers = launch.solved.iter().filter_map(|it| Some((it.part, it.answer()?))).collect_vec();
    if answers.is_empty() {
        return Err(Error::new("neither part has an answer, so nothing was recorded"));
    }

    let mut writer = Writer::open(input)?;
    for &(part, answer) in &answers {
        answer_checks::check_storable(part, answer).map_err(refuse)?;
        let Standing::Wrong(why) = writer.ledger.judge(run, part, Some(answer)) else { continue };
        if writer.ledger.ruling(run, part, answer).is_some() {
            return Err(refuse(Error::new(why)));
        } else if !replace {
            return Err(refuse(Error::new(why)).help("if the new answer is right, add --replace"));
        }
    }
    for (part, answer) in answers {
        let old = writer.ledger.recorded(run, part).find(|&old| old != answer).map(describe);
        writer.record(run, part, answer)?;
        let instead = old.map_or(String::new(), |old| format!(", in place of {old}"));
        note(format_args!("part {part} is recorded in {}{instead}", answers_path(input).display()));
    }
    Ok(())
}
