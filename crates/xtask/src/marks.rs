//! Showing how each part of a trial stands, with what explains one that is not right.

use itertools::Itertools;
use puzzle_io::answer::is_unreadable;
use puzzle_io::input::is_players_own;
use puzzle_io::launch::{Attempt, Ending, Trial};
use puzzle_io::ledger::{Ledger, Standing, describe};
use puzzle_io::terminal::write_stderr;
use puzzle_io::{ByPart, Error, Part, note, printable};

use crate::advice;
use crate::examples::{self, Examples};
use crate::show::{Mark, marked};

/// Shows trials of the examples, and tells whether any part is wrong. What the page confirms is
/// recorded first. `flags` are those that the day has.
pub(crate) fn of_examples(
    examples: &Examples,
    trials: &[Trial],
    flags: &[String],
) -> Result<bool, Error> {
    for trial in trials {
        examples.record_confirmed(trial);
    }
    let mut missed = ByPart::default();
    let mut hints = Vec::new();
    for part in Part::BOTH {
        let answered = trials.iter().find(|it| it.answer(part).is_some());
        let died = trials.iter().find(|it| it.attempt(part).is_some_and(|it| it.ending.died()));
        let Some(trial) = answered.or(died) else { continue };
        if let Some(miss) = examples.miss(part, trials)? {
            missed[part] = Some(miss.value);
            hints.extend(advice::on_miss(examples, trial, part, flags)?);
        } else if answered.is_some()
            && hints.is_empty()
            && !examples::any_records(examples.puzzle, part)
        {
            let stating = advice::stating(examples.puzzle, trial, part, false);
            hints.push(format!("to have part {part} checked: {stating}"));
        }
    }
    let mut is_wrong = false;
    for trial in trials {
        is_wrong |= show_example(examples, trial, &missed, flags)?;
    }
    hints.iter().for_each(note);
    Ok(is_wrong)
}

/// Shows a trial of the player's own input, and tells whether any part is wrong. Its answers are on
/// standard output, which says all if nothing is known of them.
pub(crate) fn of_own_input(trial: &Trial) -> Result<bool, Error> {
    let ledger = Ledger::open(&trial.input)?;
    let lines = trial.attempts.iter().map(|attempt| Line::new(trial, &ledger, attempt));
    let lines = lines.filter(|line| line.mark != Mark::Unknown).collect_vec();
    Ok(show(trial, &lines))
}

/// `missed` has each of the page's values that counts against its part.
fn show_example(
    examples: &Examples,
    trial: &Trial,
    missed: &ByPart<Option<String>>,
    flags: &[String],
) -> Result<bool, Error> {
    let ledger = Ledger::open(&trial.input)?;
    let mut lines = Vec::new();
    let mut hints = Vec::new();
    let mut needs_prints = false;
    for attempt in &trial.attempts {
        let part = attempt.part;
        let mut line = Line::new(trial, &ledger, attempt);
        match (line.mark, &attempt.ending) {
            (Mark::Unknown, ending)
                if let Some(value) = &missed[part]
                    && (attempt.answer().is_some() || ending.died()) =>
            {
                line.mark = Mark::Wrong;
                line.text += &format!(", but the page has {}", describe(value));
            }
            (Mark::Unknown, Ending::Absent) => continue,
            (Mark::Unknown, Ending::Answer(_)) => match examples.open_value(part) {
                Some(value) => line.text += &format!(" (the page has {})", describe(value)),
                None => line.text += " (unchecked)",
            },
            // An example that has an answer is surely one.
            (Mark::Unknown, Ending::NeverBegan(_)) if !ledger.is_blank() => {}
            (Mark::Unknown, _) => hints.extend(advice::on_ending(examples, trial, attempt, flags)),
            (Mark::Wrong, Ending::Answer(answer)) if is_unreadable(answer) => {
                let stating = advice::stating(examples.puzzle, trial, part, true);
                hints.push(format!("if that drawing is right: {stating}"));
            }
            (Mark::Right | Mark::Wrong, _) => {}
        }
        let is_for_later = line.mark == Mark::Unknown
            && matches!(attempt.ending, Ending::Declined(_))
            && part > examples.stars.next_part();
        needs_prints |= line.mark != Mark::Right && !is_for_later;
        lines.push(line);
    }
    let is_wrong = show(trial, &lines);
    if needs_prints {
        indented(&trial.printed());
    }
    hints.iter().unique().for_each(note);
    Ok(is_wrong)
}

/// What is said of one part.
struct Line {
    mark: Mark,
    text: String,
    drawings: Vec<String>,
}

impl Line {
    /// What the `ledger` alone makes of `attempt`.
    fn new(trial: &Trial, ledger: &Ledger, attempt: &Attempt) -> Self {
        let standing = trial.standing(ledger, attempt);
        let (mark, text, drawings) = match (standing, attempt.answer()) {
            (standing, _) if attempt.ending.is_cut_short() => {
                // An example that has no answer for a part may not be meant for it.
                let was_due = standing != Standing::Unknown || is_players_own(&trial.input);
                (if was_due { Mark::Wrong } else { Mark::Unknown }, attempt.summary(), Vec::new())
            }
            (Standing::Wrong(mismatch), _) => {
                (Mark::Wrong, mismatch.to_string(), attempt.drawings(Some(&mismatch)))
            }
            (Standing::Right, Some(answer)) => {
                (Mark::Right, format!("part {} is {}", attempt.part, describe(answer)), Vec::new())
            }
            _ => (Mark::Unknown, attempt.summary(), attempt.drawings(None)),
        };
        Self { mark, text, drawings }
    }
}

/// Shows `lines`, and tells whether any is wrong. What both parts have to say is said once.
fn show(trial: &Trial, lines: &[Line]) -> bool {
    for same in lines.chunk_by(|one, other| one.text == other.text) {
        let mark = same.iter().map(|line| line.mark).fold(Mark::Right, Mark::max);
        marked(mark, &format!("{}: {}", trial.title(), same[0].text));
        indented(&same[0].drawings);
    }
    lines.iter().any(|line| line.mark == Mark::Wrong)
}

fn indented(lines: &[String]) {
    for line in lines {
        write_stderr(format_args!("  {}", printable(line)));
    }
}
