//! Printing judged results: a ✓, ✗ or ? and a sentence for each part, and then the debug output.

use std::ptr;

use itertools::Itertools;
use puzzle_io::launch::{Ending, Trial};
use puzzle_io::ledger::describe;
use puzzle_io::terminal::write_stderr;
use puzzle_io::{Error, Part, printable};

use super::show::{Mark, marked, rough_time};
use crate::examples::judge::{Finding, Judged};

/// Prints the results of examples whose debug output was captured.
///
/// The debug output is shown unless every answer of the example is right. `next_part` is the part
/// that the player is working on, so its output is shown even before the part returns an answer.
pub(crate) fn print_captured(judged: &[Judged], next_part: Part) {
    for of_trial in by_trial(judged) {
        let output = of_trial[0].trial.debug_output().lines;
        let is_worth_a_line = |it: &&Judged| {
            let has_output = it.part() <= next_part && !output.is_empty();
            it.attempt.ending != Ending::Unwritten || has_output || is_due(it)
        };
        let shown = of_trial.iter().filter(is_worth_a_line).collect_vec();
        print_lines(&shown);
        if !shown.iter().all(|it| it.is_right()) {
            print_indented(&output);
        }
    }
}

/// Prints the results of an example that the player named. Its answers are already printed.
pub(crate) fn print_named(judged: &[Judged]) {
    for of_trial in by_trial(judged) {
        print_lines(
            &of_trial.iter().filter(|it| it.attempt.ending != Ending::Unwritten).collect_vec(),
        );
    }
    print_unwritten(judged);
}

/// Prints what is wrong or missing in results whose answers are already printed.
pub(crate) fn print_problems(judged: &[Judged]) {
    for of_trial in by_trial(judged) {
        print_lines(&of_trial.iter().filter(|it| it.is_problem()).collect_vec());
    }
    print_unwritten(judged);
}

/// Prints the time of the parser and of each part that has an answer.
pub(crate) fn print_times(trial: &Trial) {
    let answered = trial.attempts.iter().filter(|it| it.answer().is_some()).collect_vec();
    let parts = match answered[..] {
        [] => return,
        [one, two] if two.time.is_none() => format!("both parts {}", rough_time(one.time)),
        _ => {
            answered.iter().map(|it| format!("part {} {}", it.part, rough_time(it.time))).join(", ")
        }
    };
    write_stderr(format_args!("Times: parse {}, {parts}", rough_time(trial.parse)));
}

/// Turns the result into an error, which includes its ASCII art, its debug output and any `hint`.
pub(crate) fn refusal(judged: &Judged, hint: Option<String>) -> Error {
    let lines = ascii_art(judged).into_iter().chain(judged.trial.debug_output().lines);
    lines.chain(hint).fold(Error::new(titled(judged)), Error::help)
}

/// What happened to a part, and what it was compared with.
fn sentence(judged: &Judged) -> String {
    let summary = judged.attempt.summary();
    let Some(answer) = judged.attempt.answer() else { return summary };
    match &judged.finding {
        Finding::Expected | Finding::Confirmed => {
            format!("part {} is {}", judged.part(), describe(answer))
        }
        Finding::Unexpected(mismatch) => mismatch.to_string(),
        Finding::NotHighlighted(highlighted) => {
            format!("{summary}, but the puzzle text highlights {}", describe(highlighted))
        }
        Finding::Unchecked(Some(highlighted)) => {
            format!("{summary}, and the puzzle text highlights {}", describe(highlighted))
        }
        Finding::Unchecked(None) => format!("{summary} (unchecked)"),
    }
}

fn titled(judged: &Judged) -> String {
    format!("{}: {}", judged.trial.title(), sentence(judged))
}

/// Whether the part has an expected answer that it did not give.
fn is_due(judged: &Judged) -> bool {
    matches!(judged.finding, Finding::Unexpected(_))
}

/// The lines that show the answer and the expected answer, if they are ASCII art.
fn ascii_art(judged: &Judged) -> Vec<String> {
    match &judged.finding {
        Finding::Expected | Finding::Confirmed => Vec::new(),
        Finding::Unexpected(mismatch) => judged.attempt.drawings(Some(mismatch)),
        _ => judged.attempt.drawings(None),
    }
}

fn by_trial<'a>(judged: &'a [Judged<'a>]) -> impl Iterator<Item = &'a [Judged<'a>]> {
    judged.chunk_by(|one, other| ptr::eq(one.trial, other.trial))
}

/// Prints a line for each part. If both parts have the same sentence, it is printed once.
fn print_lines(judged: &[&Judged]) {
    let mark = |it: &&Judged| match it {
        _ if it.is_right() => Mark::Right,
        _ if it.is_wrong() => Mark::Wrong,
        _ => Mark::Unknown,
    };
    for same in judged.chunk_by(|one, other| sentence(one) == sentence(other)) {
        marked(same.iter().map(mark).fold(Mark::Right, Mark::max), &titled(same[0]));
        print_indented(&ascii_art(same[0]));
    }
}

fn print_unwritten(judged: &[Judged]) {
    let unwritten = judged.iter().filter(|it| it.attempt.ending == Ending::Unwritten);
    for part in unwritten.map(Judged::part).sorted().dedup() {
        write_stderr(format_args!("Part {part} is not written yet."));
    }
}

fn print_indented(lines: &[String]) {
    for line in lines {
        write_stderr(format_args!("  {}", printable(line)));
    }
}
