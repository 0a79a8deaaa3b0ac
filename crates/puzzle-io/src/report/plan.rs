//! What a player's arguments mean. Only the day can work this out, because it defines the flags.

use std::path::PathBuf;

use tinyjson::JsonValue;

use crate::answer::Part;
use crate::ledger::Run;

/// A player's arguments as the day understands them: which input to solve, and with which sets of
/// flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The file that the arguments name, or else the default input.
    pub input: PathBuf,
    /// Whether the arguments name the file.
    pub is_named: bool,
    /// The run that has only the typed flags.
    pub typed: Run,
    /// The runs to solve: each run in the answer file, with the typed flags overriding its saved
    /// flags. `typed` is included if the answer file has no runs, or if the input is the player's
    /// own.
    pub runs: Vec<Run>,
    /// The part that `--part` names.
    pub part: Option<Part>,
    /// The arguments for the other flags that every puzzle shares, such as `--time`.
    pub shared: Vec<String>,
    /// The names of all of the day's own flags, such as `--size`.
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

/// Writes a run as an array of lists of flags: its own list first, and then its synonyms.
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
