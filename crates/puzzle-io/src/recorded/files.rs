//! Reading answer files, and the other small files that a player keeps.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::decode::decode;
use crate::error::Error;
use crate::read::{read_file, unreadable};

/// The version that is written, and the only one so far.
pub const VERSION: i64 = 1;
const MAX_MIB: u64 = 4;

/// What an answer file holds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnswerFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    /// The `[[run]]` tables, in order.
    #[serde(default, rename = "run")]
    pub runs: Vec<Run>,
}

/// One set of flags, and the answers that they should give.
#[derive(Debug, Deserialize, PartialEq, Eq)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// The arguments after the input's path.
    #[serde(default)]
    pub flags: Vec<String>,
    part1: Option<Recorded>,
    part2: Option<Recorded>,
}

/// An answer as text, whether it was written as `"22"` or as `22`.
#[derive(Debug, Deserialize, PartialEq, Eq)]
#[serde(from = "Written")]
struct Recorded(String);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a string or a whole number")]
enum Written {
    Text(String),
    Number(i64),
}

impl From<Written> for Recorded {
    fn from(written: Written) -> Self {
        match written {
            Written::Text(text) => Self(text),
            Written::Number(number) => Self(number.to_string()),
        }
    }
}

impl Run {
    /// The answers to parts one and two, where they are known.
    pub fn answers(&self) -> [Option<&str>; 2] {
        [&self.part1, &self.part2].map(|part| Some(part.as_ref()?.0.as_str()))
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
    let path = answers_path(input);
    let Some(text) = read_text(&path)? else {
        return Ok(Vec::new());
    };
    if !input.exists() {
        return Err(Error::new(format!("{} has no input", path.display()))
            .help(format!("save it as {}", input.display())));
    }
    let mut runs = parse::<AnswerFile>(&path, &text)?.runs;
    runs.retain(|run| run.answers() != [None, None]);
    Ok(runs)
}

/// The text of a small file, however it was saved, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Error> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    let damaged = || format!("{} is a binary file, or damaged text", path.display());
    let text = decode(&read_file(path, MAX_MIB)?).ok_or_else(|| Error::new(damaged()))?;
    Ok(Some(text))
}

/// The contents of `text`, which is the TOML file `path` and must be of a known version.
pub fn parse<Contents: DeserializeOwned>(path: &Path, text: &str) -> Result<Contents, Error> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<i64>,
    }

    let name = path.display().to_string();
    let located = |fault: toml_edit::de::Error| {
        let error = Error::new(fault.message()).at(&name, text, fault.span().unwrap_or(0..0));
        if fault.message().contains("overflow") {
            return error.help("put a number of this size in quotes");
        }
        error
    };
    // The version comes first, since a later one may well have keys that are unknown here.
    match toml_edit::de::from_str::<Header>(text)
        .map_err(located)?
        .version
    {
        Some(VERSION) => toml_edit::de::from_str(text).map_err(located),
        Some(other) => Err(Error::new(format!(
            "{name} is of version {other}, and this release reads version {VERSION}"
        ))),
        None => Err(Error::new(format!("{name} has no version"))
            .help(format!("start it with the line `version = {VERSION}`"))),
    }
}
