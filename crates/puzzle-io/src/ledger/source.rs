//! Reading the small TOML files beside an input: the answer file and the guess file.

use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, Item, Table, TableLike};

use crate::input::{Decoded, read_file};
use crate::terminal::Error;

/// The version of the file format. A file with no `version` key is read as this version.
pub const VERSION: i64 = 1;
const MAX_MIB: u64 = 4;
/// The size of the largest file that is read.
pub const MAX_BYTES: usize = (MAX_MIB as usize) << 20;

/// The text of a small file, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Error> {
    decoded(path)?.map(Decoded::whole).transpose()
}

fn decoded(path: &Path) -> Result<Option<Decoded>, Error> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    Decoded::new(&path.display().to_string(), &read_file(path, MAX_MIB)?).map(Some)
}

/// A TOML file. Its comments may hold bytes that are not UTF-8.
pub(super) struct Source {
    path: PathBuf,
    decoded: Decoded,
}

impl Source {
    pub(super) fn read(path: PathBuf) -> Result<Option<Self>, Error> {
        Ok(decoded(&path)?.map(|decoded| Self { path, decoded }))
    }

    /// The value of `item`, if it is a string.
    pub(super) fn string<'a>(&self, item: &'a Item) -> Result<Option<&'a str>, Error> {
        match item.as_str() {
            Some(text) if text.contains('�') && self.decoded.damage.is_some() => {
                Err(self.error(item.span(), "this is not UTF-8").help("save the file as UTF-8"))
            }
            text => Ok(text),
        }
    }

    /// Calls `parse` on each `[[key]]` table in `top`, and collects the results.
    pub(super) fn tables<T>(
        &self,
        top: &Table,
        key: &str,
        parse: fn(&Self, &dyn TableLike) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let Some(list) = top.get(key) else {
            return Ok(Vec::new());
        };
        let wrong = || self.error(list.span(), &format!("expected `[[{key}]]` tables"));
        if !list.is_array_of_tables() && !list.is_array() {
            return Err(wrong());
        }
        (0..)
            .map_while(|index: usize| list.get(index))
            .map(|table| parse(self, table.as_table_like().ok_or_else(wrong)?))
            .collect()
    }

    /// Returns an error if `table` has a key that is not in `known`, such as a misspelled key.
    pub(super) fn only_keys(&self, table: &dyn TableLike, known: &[&str]) -> Result<(), Error> {
        let Some((key, _)) = table.iter().find(|(key, _)| !known.contains(key)) else {
            return Ok(());
        };
        let message = format!("unknown field `{key}`, expected one of `{}`", known.join("`, `"));
        Err(self.error(table.key(key).and_then(|key| key.span()), &message))
    }

    /// Parses the file, and checks its version. The version is checked before the keys, because a
    /// later version may have other keys.
    pub(super) fn document(&self) -> Result<Document<&str>, Error> {
        let document = Document::parse(&*self.decoded.text).map_err(|fault| {
            let error = self.error(fault.span(), fault.message());
            if fault.message().contains("overflow") {
                return error.help("put a number of this size in quotes");
            }
            error
        })?;
        let name = self.path.display();
        let Some(version) = document.get("version") else {
            return Ok(document);
        };
        match version.as_integer() {
            Some(VERSION) => Ok(document),
            Some(other) => Err(Error::new(format!(
                "{name} has format version {other}, but this release reads only version {VERSION}"
            ))),
            None => Err(self.error(version.span(), "expected a whole number")),
        }
    }

    /// An error that points at the bytes `span` of the file.
    pub(super) fn error(&self, span: Option<Range<usize>>, message: &str) -> Error {
        let name = self.path.display().to_string();
        Error::new(message).at(&name, &self.decoded.text, span.unwrap_or(0..0))
    }
}
