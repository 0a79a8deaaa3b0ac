//! Reading answer files.
//!
//! Every day's binary reads them, so this is done without serde, which is slow to build.

use std::path::{Path, PathBuf};

use toml_edit::{Item, Table, TableLike};

use super::source::Source;
use crate::answer::{ByPart, Part, normal_form};
use crate::terminal::Error;

/// The keys of a run.
const KEYS: [&str; 3] = ["flags", "part1", "part2"];

/// One run in an answer file: a set of flags, and the expected answers for those flags.
#[derive(Debug, PartialEq, Eq)]
pub struct Recorded {
    /// The arguments after the input's path.
    pub flags: Vec<String>,
    /// The expected answers, each in its normal form.
    pub answers: ByPart<Option<String>>,
}

impl Recorded {
    /// Whether the run has no flags and no answers, like the run in a new day's answer file.
    pub fn is_blank(&self) -> bool {
        self.flags.is_empty() && self.answers.iter().all(Option::is_none)
    }
}

/// The path of the answer file of `input`.
pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("answers.toml")
}

/// Whether the file has a run in the short form, with its keys at the `top` level instead of in a
/// `[[run]]` table.
pub fn has_short_run(top: &Table) -> bool {
    KEYS.iter().any(|key| top.contains_key(key))
}

/// Parses the runs of an answer file. A run in the short form comes first, and then the `[[run]]`
/// tables.
pub(super) fn parse(source: Source) -> Result<Vec<Recorded>, Error> {
    let document = source.document()?;
    let top = document.as_table();
    source.only_keys(top, &[&["version", "run"], &KEYS[..]].concat())?;
    let mut runs = source.tables(top, "run", |source, table| {
        source.only_keys(table, &KEYS)?;
        parse_run(source, table)
    })?;
    if has_short_run(top) {
        runs.insert(0, parse_run(&source, top)?);
    }
    Ok(runs)
}

fn parse_run(source: &Source, table: &dyn TableLike) -> Result<Recorded, Error> {
    let flags = table.get("flags").map(|flags| {
        let wrong = || source.error(flags.span(), "expected a list of strings");
        let words = (0..flags.as_array().ok_or_else(wrong)?.len()).map(|place| &flags[place]);
        words.map(|word| source.string(word)?.map(String::from).ok_or_else(wrong)).collect()
    });
    let answer = |item: &Item| {
        let number = item.as_integer().map(|number| number.to_string());
        let answer = source.string(item)?.map(normal_form).or(number);
        answer.ok_or_else(|| source.error(item.span(), "expected a string or a whole number"))
    };
    let [one, two] = Part::BOTH.map(|part| table.get(part.key()).map(answer).transpose());
    Ok(Recorded { flags: flags.transpose()?.unwrap_or_default(), answers: [one?, two?] })
}
