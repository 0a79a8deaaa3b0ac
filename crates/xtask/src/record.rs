//! `record`: storing the answers that a puzzle gives now.

use std::fs::File;
use std::path::{Path, PathBuf};

use puzzle_io::recorded::files::{self, AnswerFile, Run};
use puzzle_io::recorded::solver::{self, Solved};
use puzzle_io::{Error, Parts, note};
use toml_edit::{Array, Item, Table, Value, value};

use crate::guesses::Guesses;
use crate::store::{self, Stored};
use crate::{cargo, inputs_folder, say};

pub(crate) fn record(puzzle: &str, name: &str, replace: bool) -> Result<(), Error> {
    let input: PathBuf = find_input(puzzle, name)?;
    let solved: Solved = solver::solve(&cargo::build(puzzle)?, &input, &[], Parts::Both)?;
    if solved.answers == [None, None] {
        let error: Error = Error::new("neither part has an answer, so nothing was recorded");
        return Err(solver::with_remarks(error, &solved.stderr));
    }

    let _lock: File = store::lock()?;
    let guesses: Guesses = Guesses::open(&input)?;
    let mut book: Book = Book::open(&input)?;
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

/// The input called `name` in the folder of `puzzle`, which must both exist.
pub(crate) fn find_input(puzzle: &str, name: &str) -> Result<PathBuf, Error> {
    cargo::find_crate(puzzle)?;
    let folder: PathBuf = inputs_folder(puzzle);
    let input: PathBuf = folder.join(name);
    if input.parent() != Some(&folder) || !name.ends_with(".txt") {
        Err(
            Error::new(format!("{name} is not the name of an input")).help(format!(
                "give the bare name of a .txt file in {}",
                folder.display()
            )),
        )
    } else if !input.exists() {
        Err(Error::new(format!("cannot find {}", input.display()))
            .help("save your input there; `just fetch PUZZLE` downloads a day's"))
    } else {
        Ok(input)
    }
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
        let comment: String = format!(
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
        let mut replaced: Option<String> = None;
        for &at in &self.plain {
            let old: Option<&str> =
                (self.runs.get(at)).and_then(|run| run.answers()[usize::from(part - 1)]);
            if old == Some(answer) {
                continue;
            }
            replaced = replaced.or(old.map(str::to_owned));
            let slot: &mut Item = &mut self.file.document["run"][at][format!("part{part}")];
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
