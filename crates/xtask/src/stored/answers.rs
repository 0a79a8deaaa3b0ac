//! Changing the answers that are recorded beside an input.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::tools::files::{self, Run};
use puzzle_io::{Error, Part};
use toml_edit::{Array, Table, Value, value};

use super::Stored;
use crate::flags::settings;

/// An input's answer file, open for changes to the answers that one set of flags gives.
pub(crate) struct RecordedAnswers {
    pub(crate) file: Stored,
    /// Every run, as it was when the file was opened.
    pub(crate) runs: Vec<Run>,
    /// The places of the runs whose flags come to the same. There is at least one, which may be new.
    places: Vec<usize>,
}

impl RecordedAnswers {
    pub(crate) fn open(binary: &Path, input: &Path, flags: &[String]) -> Result<Self, Error> {
        let comment = format!(
            "The answers to {}, which `just verify` and `cargo test` check.",
            input.file_name().unwrap_or_default().display()
        );
        let (mut file, runs) = Stored::open(files::answers_path(input), &comment, files::parse)?;
        let wanted = settings(binary, input, flags);
        let is_same = |run: &Run| settings(binary, input, &run.flags) == wanted;
        let mut places = runs.iter().positions(is_same).collect_vec();
        if places.is_empty() {
            let flags = value(Array::from_iter(flags));
            // A new day's file has a run with nothing in it, which is there to be filled.
            let is_blank = |run: &Run| run.flags.is_empty() && run.answers == [None, None];
            let blank = runs.iter().position(is_blank);
            match blank {
                Some(place) => file.document["run"][place]["flags"] = flags,
                None => file.push("run", Table::from_iter([("flags", flags)])),
            }
            places.push(blank.unwrap_or(runs.len()));
        }
        Ok(Self { file, runs, places })
    }

    /// The answers to `part` that were there when the file was opened.
    pub(crate) fn get(&self, part: Part) -> impl Iterator<Item = &str> {
        self.places.iter().filter_map(move |&place| self.old(place, part))
    }

    /// Sets the answer to `part`, and gives the one that it replaces, if that differs.
    pub(crate) fn set(&mut self, part: Part, answer: &str) -> Option<String> {
        for &place in &self.places {
            // An equal answer stays as the player wrote it, whether as `22` or as `'22'`.
            if self.old(place, part) == Some(answer) {
                continue;
            }
            let slot = &mut self.file.document["run"][place][part.key()];
            let mut new = Value::from(answer);
            if let Some(old) = slot.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *slot = new.into();
        }
        self.get(part).find(|&old| old != answer).map(str::to_owned)
    }

    fn old(&self, place: usize, part: Part) -> Option<&str> {
        self.runs.get(place)?.answers[part].as_deref()
    }
}
