//! What `run` says of an answer, and when it records an example's.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::tools::files::is_players_own;
use puzzle_io::tools::is_drawing;
use puzzle_io::tools::solver::describe;
use puzzle_io::{Error, Part, note};

use crate::binary::Binary;
use crate::judge::{Purpose, judge};
use crate::page::Page;
use crate::stored::{self, answers::RecordedAnswers};

/// What an unfinished part often gives. That a page has the same is no proof of either.
const STUBS: [&str; 2] = ["0", "1"];

/// Compares `answer` with the one that is recorded or, for an example that has none, with the page.
/// It is recorded only if it is the last value that the page highlights for its part.
pub(super) fn confirm(
    binary: &Binary,
    input: &Path,
    flags: &[String],
    part: Part,
    answer: &str,
    page: Option<&Page>,
) -> Result<(), Error> {
    let name = input.file_name().unwrap_or_default().display();
    let found = format!("{name}: part {part} is {}", describe(answer));
    let recorded = RecordedAnswers::open(binary, input, flags)?;
    let file = recorded.file.path.display();
    if let Some(old) = recorded.get(part).find(|&old| old != answer) {
        note(format_args!("{found}, but {file} has {}", describe(old)));
        if is_drawing(old) {
            old.lines().for_each(note);
        }
        return Ok(());
    }
    if recorded.get(part).next().is_some() {
        note(format_args!("{found}, as recorded"));
        return Ok(());
    }

    let highlights = page.and_then(|page| page.highlights[part].as_ref());
    let Some(highlights) = highlights.filter(|_| !is_players_own(input)) else {
        return Ok(());
    };
    let is_confirmed = highlights.last().is_some_and(|last| last == answer)
        && !STUBS.contains(&answer)
        && recorded.runs.iter().all(|run| run.answers[part].is_none())
        && judge(part, answer, Purpose::Record, None).is_ok();
    if is_confirmed {
        let _lock = stored::lock()?;
        // Another chore may have changed the file while this one waited.
        let mut recorded = RecordedAnswers::open(binary, input, flags)?;
        if recorded.set(part, answer).is_none() {
            recorded.file.save()?;
            note(format_args!("{found}, as the page says, and is now recorded"));
        }
        return Ok(());
    }
    let values = highlights.iter().map(|value| describe(value)).join(", ");
    let values = if values.is_empty() { "nothing" } else { &values };
    note(format_args!("{found}; the page highlights {values}"));
    let flags: String = flags.iter().flat_map(|flag| [" ", flag]).collect();
    let command = format!("just record {} {name} --part {part}{flags}", binary.puzzle);
    note(format_args!("if your {} is right: {command}", describe(answer)));
    Ok(())
}
