//! What `submit` can learn from the solver itself, before a wrong answer costs a lockout.

use std::path::Path;

use puzzle_io::tools::{files, solver};
use puzzle_io::{Error, Part, Parts, note};

use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::Guesses;
use crate::workspace::inputs_folder;

/// Checks `part` on each example that has an answer for it, and prints each failure.
///
/// Every input but the player's own `input*.txt` is an example.
pub(crate) fn examples_pass(binary: &Path, puzzle: &str, part: Part) -> Result<bool, Error> {
    let mut outcomes = Vec::new();
    for input in files::inputs(&inputs_folder(puzzle))? {
        if files::is_players_own(&input) {
            continue;
        }
        let runs = files::runs(&input).unwrap_or_else(|fault| {
            outcomes.push(Err(fault));
            Vec::new()
        });
        for run in runs.iter().filter(|run| run.answers[part].is_some()) {
            let solved = solver::solve(binary, &input, &run.flags, part.into());
            outcomes
                .push(solved.and_then(|solved| solver::compare(&input, run, part.into(), &solved)));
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
    let (recorded, guesses) = (RecordedAnswers::open(binary, input, &[])?, Guesses::open(input)?);
    let mut known: Vec<String> = recorded.get(Part::One).map(str::to_owned).collect();
    known.extend(guesses.accepted(Part::One).map(str::to_owned).or_else(|| {
        // A part one that no longer runs is no reason to hold back part two.
        let [one, _] = solver::solve(binary, input, &[], Parts::One).ok()?.answers;
        one
    }));
    Ok(known)
}
