//! The small TOML files that a player keeps.

use std::ops::Range;
use std::path::Path;

use toml_edit::{Document, Table, TableLike};

use crate::input::{decode, read_file};
use crate::terminal::Error;

/// The version that is written, and the only one so far. A file that names none is of this one.
pub const VERSION: i64 = 1;
const MAX_MIB: u64 = 4;
/// The size of the largest such file that is read.
pub const MAX_BYTES: usize = (MAX_MIB as usize) << 20;

/// The text of a TOML file, with the path that errors give.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// Where the file is.
    pub path: &'a Path,
    /// What it holds.
    pub text: &'a str,
}

/// The text of a small file, however it was saved, or `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Error> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    let damaged = || format!("{} is a binary file, or damaged text", path.display());
    let text = decode(&read_file(path, MAX_MIB)?).ok_or_else(|| Error::new(damaged()))?;
    Ok(Some(text))
}

impl Source<'_> {
    /// What `parse` makes of each `[[key]]` table in `top`.
    pub fn tables<T>(
        self,
        top: &Table,
        key: &str,
        parse: fn(Source, &dyn TableLike) -> Result<T, Error>,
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

    /// An error if `table` has a key that is not `known`, as it would after a slip in typing one.
    pub fn only_keys(self, table: &dyn TableLike, known: &[&str]) -> Result<(), Error> {
        let Some((key, _)) = table.iter().find(|(key, _)| !known.contains(key)) else {
            return Ok(());
        };
        let message = format!("unknown field `{key}`, expected one of `{}`", known.join("`, `"));
        Err(self.error(table.key(key).and_then(|key| key.span()), &message))
    }

    /// The file parsed, if it is of the known version. A later one may well have other keys.
    pub fn document(self) -> Result<Document<String>, Error> {
        let document = Document::parse(self.text.to_owned()).map_err(|fault| {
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
                "{name} is of version {other}, and this release reads version {VERSION}"
            ))),
            None => Err(self.error(version.span(), "expected a whole number")),
        }
    }

    /// An error that points at the bytes `span` of the file.
    pub fn error(self, span: Option<Range<usize>>, message: &str) -> Error {
        let name = self.path.display().to_string();
        Error::new(message).at(&name, self.text, span.unwrap_or(0..0))
    }
}
