//! How a puzzle's binary tells a tool what only it knows, as data rather than prose.
//!
//! The tool names a `Question` in the environment, where it cannot clash with a day's own flag.
//! Each fact comes back as a JSON object that ends a line of standard output, and is known by its
//! first key. So whatever a solver prints while it is being debugged does no harm.

use std::collections::HashMap;
use std::env;
use std::process::Command;
use std::time::Duration;

use tinyjson::JsonValue;

use crate::run::{ByPart, Part, Step, without_margins, write_stdout};
use crate::terminal::Error;

const VARIABLE: &str = "PUZZLE_IO_QUESTION";
const SETTINGS: &str = "settings";

/// What a tool asks of a binary.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Question {
    /// Solve as the flags say, tell the times as facts, and leave recorded answers to the tool.
    Answers,
    /// Solve nothing, and tell what the puzzle's own flags come to.
    Settings,
}

impl Question {
    pub(crate) fn ask(self, binary: &mut Command) -> &mut Command {
        binary.env(VARIABLE, format!("{self:?}"))
    }

    pub(crate) fn is_asked(self) -> bool {
        env::var(VARIABLE).is_ok_and(|asked| asked == format!("{self:?}"))
    }
}

pub(crate) fn tell_time(step: Step, time: Duration) -> Result<(), Error> {
    tell(&format!("{step:?}"), time.as_secs_f64().into())
}

pub(crate) fn time(stdout: &str, step: Step) -> Option<Duration> {
    let key = format!("{step:?}");
    Duration::try_from_secs_f64(*find(stdout, &key)?.get(&key)?.get()?).ok()
}

pub(crate) fn tell_settings(settings: Vec<String>) -> Result<(), Error> {
    tell(SETTINGS, JsonValue::Array(settings.into_iter().map(JsonValue::String).collect()))
}

pub(crate) fn settings(stdout: &str) -> Option<Vec<String>> {
    let list: Vec<JsonValue> = find(stdout, SETTINGS)?.remove(SETTINGS)?.try_into().ok()?;
    list.into_iter().map(|setting| setting.try_into().ok()).collect()
}

/// The answers that `--json` printed.
pub(crate) fn answers(stdout: &str) -> Option<ByPart<Option<String>>> {
    let object = find(stdout, Part::One.key())?;
    let answer = |part: Part| object.get(part.key())?.get::<String>();
    Some(Part::BOTH.map(|part| Some(without_margins(answer(part)?).to_owned())))
}

fn tell(key: &str, value: JsonValue) -> Result<(), Error> {
    let value = value.stringify()?;
    write_stdout(|out| writeln!(out, r#"{{"{key}":{value}}}"#))
}

/// The last object that opens with `key`. Inside an answer, JSON would escape those quotes.
fn find(stdout: &str, key: &str) -> Option<HashMap<String, JsonValue>> {
    let line = stdout[stdout.rfind(&format!(r#"{{"{key}":"#))?..].lines().next()?;
    line.parse::<JsonValue>().ok()?.try_into().ok()
}
