//! `record`: storing the answers that a puzzle gives now.

use std::path::Path;

use puzzle_io::recorded::files::{self, AnswerFile, Run};
use puzzle_io::recorded::solver::{self};
use puzzle_io::{Error, Parts, note};
use toml_edit::{Array, Table, Value, value};

use crate::cargo;
use crate::guesses::Guesses;
use crate::store::{self, Stored};
use crate::terminal::say;
use crate::workspace::find_input;

pub(crate) fn record(puzzle: &str, name: &str, replace: bool) -> Result<(), Error> {
    let input = find_input(puzzle, name)?;
    let solved = solver::solve(&cargo::build(puzzle)?, &input, &[], Parts::Both)?;
    if solved.answers == [None, None] {
        let error = Error::new("neither part has an answer, so nothing was recorded");
        return Err(solver::with_remarks(error, &solved.stderr));
    }

    let _lock = store::lock()?;
    let guesses = Guesses::open(&input)?;
    let mut book = Book::open(&input)?;
    let answers = || (1..).zip(&solved.answers);
    for (part, answer) in answers() {
        let Some(answer) = answer else { continue };
        guesses.check_possible(part, answer)?;
        match book.set(part, answer) {
            Some(old) if replace => note(format_args!("part {part} was recorded as {old}")),
            Some(old) => {
                return Err(Error::new(format!(
                    "part {part} gave `{answer}`, but `{old}` is recorded, so nothing was changed"
                ))
                .help("if the new answer is the right one, add --replace"));
            }
            None => {}
        }
    }
    book.save()?;
    for (part, answer) in answers() {
        match answer {
            Some(answer) => say(format_args!("Part {part}: {answer}"))?,
            None => note(format_args!(
                "part {part} has no answer, and was left as it was"
            )),
        }
    }
    note(format_args!("recorded in {}", book.file.path.display()));
    Ok(())
}

/// An input's answer file, open for changes to the answers that it gives with no flags.
pub(crate) struct Book {
    file: Stored,
    runs: Vec<Run>,
    /// The numbers of the runs with no flags. There is at least one.
    plain: Vec<usize>,
}

impl Book {
    pub(crate) fn open(input: &Path) -> Result<Self, Error> {
        let comment = format!(
            "The answers to {}, which `just verify` and `cargo test` check.",
            input.file_name().unwrap_or_default().display()
        );
        let (mut file, AnswerFile { runs, .. }) =
            Stored::open(files::answers_path(input), &comment)?;
        let mut plain: Vec<usize> = (0..runs.len())
            .filter(|&at| runs[at].flags.is_empty())
            .collect();
        if plain.is_empty() {
            plain.push(runs.len());
            file.push("run", Table::from_iter([("flags", value(Array::new()))]));
        }
        Ok(Self { file, runs, plain })
    }

    /// Sets the answer to `part`, and gives the one that it replaces, if that differs.
    pub(crate) fn set(&mut self, part: u8, answer: &str) -> Option<String> {
        let mut replaced = None;
        for &at in &self.plain {
            let old = (self.runs.get(at)).and_then(|run| run.answers()[usize::from(part - 1)]);
            if old == Some(answer) {
                continue;
            }
            replaced = replaced.or(old.map(str::to_owned));
            let slot = &mut self.file.document["run"][at][format!("part{part}")];
            let mut new: Value = answer.into();
            if let Some(old) = slot.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *slot = new.into();
        }
        replaced
    }

    pub(crate) fn save(&self) -> Result<(), Error> {
        self.file.save()
    }
}
