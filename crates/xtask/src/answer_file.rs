//! Changing the answers that are recorded beside an input.

use std::path::Path;

use puzzle_io::Error;
use puzzle_io::recorded::files::{self, Run};
use toml_edit::{Array, Table, Value, value};

use crate::store::Stored;

/// An input's answer file, open for changes to the answers that one set of flags gives.
pub(crate) struct RecordedAnswers {
    pub(crate) file: Stored,
    /// Every run, as it was when the file was opened.
    pub(crate) runs: Vec<Run>,
    /// The places of the runs with those flags. There is at least one, which may be new.
    places: Vec<usize>,
}

impl RecordedAnswers {
    pub(crate) fn open(input: &Path, flags: &[String]) -> Result<Self, Error> {
        let comment = format!(
            "The answers to {}, which `just verify` and `cargo test` check.",
            input.file_name().unwrap_or_default().display()
        );
        let (mut file, runs) = Stored::open(files::answers_path(input), &comment, files::parse)?;
        let mut places: Vec<usize> =
            (0..runs.len()).filter(|&place| words(&runs[place].flags).eq(words(flags))).collect();
        if places.is_empty() {
            let flags = value(Array::from_iter(flags));
            // A new day's file has a run with nothing in it, which is there to be filled.
            let is_blank = |run: &Run| run.flags.is_empty() && run.answers() == [None, None];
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
    pub(crate) fn get(&self, part: u8) -> impl Iterator<Item = &str> {
        self.places.iter().filter_map(move |&place| self.old(place, part))
    }

    /// Sets the answer to `part`, and gives the one that it replaces, if that differs.
    pub(crate) fn set(&mut self, part: u8, answer: &str) -> Option<String> {
        for &place in &self.places {
            // An equal answer stays as the player wrote it, whether as `22` or as `'22'`.
            if self.old(place, part) == Some(answer) {
                continue;
            }
            let slot = &mut self.file.document["run"][place][format!("part{part}")];
            let mut new = Value::from(answer);
            if let Some(old) = slot.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *slot = new.into();
        }
        self.get(part).find(|&old| old != answer).map(str::to_owned)
    }

    fn old(&self, place: usize, part: u8) -> Option<&str> {
        self.runs.get(place)?.answers()[usize::from(part - 1)]
    }
}

/// The words of `flags`, which are the same for `--size=7` and `--size 7`.
fn words(flags: &[String]) -> impl Iterator<Item = &str> {
    flags.iter().flat_map(|flag| flag.split('='))
}
