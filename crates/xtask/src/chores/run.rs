//! `run`: solving an input with the flags that are recorded for it.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::tools::files::{self, Run, is_players_own};
use puzzle_io::tools::solver::{self, Words};
use puzzle_io::tools::source::read_text;
use puzzle_io::{Error, Part, Parts, note};

use super::confirm::confirm;
use crate::arguments::take_puzzle;
use crate::binary::Binary;
use crate::cargo;
use crate::page::Page;
use crate::workspace::{INPUT, edited_last, examples, find_input};

/// `typed` is perhaps a puzzle, and then a file and flags for its binary to sort.
pub(crate) fn run(mut typed: Vec<String>, profile: &'static str) -> Result<(), Error> {
    let puzzle = take_puzzle(&mut typed)?.map_or_else(edited_last, Ok)?;
    let binary = Binary::new(&puzzle, profile);
    let bare = binary.read(&typed, &[])?;
    let file = bare.file.as_deref().unwrap_or(INPUT);
    let input = find_input(&puzzle, file)?;
    let page = Page::kept(&puzzle);
    let runs = runs(&binary, &input, &typed, page.as_ref())?;

    let mut statuses = Vec::new();
    for (words, parts) in &runs {
        let mut flags = [&words.own[..], &words.shared].concat();
        if *parts == Parts::Two && !flags.iter().any(|flag| flag == "--part") {
            flags.extend(["--part".into(), "2".into()]);
        }
        if runs.len() > 1 || flags != [&bare.own[..], &bare.shared].concat() {
            note(format_args!("{file} {}", flags.join(" ")));
        }
        let (status, answers) = solver::show(binary.path()?, &input, &flags)?;
        statuses.push(status);
        for part in Part::BOTH {
            if let Some(answer) = &answers[part] {
                confirm(&binary, &input, &words.own, part, answer, page.as_ref())?;
            }
        }
    }
    if let Some(page) = page.filter(|_| typed.is_empty()) {
        try_examples(&binary, &page).unwrap_or_else(|fault| fault.print());
    }
    statuses.into_iter().find(|status| !status.success()).map_or(Ok(()), cargo::end_as)
}

/// Each different run of `input`, with the `typed` flags over its own, and the parts that it is for.
///
/// An example for part two alone often makes part one panic, so that is left out. One that has only
/// part one's answer is for both, since running part two is how its answer is found.
fn runs(
    binary: &Binary,
    input: &Path,
    typed: &[String],
    page: Option<&Page>,
) -> Result<Vec<(Words, Parts)>, Error> {
    let mut recorded = files::all_runs(input)?;
    if recorded.is_empty() {
        recorded.push(Run { flags: Vec::new(), answers: [None, None] });
    }
    let merged: Vec<Words> =
        recorded.iter().map(|run| binary.read(typed, &run.flags)).try_collect()?;
    let own = merged.iter().map(|words| words.own.clone()).collect_vec();
    let has_answer = |words: &Words, part: Part| {
        own.iter().zip(&recorded).any(|(own, run)| *own == words.own && run.answers[part].is_some())
    };
    let text = page.and_then(|_| read_text(input).ok()?).unwrap_or_default();
    let is_for_two = |words: &Words| {
        !is_players_own(input)
            && !has_answer(words, Part::One)
            && (has_answer(words, Part::Two) || page.is_some_and(|it| it.is_for_part_two(&text)))
    };
    let runs = merged.into_iter().unique_by(|words| (words.own.clone(), words.shared.clone()));
    Ok(runs
        .map(|words| {
            let parts = if is_for_two(&words) { Parts::Two } else { Parts::Both };
            (words, parts)
        })
        .collect())
}

/// Solves each example out of sight, for the parts whose answer it has. A part that no example has
/// an answer to is tried too, if the page may give one, and first on the example that was added last.
fn try_examples(binary: &Binary, page: &Page) -> Result<(), Error> {
    let examples = examples(&binary.puzzle)?;
    let has_answer = |example: &Path, part: Part| {
        files::runs(example).is_ok_and(|runs| runs.iter().any(|run| run.answers[part].is_some()))
    };
    let is_sought = |part: Part| {
        page.highlights[part].as_ref().is_some_and(|values| !values.is_empty())
            && !examples.iter().any(|example| has_answer(example, part))
    };
    for example in examples.iter().rev() {
        for (words, parts) in runs(binary, example, &[], Some(page))? {
            for part in parts.iter().filter(|&part| has_answer(example, part) || is_sought(part)) {
                let solved = binary.solve(example, &words.own, part.into());
                match solved.ok().and_then(|mut solved| solved.answers[part].take()) {
                    Some(answer) => {
                        confirm(binary, example, &words.own, part, &answer, Some(page))?
                    }
                    None => note(format_args!(
                        "{name}: part {part} has no answer; to see why: just run {} {name}",
                        binary.puzzle,
                        name = example.file_name().unwrap_or_default().display()
                    )),
                }
            }
        }
    }
    Ok(())
}
