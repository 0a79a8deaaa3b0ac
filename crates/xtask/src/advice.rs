//! What a player can do about an example that does not give the right answer.

use itertools::Itertools;
use puzzle_io::answer::is_unreadable;
use puzzle_io::launch::{Attempt, Ending, Obstacle, Trial};
use puzzle_io::{Error, Part};

use crate::blocks;
use crate::examples::Examples;

/// The recipe that says what is right for `part` of the example of `trial`, in place of any answer
/// that `is_recorded`.
pub(crate) fn stating(puzzle: &str, trial: &Trial, part: Part, is_recorded: bool) -> String {
    let words = format!("{puzzle} {} --part {part}", trial.title());
    if !trial.answer(part).is_some_and(is_unreadable) {
        return format!("just expect ANSWER {words}");
    }
    // A drawing cannot be typed, and only the player can read this one.
    format!("just record {words}{}", if is_recorded { " --replace" } else { "" })
}

/// The ways out if the day is right, though `trial` gave something other than the page's value for
/// `part`. `flags` are those that the day has.
pub(crate) fn on_miss(
    examples: &Examples,
    trial: &Trial,
    part: Part,
    flags: &[String],
) -> Result<Vec<String>, Error> {
    let puzzle = examples.puzzle;
    let stating = stating(puzzle, trial, part, false);
    let mut lines = vec![format!("the page's value may not be the answer; if so: {stating}")];
    let unsaved = blocks::unsaved(puzzle, examples.page, part)?;
    if !unsaved.is_empty() {
        let numbers = unsaved.iter().join(", ");
        lines.push(format!(
            "if it is the answer to another block ({numbers}): just start {puzzle} --example N"
        ));
    }
    if !flags.is_empty() {
        let flags = flags.join(", ");
        let command = trial.command_to_show();
        lines.push(format!("if the example needs a flag ({flags}): {command} FLAGS"));
    }
    Ok(lines)
}

/// What to do about an example with no known answer, if its `attempt` was stopped or did not parse.
pub(crate) fn on_ending(trial: &Trial, attempt: &Attempt) -> Option<String> {
    match attempt.ending {
        _ if attempt.ending.was_stopped() => {
            Some(format!("`{}` lets it finish", trial.command_to_show()))
        }
        Ending::NeverBegan(Obstacle::Input | Obstacle::Parser(_)) => {
            Some(format!("if {} is not an example, edit or delete it", trial.input.display()))
        }
        _ => None,
    }
}
