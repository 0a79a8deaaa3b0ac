//! What `submit` can learn from the solver itself, before a wrong answer costs a lockout.

use std::path::Path;

use puzzle_io::recorded::{files, solver};
use puzzle_io::{Error, Parts, note};

use crate::answer_file::RecordedAnswers;
use crate::guesses::Guesses;
use crate::workspace::inputs_folder;

/// `part` alone.
pub(crate) fn only(part: u8) -> Parts {
    if part == 1 { Parts::One } else { Parts::Two }
}

/// Checks `part` on each example that has an answer for it, and prints each failure.
///
/// Every input but the player's own `input*.txt` is an example.
pub(crate) fn examples_pass(binary: &Path, puzzle: &str, part: u8) -> Result<bool, Error> {
    let mut outcomes = Vec::new();
    for input in files::inputs(&inputs_folder(puzzle))? {
        if input.file_name().is_some_and(|name| name.to_string_lossy().starts_with("input")) {
            continue;
        }
        let runs = files::runs(&input).unwrap_or_else(|fault| {
            outcomes.push(Err(fault));
            Vec::new()
        });
        for run in runs.iter().filter(|run| run.answers()[usize::from(part - 1)].is_some()) {
            let solved = solver::solve(binary, &input, &run.flags, only(part));
            outcomes
                .push(solved.and_then(|solved| solver::compare(&input, run, only(part), &solved)));
        }
    }
    if outcomes.is_empty() {
        note(format_args!("no example has an answer for part {part}, so none was checked"));
    }
    for fault in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()) {
        fault.print();
    }
    Ok(outcomes.iter().all(Result::is_ok))
}

/// Part one's answer, as it is recorded, and as the site accepted it or else as the solver gives it.
pub(crate) fn part_one_answers(binary: &Path, input: &Path) -> Result<Vec<String>, Error> {
    let (recorded, guesses) = (RecordedAnswers::open(input, &[])?, Guesses::open(input)?);
    let mut known: Vec<String> = recorded.get(1).map(str::to_owned).collect();
    known.extend(guesses.accepted(1).map(str::to_owned).or_else(|| {
        // A part one that no longer runs is no reason to hold back part two.
        let [one, _] = solver::solve(binary, input, &[], Parts::One).ok()?.answers;
        one
    }));
    Ok(known)
}
