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

/// The ways out if the day is right, though `trial` did not give the page's value for `part`.
/// `flags` are those that the day has.
pub(crate) fn on_miss(
    examples: &Examples,
    trial: &Trial,
    part: Part,
    flags: &[String],
) -> Result<Vec<String>, Error> {
    let puzzle = examples.puzzle;
    let mut lines = Vec::new();
    if trial.answer(part).is_some() {
        let stating = stating(puzzle, trial, part, false);
        lines.push(format!(
            "if the day has no bug, the page's value may not be the answer: {stating}"
        ));
    }
    let unsaved = blocks::unsaved(puzzle, examples.page, part)?;
    if !unsaved.is_empty() {
        let numbers = unsaved.iter().join(", ");
        lines.push(format!(
            "if it is the answer to another block ({numbers}): just start {puzzle} --example N"
        ));
    }
    lines.extend(on_flags(trial, flags));
    Ok(lines)
}

/// What to do about an example with no known answer, if its `attempt` was cut short.
pub(crate) fn on_ending(
    examples: &Examples,
    trial: &Trial,
    attempt: &Attempt,
    flags: &[String],
) -> Vec<String> {
    let mut lines = Vec::new();
    match attempt.ending {
        _ if attempt.ending.was_stopped() => {
            lines.push(format!("`{}` lets it finish", trial.command_to_show()));
        }
        Ending::NeverBegan(Obstacle::Input | Obstacle::Parser(_)) => {
            let example = trial.input.display();
            lines.push(format!("if {example} is not an example, edit or delete it"));
            if examples.page.blocks.len() > 1 {
                lines.push(format!("`just start {}` lists the page's blocks", examples.puzzle));
            }
        }
        Ending::Unfinished(_) => lines.extend(on_flags(trial, flags)),
        _ => {}
    }
    lines
}

/// How to give the example of `trial` the day's `flags`, if there are any and it has none.
fn on_flags(trial: &Trial, flags: &[String]) -> Option<String> {
    let names = flags.join(", ");
    let line = format!("if the example needs a flag ({names}): {} FLAGS", trial.command_to_show());
    (!flags.is_empty() && trial.run.flags.is_empty()).then_some(line)
}
