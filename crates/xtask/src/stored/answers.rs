//! Changing the answers that are recorded beside an input.

use std::path::Path;

use puzzle_io::tools::files::{self, Run};
use puzzle_io::{Error, Part};
use toml_edit::{Array, Item, Table, Value, value};

use super::Stored;
use crate::binary::Binary;

/// An input's answer file, open for changes to the answers that one set of flags gives.
pub(crate) struct RecordedAnswers {
    pub(crate) file: Stored,
    /// Every run, as it was when the file was opened.
    pub(crate) runs: Vec<Run>,
    /// The places of the runs whose flags come to the same. There is at least one, which may be new.
    places: Vec<usize>,
}

impl RecordedAnswers {
    pub(crate) fn open(binary: &Binary, input: &Path, flags: &[String]) -> Result<Self, Error> {
        let comment = format!(
            "The answers to {}, which `just verify` and `cargo test` check.",
            input.file_name().unwrap_or_default().display()
        );
        let (mut file, runs) = Stored::open(files::answers_path(input), &comment, files::parse)?;
        let mut places = Vec::new();
        for (place, run) in runs.iter().enumerate() {
            if binary.is_same_run(&run.flags, flags)? {
                places.push(place);
            }
        }
        if places.is_empty() {
            let flags = value(Array::from_iter(flags));
            // A new day's file has a run with nothing in it, which is there to be filled.
            let is_blank = |run: &Run| run.flags.is_empty() && run.answers == [None, None];
            if let Some(place) = runs.iter().position(is_blank) {
                table(&mut file, place)["flags"] = flags;
                places.push(place);
            } else {
                places.push(runs.len());
                file.push("run", Table::from_iter([("flags", flags)]));
            }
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
            let slot = &mut table(&mut self.file, place)[part.key()];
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

/// The table of the run at `place`, which counts as [`files::parse`] does.
fn table(file: &mut Stored, place: usize) -> &mut Item {
    match place.checked_sub(usize::from(files::has_short_run(&file.document))) {
        Some(place) => &mut file.document["run"][place],
        None => file.document.as_item_mut(),
    }
}
