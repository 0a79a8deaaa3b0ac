//! How a puzzle's binary tells a tool what only it knows, as data rather than prose.
//!
//! The tool names a `Question` and a file in the environment, where they cannot clash with a day's
//! own flags. Each fact is a line of that file: a JSON object, which is known by its first key. So
//! the binary's output is left to the player, and what it prints while being debugged does no harm.

use std::collections::HashMap;
use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tinyjson::JsonValue;

use crate::recorded::source::MAX_BYTES;
use crate::run::{ByPart, Found, Part, Step, as_json, normal_form};
use crate::terminal::Error;

const QUESTION: &str = "PUZZLE_IO_QUESTION";
const FILE: &str = "PUZZLE_IO_FACTS";

/// What a tool asks of a binary. With any of them, recorded answers are left to the tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Solve as the flags say, and tell the answers and times in place of printing them.
    Answers,
    /// Print as usual, and tell the answers too.
    Shown,
    /// Solve nothing, and tell the time to parse.
    Parse,
    /// Read no input, and tell what the arguments come to.
    Flags,
}

impl Question {
    /// Has `binary` write its facts to `file`.
    pub(crate) fn ask(self, binary: &mut Command, file: &Path) {
        binary.env(QUESTION, format!("{self:?}")).env(FILE, file);
    }

    /// The question that this process was asked.
    pub(crate) fn asked() -> Option<Self> {
        let name = env::var(QUESTION).ok()?;
        let all = [Self::Answers, Self::Shown, Self::Parse, Self::Flags];
        all.into_iter().find(|question| name == format!("{question:?}"))
    }

    pub(crate) fn is_asked(self) -> bool {
        Self::asked() == Some(self)
    }

    /// Whether the answers and times are for a tool alone.
    pub(crate) fn is_unseen() -> bool {
        matches!(Self::asked(), Some(Self::Answers | Self::Parse))
    }
}

/// The facts that the tool gave with its question.
pub(crate) fn given() -> String {
    env::var_os(FILE).and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default()
}

/// Adds `fact` to the file, if a tool is asking.
pub(crate) fn tell(fact: &str) -> Result<(), Error> {
    if let Some(file) = env::var_os(FILE) {
        writeln!(File::options().append(true).open(file)?, "{fact}")?;
    }
    Ok(())
}

/// Tells the answers so far. One that no answer file could hold is cut to a length that is still
/// too long, so that the tool's memory stays bounded.
pub(crate) fn tell_answers(answers: &Found) -> Result<(), Error> {
    let cut = |answer: &str| normal_form(answer).chars().take(MAX_BYTES + 1).collect();
    match Question::asked() {
        Some(_) => tell(&as_json(answers, cut)?),
        None => Ok(()),
    }
}

pub(crate) fn answers(facts: &str) -> Option<ByPart<Option<String>>> {
    let object = find(facts, Part::One.key())?;
    let answer = |part: Part| object.get(part.key())?.get::<String>();
    Some(Part::BOTH.map(|part| Some(normal_form(answer(part)?))))
}

pub(crate) fn tell_time(step: Step, time: Duration) -> Result<(), Error> {
    tell(&fact(&format!("{step:?}"), time.as_secs_f64().into())?)
}

pub(crate) fn time(facts: &str, step: Step) -> Option<Duration> {
    let key = format!("{step:?}");
    Duration::try_from_secs_f64(*find(facts, &key)?.get(&key)?.get()?).ok()
}

/// The fact that `key` is these `words`.
pub(crate) fn of_words(key: &str, words: &[String]) -> Result<String, Error> {
    fact(key, JsonValue::Array(words.iter().cloned().map(JsonValue::String).collect()))
}

pub(crate) fn words(facts: &str, key: &str) -> Option<Vec<String>> {
    let list: Vec<JsonValue> = find(facts, key)?.remove(key)?.try_into().ok()?;
    list.into_iter().map(|word| word.try_into().ok()).collect()
}

fn fact(key: &str, value: JsonValue) -> Result<String, Error> {
    Ok(format!(r#"{{"{key}":{}}}"#, value.stringify()?))
}

/// The last object that opens with `key`. Inside an answer, JSON would escape those quotes.
fn find(facts: &str, key: &str) -> Option<HashMap<String, JsonValue>> {
    let line = facts[facts.rfind(&format!(r#"{{"{key}":"#))?..].lines().next()?;
    line.parse::<JsonValue>().ok()?.try_into().ok()
}
