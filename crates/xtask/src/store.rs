//! Writing the player's files whole or not at all, and keeping what they wrote in them.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use puzzle_io::recorded::source::{Source, VERSION, read_text};
use puzzle_io::{Error, note};
use tempfile::{Builder, NamedTempFile};
use toml_edit::{ArrayOfTables, DocumentMut, Table};

/// A versioned TOML file, open for a change that leaves its comments and layout alone.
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
        replace(&self.path, self.document.to_string().as_bytes())
    }
}

/// Writes a file that must not exist yet.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    stage(path, bytes)
        .and_then(|file| Ok(file.persist_noclobber(path)?))
        .map(drop)
        .map_err(|cause| unwritable(path, &cause))
}

/// Writes a file. If it exists, it keeps its permissions, and a link to it stays a link.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let Ok(target) = path.canonicalize() else {
        return create(path, bytes);
    };
    let write = || -> io::Result<File> {
        let file = stage(&target, bytes)?;
        fs::set_permissions(&file, target.metadata()?.permissions())?;
        Ok(file.persist(&target)?)
    };
    write().map(drop).map_err(|cause| unwritable(path, &cause))
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Keeps out every other chore that writes or sends, until the file is dropped.
pub(crate) fn lock() -> Result<File, Error> {
    let path = Path::new(".aoc-lock");
    let take = || -> io::Result<File> {
        let file = File::create(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                note("waiting for another chore to finish");
                file.lock()?;
            }
            taken => taken?,
        }
        Ok(file)
    };
    take().map_err(|cause| unwritable(path, &cause))
}

pub(crate) fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}
