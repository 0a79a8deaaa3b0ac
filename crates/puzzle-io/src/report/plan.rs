//! What a player's words mean, which only the day can say.

use std::path::PathBuf;

use tinyjson::JsonValue;

use crate::answer::Part;
use crate::ledger::Run;

/// An input, and the runs that there are of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The file that the words name, or else the default.
    pub input: PathBuf,
    /// Whether the words name it.
    pub is_named: bool,
    /// The run that the typed flags give by themselves.
    pub typed: Run,
    /// Each recorded run, with the typed flags over its own. `typed` is among them if none is
    /// recorded, and always for the player's own input.
    pub runs: Vec<Run>,
    /// The part that `--part` names.
    pub part: Option<Part>,
    /// The words of the other flags that every puzzle has, such as `--time`.
    pub shared: Vec<String>,
    /// The name of each flag that the day has of its own, such as `--size`.
    pub flags: Vec<String>,
}

impl Plan {
    pub(super) fn to_json(&self) -> JsonValue {
        let part = self.part.map_or(JsonValue::Null, |part| part.key().to_owned().into());
        let fields = [
            ("input", self.input.display().to_string().into()),
            ("is_named", self.is_named.into()),
            ("typed", run_to_json(&self.typed)),
            ("runs", JsonValue::Array(self.runs.iter().map(run_to_json).collect())),
            ("part", part),
            ("shared", words_to_json(&self.shared)),
            ("flags", words_to_json(&self.flags)),
        ];
        JsonValue::Object(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    pub(super) fn from_json(json: &JsonValue) -> Option<Self> {
        let JsonValue::Object(fields) = json else { return None };
        let part = fields.get("part")?.get::<String>();
        Some(Self {
            input: fields.get("input")?.get::<String>()?.into(),
            is_named: *fields.get("is_named")?.get()?,
            typed: run_from_json(fields.get("typed")?)?,
            runs: list(fields.get("runs")?, run_from_json)?,
            part: part.and_then(|key| Part::BOTH.into_iter().find(|part| part.key() == key)),
            shared: words_from_json(fields.get("shared")?)?,
            flags: words_from_json(fields.get("flags")?)?,
        })
    }
}

/// A run is its flags, and then each of their synonyms.
fn run_to_json(run: &Run) -> JsonValue {
    let lists = [&run.flags].into_iter().chain(&run.synonyms);
    JsonValue::Array(lists.map(|words| words_to_json(words)).collect())
}

fn run_from_json(json: &JsonValue) -> Option<Run> {
    let mut lists = list(json, words_from_json)?.into_iter();
    Some(Run { flags: lists.next()?, synonyms: lists.collect() })
}

fn words_to_json(words: &[String]) -> JsonValue {
    JsonValue::Array(words.iter().cloned().map(JsonValue::String).collect())
}

fn words_from_json(json: &JsonValue) -> Option<Vec<String>> {
    list(json, |word| word.get().cloned())
}

fn list<T>(json: &JsonValue, item: fn(&JsonValue) -> Option<T>) -> Option<Vec<T>> {
    json.get::<Vec<_>>()?.iter().map(item).collect()
}
