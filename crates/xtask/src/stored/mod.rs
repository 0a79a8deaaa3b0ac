//! The files that the chores keep for the player. A change leaves the rest of a file as it was.

pub(crate) mod answers;
pub(crate) mod guesses;

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use puzzle_io::tools::source::{MAX_BYTES, Source, VERSION, read_text};
use puzzle_io::tools::write;
use puzzle_io::{Error, note};
use toml_edit::{ArrayOfTables, DocumentMut, Table};

/// A TOML file, open for a change that leaves its comments and layout alone.
pub(crate) struct Stored {
    pub(crate) path: PathBuf,
    pub(crate) document: DocumentMut,
}

impl Stored {
    /// The file and what `parse` makes of it. One that does not exist starts with `comment`.
    pub(crate) fn open<Contents>(
        path: PathBuf,
        comment: &str,
        parse: fn(Source) -> Result<Contents, Error>,
    ) -> Result<(Self, Contents), Error> {
        let text = read_text(&path)?.unwrap_or_else(|| {
            format!("# {}\nversion = {VERSION}\n", puzzle_io::printable(comment))
        });
        let contents = parse(Source { path: &path, text: &text })?;
        let document: DocumentMut = text.parse()?;
        Ok((Self { path, document }, contents))
    }

    /// Adds `table` to the list `key`, in whichever of TOML's two forms the list is written.
    pub(crate) fn push(&mut self, key: &str, table: Table) {
        let list = &mut self.document[key];
        if let Some(inline) = list.as_array_mut() {
            inline.push(table.into_inline_table());
        } else if let Some(tables) = list.as_array_of_tables_mut() {
            tables.push(table);
        } else {
            *list = ArrayOfTables::from_iter([table]).into();
        }
    }

    pub(crate) fn save(&self) -> Result<(), Error> {
        let text = self.document.to_string();
        if text.len() > MAX_BYTES {
            let name = self.path.display();
            return Err(Error::new(format!(
                "{name} would grow too large to be read, so it was kept"
            )));
        }
        write::replace(&self.path, text.as_bytes())
    }
}

/// Keeps out every other chore that writes or sends, until the file is dropped.
pub(crate) fn lock() -> Result<File, Error> {
    let path = Path::new(".aoc-lock");
    let take = || -> io::Result<File> {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                note("waiting for another chore to finish");
                file.lock()?;
            }
            taken => taken?,
        }
        Ok(file)
    };
    take().map_err(|cause| write::unwritable(path, &cause))
}
