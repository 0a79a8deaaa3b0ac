//! Editing a TOML file without changing its comments or its layout.

use std::path::PathBuf;

use puzzle_io::ledger::{MAX_BYTES, VERSION, has_short_run, read_text};
use puzzle_io::{Error, printable, write};
use toml_edit::{ArrayOfTables, Decor, DocumentMut, Item, Table, Value};

/// A TOML file that is open for editing. Its comments and layout are preserved.
#[derive(Clone)]
pub(super) struct Stored {
    path: PathBuf,
    document: DocumentMut,
}

impl Stored {
    /// Opens the file at `path`. If it does not exist, a new document starts with `comment`. It is
    /// an error if the file has bytes that are not UTF-8, because writing it back would lose them.
    pub(super) fn open(path: PathBuf, comment: &str) -> Result<Self, Error> {
        let new = || format!("# {}\nversion = {VERSION}\n", printable(comment));
        Ok(Self { document: read_text(&path)?.unwrap_or_else(new).parse()?, path })
    }

    /// The table of the run whose index in the ledger's runs is `place`.
    pub(super) fn run(&mut self, place: usize) -> &mut Item {
        match self.place_in_list(place) {
            Some(place) => &mut self.document["run"][place],
            None => self.document.as_item_mut(),
        }
    }

    /// Removes `keys` from the run at `place`, and then the run itself if that leaves it empty.
    pub(super) fn remove(&mut self, place: usize, keys: &[&str]) {
        let in_list = self.place_in_list(place);
        let Some(run) = self.run(place).as_table_like_mut() else { return };
        let mut removed = Vec::new();
        for key in keys {
            removed.extend(run.key(key).map(|key| key.leaf_decor().clone()));
            run.remove(key);
        }
        if let Some(place) = in_list.filter(|_| run.is_empty()) {
            match &mut self.document["run"] {
                Item::ArrayOfTables(tables) => {
                    removed.insert(0, tables.remove(place).decor().clone())
                }
                Item::Value(Value::Array(inline)) => drop(inline.remove(place)),
                _ => {}
            }
        }
        self.keep_comments(&removed);
    }

    /// Moves the comments that were above the `removed` items to the end of the file.
    fn keep_comments(&mut self, removed: &[Decor]) {
        let above = removed.iter().filter_map(|decor| decor.prefix()?.as_str());
        let comments: String = above.filter(|text| text.contains('#')).collect();
        let end = self.document.trailing().as_str().unwrap_or_default();
        self.document.set_trailing(format!("{comments}{end}"));
    }

    /// Converts an index in the ledger's runs to an index in the file's `run` list. Returns `None`
    /// for the run whose keys are at the top level of the file.
    fn place_in_list(&self, place: usize) -> Option<usize> {
        place.checked_sub(usize::from(has_short_run(&self.document)))
    }

    /// Appends `table` to the list `key`, which may be an inline array or a series of `[[key]]`
    /// tables.
    pub(super) fn push(&mut self, key: &str, table: Table) {
        let list = &mut self.document[key];
        if let Some(inline) = list.as_array_mut() {
            inline.push(table.into_inline_table());
        } else if let Some(tables) = list.as_array_of_tables_mut() {
            tables.push(table);
        } else {
            *list = ArrayOfTables::from_iter([table]).into();
        }
    }

    pub(super) fn save(&self) -> Result<(), Error> {
        let text = self.document.to_string();
        if text.len() > MAX_BYTES {
            let name = self.path.display();
            return Err(Error::new(format!(
                "{name} would grow too large to be read, so it was not changed"
            )));
        }
        write::replace(&self.path, text.as_bytes())
    }
}
