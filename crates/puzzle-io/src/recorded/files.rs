//! Reading answer files.
//!
//! Every day's binary reads them, so this is done without serde, which is slow to build.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use toml_edit::{Item, Table, TableLike};

use super::source::{Source, read_text};
use crate::input::unreadable;
use crate::run::{ByPart, Part, Parts, normal_form};
use crate::terminal::Error;

/// The keys of a run.
const KEYS: [&str; 3] = ["flags", "part1", "part2"];

/// One set of flags, and the answers that they should give.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// The arguments after the input's path.
    pub flags: Vec<String>,
    /// The answers that are known, each in its normal form.
    pub answers: ByPart<Option<String>>,
}

impl Run {
    /// The parts that have answers.
    pub fn parts(&self) -> Parts {
        match self.answers {
            [Some(_), None] => Parts::One,
            [None, Some(_)] => Parts::Two,
            _ => Parts::Both,
        }
    }
}

/// Whether `input` is one of the player's own, which git ignores, rather than an example.
pub fn is_players_own(input: &Path) -> bool {
    input.file_name().is_some_and(|name| name.to_string_lossy().starts_with("input"))
}

/// Where the answers to `input` are kept.
pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("answers.toml")
}

/// Every input in `folder`, in order, including any that is missing but has an answer file.
pub fn inputs(folder: &Path) -> Result<BTreeSet<PathBuf>, Error> {
    let paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map_ok(|entry| entry.path()).collect())
        .map_err(|cause| unreadable(&folder.display().to_string(), &cause))?;
    let input = |path: &PathBuf| {
        let name = path.file_name()?.to_string_lossy();
        match name.strip_suffix(".answers.toml") {
            // Editors and file managers leave such files about.
            _ if name.starts_with('.') => None,
            Some(stem) => Some(path.with_file_name(format!("{stem}.txt"))),
            None => name.ends_with(".txt").then(|| path.clone()),
        }
    };
    Ok(paths.iter().filter_map(input).collect())
}

/// The runs that have an answer for `input`. It is an error if there are some, but no `input`.
pub fn runs(input: &Path) -> Result<Vec<Run>, Error> {
    let mut runs = all_runs(input)?;
    runs.retain(|run| run.answers != [None, None]);
    Ok(runs)
}

/// Those runs, and any that have flags but no answers yet.
pub fn all_runs(input: &Path) -> Result<Vec<Run>, Error> {
    let path = &answers_path(input);
    let Some(text) = &read_text(path)? else {
        return Ok(Vec::new());
    };
    let runs = parse(Source { path, text })?;
    if !input.exists() && runs.iter().any(|run| run.answers != [None, None]) {
        return Err(Error::new(format!("{} has no input", path.display()))
            .help(format!("save it as {}", input.display())));
    }
    Ok(runs)
}

/// The runs of an answer file: any short one, and then its `[[run]]` tables.
pub fn parse(source: Source) -> Result<Vec<Run>, Error> {
    let document = source.document()?;
    let top = document.as_table();
    source.only_keys(top, &[&["version", "run"], &KEYS[..]].concat())?;
    let mut runs = source.tables(top, "run", |source, table| {
        source.only_keys(table, &KEYS)?;
        parse_run(source, table)
    })?;
    if has_short_run(top) {
        runs.insert(0, parse_run(source, top)?);
    }
    Ok(runs)
}

/// Whether a run's keys stand at the `top` of a file, outside any table.
pub fn has_short_run(top: &Table) -> bool {
    KEYS.iter().any(|key| top.contains_key(key))
}

fn parse_run(source: Source, table: &dyn TableLike) -> Result<Run, Error> {
    let flags = table.get("flags").map(|flags| {
        let words = flags.as_array().and_then(|words| {
            let words = words.iter().map(|word| word.as_str().map(String::from));
            words.collect()
        });
        words.ok_or_else(|| source.error(flags.span(), "expected a list of strings"))
    });
    let answer = |item: &Item| {
        let number = item.as_integer().map(|number| number.to_string());
        item.as_str()
            .map(normal_form)
            .or(number)
            .ok_or_else(|| source.error(item.span(), "expected a string or a whole number"))
    };
    let [one, two] = Part::BOTH.map(|part| table.get(part.key()).map(answer).transpose());
    Ok(Run { flags: flags.transpose()?.unwrap_or_default(), answers: [one?, two?] })
}
