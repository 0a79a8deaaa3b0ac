//! What a player can do about an example that does not give the right answer.
//!
//! A part gets one hint at most, and a command in a hint can be pasted as it is.

use std::ptr;

use itertools::Itertools;
use puzzle_io::answer::is_unreadable;
use puzzle_io::launch::{Ending, Obstacle};
use puzzle_io::ledger::{Ledger, Mismatch, Reason, describe};
use puzzle_io::report::Failure;
use puzzle_io::{Part, excerpt};

use super::blocks::first_line;
use crate::examples::blocks::next_unsaved;
use crate::examples::files;
use crate::examples::judge::{Finding, Judged};
use crate::examples::solve::Examples;
use crate::workspace::layout::first_example;

/// Chooses the hints for one day.
pub(crate) struct Hints<'a> {
    pub(crate) examples: &'a Examples<'a>,
    /// The names of the day's own flags, such as `--size`.
    pub(crate) flags: &'a [String],
}

impl Hints<'_> {
    /// The most likely hint for each part, from the results of examples. A hint that both parts
    /// share is returned once.
    pub(crate) fn for_run(&self, judged: &[Judged]) -> Vec<String> {
        let hint = |part: Part| {
            let is_doubtful = |it: &&Judged| it.part() == part && !it.is_right();
            let wrong_first = judged.iter().filter(is_doubtful).sorted_by_key(|it| !it.is_wrong());
            wrong_first.into_iter().find_map(|it| self.most_likely(it, judged))
        };
        Part::BOTH.into_iter().filter_map(hint).unique().collect()
    }

    /// The hint to show when an answer is not posted or saved because of the result in `judged`.
    /// `all` is every result that was judged with it.
    ///
    /// If no hint is more likely, it says how to overrule the answer that the result was compared with.
    pub(crate) fn for_refusal(&self, judged: &Judged, all: &[Judged]) -> Option<String> {
        let overrule = || {
            let answer = describe(judged.attempt.answer()?);
            Some(match judged.finding {
                Finding::NotHighlighted(_) => format!(
                    "this is usually a bug. But if the puzzle text says that the answer is {answer}: {}",
                    self.save_command(judged)
                ),
                _ => format!("if the expected answer is wrong: {}", self.forget_command(judged)),
            })
        };
        self.most_likely(judged, all).or_else(overrule)
    }

    /// The first hint that applies to `judged`. `all` is every result that was judged with it.
    fn most_likely(&self, judged: &Judged, all: &[Judged]) -> Option<String> {
        let show = judged.trial.command_to_show();
        let hint = match (&judged.attempt.ending, &judged.finding) {
            (ending, _) if ending.was_stopped() => {
                self.on_flags(judged).or(Some(format!("to let it run for longer: {show}")))
            }
            (Ending::NeverBegan(obstacle), _) => self.on_bad_example(judged, obstacle),
            (Ending::Answer(answer), Finding::Unexpected(_)) if is_unreadable(answer) => {
                Some(self.on_ascii_art(judged))
            }
            (_, Finding::Unexpected(mismatch)) => self.on_forgotten_flags(judged, mismatch, all),
            (Ending::Answer(_), Finding::NotHighlighted(_)) => {
                self.on_flags(judged).or_else(|| self.on_new_example(judged))
            }
            (Ending::Answer(_), _) => self.on_unchecked(judged, all),
            (Ending::Unfinished(_) | Ending::Declined(_), _) => self.on_flags(judged),
            (Ending::Unwritten | Ending::Absent, _) => None,
        };
        let is_for_later = judged.attempt.ending == Ending::Unwritten
            && judged.part() > self.examples.stars.next_part();
        let is_cut = !is_for_later && judged.trial.debug_output().is_cut;
        hint.or(is_cut.then(|| format!("to see all of the debug output: {show}")))
    }

    /// Suggests adding a flag, if the day has flags and the example was solved without any.
    fn on_flags(&self, judged: &Judged) -> Option<String> {
        let names = self.unused_flags(judged)?;
        let command = judged.trial.command_to_show();
        Some(format!("if the example needs {names}, add that flag to: {command}"))
    }

    /// The names of the day's flags, if it has any and the example was solved without them.
    fn unused_flags(&self, judged: &Judged) -> Option<String> {
        let applies = !self.flags.is_empty() && judged.trial.run.flags.is_empty();
        applies.then(|| self.flags.join(" or "))
    }

    /// Helps with an expected answer that may have been saved without the flags that it needs.
    ///
    /// The first step is to save the answer again with the flags. Once the example is right with
    /// flags, the second step is to remove the old answer.
    fn on_forgotten_flags(
        &self,
        judged: &Judged,
        mismatch: &Mismatch,
        all: &[Judged],
    ) -> Option<String> {
        let Reason::NotRecorded(expected) = &mismatch.reason else { return None };
        let names = self.unused_flags(judged)?;
        let is_right_with_flags = |other: &Judged| {
            other.trial.input == judged.trial.input
                && other.part() == judged.part()
                && other.is_right()
        };
        if all.iter().any(is_right_with_flags) {
            let command = self.forget_command(judged);
            return Some(format!("if the example is not meant to run without flags: {command}"));
        }
        // After the star is won, a wrong answer is much more likely to be a new bug.
        let command = self
            .expect_command(expected, judged)
            .filter(|_| self.examples.stars.is_open(judged.part()))?;
        Some(format!("if the example needs {names}, add that flag to: {command}"))
    }

    /// Suggests saving a new example after a wrong answer to part 2, if the text of part 2 has a
    /// code block that is not saved.
    fn on_new_example(&self, judged: &Judged) -> Option<String> {
        let Examples { puzzle, page, .. } = *self.examples;
        let block = next_unsaved(puzzle, page, Part::Two, &judged.trial.input);
        let block = block.filter(|_| judged.part() == Part::Two)?;
        Some(format!(
            "if part 2 has a new example that starts with `{}`: just start {puzzle} --example {}",
            first_line(block),
            block.number
        ))
    }

    /// Suggests replacing, editing or deleting a file that the parser could not handle, because the
    /// file may not be an example at all.
    fn on_bad_example(&self, judged: &Judged, obstacle: &Obstacle) -> Option<String> {
        let Examples { puzzle, page, stars, .. } = *self.examples;
        let example = &judged.trial.input;
        // A file whose expected answer has helped to win a star is surely an example.
        if !stars.is_open(Part::One) && !Ledger::open(example).ok()?.is_blank() {
            return None;
        }
        let other_block = next_unsaved(puzzle, page, Part::One, example);
        match (obstacle, other_block.filter(|_| *example == first_example(puzzle))) {
            (Obstacle::Reported(Failure::Input), Some(block)) => Some(format!(
                "if the real example starts with `{}`: just start {puzzle} --example {} --replace",
                first_line(block),
                block.number
            )),
            (Obstacle::Reported(Failure::Input) | Obstacle::Parser(_), _) => {
                Some(format!("if {} is not an example, edit or delete it", example.display()))
            }
            _ => None,
        }
    }

    /// Suggests saving an answer that cannot be checked, if no example can be checked for this
    /// part.
    fn on_unchecked(&self, judged: &Judged, all: &[Judged]) -> Option<String> {
        let part = judged.part();
        let is_checked = all.iter().any(|other| other.part() == part && other.is_right())
            || files::any_expects(self.examples.puzzle, part);
        // If the other part is wrong, this answer probably has the same fault.
        let is_suspect =
            all.iter().any(|other| ptr::eq(other.trial, judged.trial) && other.is_wrong());
        let answer = describe(judged.attempt.answer()?);
        (!is_checked && !is_suspect)
            .then(|| format!("if {answer} is right, save it: {}", self.save_command(judged)))
    }

    /// Suggests saving ASCII art whose letters only the player can read.
    fn on_ascii_art(&self, judged: &Judged) -> String {
        format!("if that ASCII art is right, save it: {}", self.save_command(judged))
    }

    /// The command that makes the answer of `judged` the expected answer.
    fn save_command(&self, judged: &Judged) -> String {
        let typed = judged.attempt.answer().and_then(|answer| self.expect_command(answer, judged));
        typed.unwrap_or_else(|| format!("just record {} --replace", self.arguments(judged)))
    }

    /// The command that saves `answer` for the example and the part of `judged`. It is `None` if a
    /// shell could change the answer, or if the answer is too long to show.
    fn expect_command(&self, answer: &str, judged: &Judged) -> Option<String> {
        let is_plain = |mark: char| mark.is_ascii_alphanumeric() || ",-".contains(mark);
        let can_be_typed = answer.chars().all(is_plain) && !answer.starts_with("--");
        (can_be_typed && !answer.is_empty() && excerpt(answer) == answer)
            .then(|| format!("just expect {answer} {}", self.arguments(judged)))
    }

    fn forget_command(&self, judged: &Judged) -> String {
        format!("just expect --forget {}", self.arguments(judged))
    }

    /// The arguments that name the day, the file, the flags and the part of `judged`.
    fn arguments(&self, judged: &Judged) -> String {
        format!("{} {} --part {}", self.examples.puzzle, judged.trial.title(), judged.part())
    }
}
