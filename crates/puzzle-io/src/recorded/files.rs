//! Reading answer files.
//!
//! Every day's binary reads them, so this is done without serde, which is slow to build.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use toml_edit::{Item, TableLike};

use super::source::{Source, read_text};
use crate::error::Error;
use crate::read::unreadable;

/// One set of flags, and the answers that they should give.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// The arguments after the input's path.
    pub flags: Vec<String>,
    answers: [Option<String>; 2],
}

impl Run {
    /// The answers to parts one and two, where they are known.
    pub fn answers(&self) -> [Option<&str>; 2] {
        self.answers.each_ref().map(Option::as_deref)
    }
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

/// The runs that have an answer for `input`. It is an error if `input` itself is missing.
pub fn runs(input: &Path) -> Result<Vec<Run>, Error> {
    let mut runs = all_runs(input)?;
    runs.retain(|run| run.answers() != [None, None]);
    Ok(runs)
}

/// Those runs, and any that have flags but no answers yet.
pub(super) fn all_runs(input: &Path) -> Result<Vec<Run>, Error> {
    let path = &answers_path(input);
    let Some(text) = &read_text(path)? else {
        return Ok(Vec::new());
    };
    if !input.exists() {
        return Err(Error::new(format!("{} has no input", path.display()))
            .help(format!("save it as {}", input.display())));
    }
    parse(Source { path, text })
}

/// The `[[run]]` tables of an answer file, in order.
pub fn parse(source: Source) -> Result<Vec<Run>, Error> {
    let document = source.document()?;
    only_keys(source, document.as_table(), &["version", "run"])?;
    let Some(list) = document.get("run") else {
        return Ok(Vec::new());
    };
    let wrong = || source.error(list.span(), "expected `[[run]]` tables");
    if !list.is_array_of_tables() && !list.is_array() {
        return Err(wrong());
    }
    (0..)
        .map_while(|index: usize| list.get(index))
        .map(|table| parse_run(source, table.as_table_like().ok_or_else(wrong)?))
        .collect()
}

fn parse_run(source: Source, table: &dyn TableLike) -> Result<Run, Error> {
    only_keys(source, table, &["flags", "part1", "part2"])?;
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
            .map(String::from)
            .or(number)
            .ok_or_else(|| source.error(item.span(), "expected a string or a whole number"))
    };
    let [one, two] = ["part1", "part2"].map(|key| table.get(key).map(answer).transpose());
    Ok(Run { flags: flags.transpose()?.unwrap_or_default(), answers: [one?, two?] })
}

/// An error if `table` has a key that is not `known`, as it would after a slip in typing one.
fn only_keys(source: Source, table: &dyn TableLike, known: &[&str]) -> Result<(), Error> {
    let Some((key, _)) = table.iter().find(|(key, _)| !known.contains(key)) else {
        return Ok(());
    };
    let message = format!("unknown field `{key}`, expected one of `{}`", known.join("`, `"));
    Err(source.error(table.key(key).and_then(|key| key.span()), &message))
}
