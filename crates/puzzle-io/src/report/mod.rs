//! What a puzzle's binary tells the tool that launched it.
//!
//! It goes to a file, so what a day prints does no harm. Each part has a line of JSON there before
//! any is solved, and another once it ends, so the report holds however the binary dies. Both ends
//! always come from one commit.

pub(crate) mod job;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::iter;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use tinyjson::JsonValue;

use crate::answer::Part;
use crate::ledger::{Ledger, MAX_BYTES, Run, Standing};
use crate::terminal::{Error, excerpt};
pub use job::{Job, PATIENCE};

/// What came of one part of one run.
#[derive(Clone, Debug, PartialEq)]
pub struct Solved {
    /// The file that was read.
    pub input: PathBuf,
    /// Its flags, and the recorded ones that they match.
    pub run: Run,
    /// The part.
    pub part: Part,
    /// Its answer, or why it has none.
    pub ending: Ending,
    /// The median time to parse.
    pub parse: Option<Duration>,
    /// The median time to solve.
    pub solve: Option<Duration>,
}

/// How a part ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this answer, in its normal form.
    Answer(String),
    /// With this reason that it has no answer.
    Declined(String),
    /// It did not: the input or the flags were rejected, or the binary panicked or was stopped.
    Unfinished,
}

impl Solved {
    /// Its answer, if it has one.
    pub fn answer(&self) -> Option<&str> {
        match &self.ending {
            Ending::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    /// What the `ledger` of its input makes of it.
    pub fn standing(&self, ledger: &Ledger) -> Standing {
        ledger.judge(&self.run, self.part, self.answer())
    }

    /// The name of its input, and its flags.
    pub fn title(&self) -> String {
        let name = self.input.file_name().unwrap_or_default().display().to_string();
        iter::once(&name).chain(&self.run.flags).map(|word| excerpt(word)).join(" ")
    }

    /// Adds this to the `report`, instead of any earlier line for the same `place` in it.
    pub(crate) fn tell(&self, place: usize, report: &Path) -> Result<(), Error> {
        let words = |words: &Vec<String>| words.iter().cloned().map_into().collect_vec().into();
        // Text that no answer file could hold stays too long, but the tool's memory is bounded.
        let cut = |text: &str| text[..text.ceil_char_boundary(MAX_BYTES + 1)].to_owned().into();
        let seconds = |time: Option<Duration>| time.map(|time| time.as_secs_f64().into());
        let (answer, declined) = match &self.ending {
            Ending::Answer(answer) => (Some(cut(answer)), None),
            Ending::Declined(why) => (None, Some(cut(why))),
            Ending::Unfinished => (None, None),
        };
        let fields = [
            ("place", Some(JsonValue::Number(place as f64))),
            ("input", Some(self.input.display().to_string().into())),
            ("flags", Some(words(&self.run.flags))),
            ("synonyms", Some(self.run.synonyms.iter().map(words).collect_vec().into())),
            ("part", Some(f64::from(self.part as u8).into())),
            ("answer", answer),
            ("declined", declined),
            ("parse", seconds(self.parse)),
            ("solve", seconds(self.solve)),
        ];
        let fields = fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
        let line = JsonValue::Object(fields.collect()).stringify()? + "\n";
        Ok(File::options().append(true).open(report)?.write_all(line.as_bytes())?)
    }
}

/// The last word of a report on each part. A line that was cut short is left out.
pub(crate) fn read(report: &[u8]) -> Vec<Solved> {
    let places: BTreeMap<_, _> =
        String::from_utf8_lossy(report).lines().filter_map(parse).collect();
    places.into_values().collect()
}

fn parse(line: &str) -> Option<(usize, Solved)> {
    let JsonValue::Object(fields) = line.parse().ok()? else { return None };
    let text = |key: &str| fields.get(key)?.get::<String>().cloned();
    let number = |key: &str| fields.get(key)?.get::<f64>().copied();
    let words =
        |list: &JsonValue| list.get::<Vec<_>>()?.iter().map(|it| it.get().cloned()).collect();
    let synonyms =
        fields.get("synonyms")?.get::<Vec<_>>()?.iter().map(words).collect::<Option<_>>();
    let ending = text("answer").map(Ending::Answer).or(text("declined").map(Ending::Declined));
    let solved = Solved {
        input: text("input")?.into(),
        run: Run { flags: words(fields.get("flags")?)?, synonyms: synonyms? },
        part: if number("part")? == 1.0 { Part::One } else { Part::Two },
        ending: ending.unwrap_or(Ending::Unfinished),
        parse: number("parse").map(Duration::from_secs_f64),
        solve: number("solve").map(Duration::from_secs_f64),
    };
    Some((number("place")? as usize, solved))
}
