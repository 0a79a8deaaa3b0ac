//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub use tempfile::TempDir;
use tempfile::{Builder, NamedTempFile};

use crate::terminal::Error;

/// How the name of a draft begins. Git ignores one that a killed process leaves.
const DRAFT: &str = ".draft-";

/// Writes a file that must not exist yet, and any folders above it.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<File> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        Ok(draft_of(path, bytes)?.persist_noclobber(path)?)
    };
    write().map(drop).map_err(|cause| unwritable(path, &cause))
}

/// Writes a file. If it exists, it keeps its permissions, and a link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        if path.symlink_metadata().is_err() {
            return Ok(draft_of(path, bytes)?.into_temp_path().persist(path)?);
        }
        if !path.is_file() {
            // A pipe, a device or a link to a file yet to be made is written to, not replaced.
            return fs::write(path, bytes);
        }
        let path = path.canonicalize()?;
        // A file that may not be written stays as it is.
        let permissions = File::options().write(true).open(&path)?.metadata()?.permissions();
        let draft = draft_of(&path, bytes)?;
        draft.as_file().set_permissions(permissions)?;
        Ok(draft.into_temp_path().persist(path)?)
    };
    write().map_err(|cause| unwritable(path, &cause))
}

/// A new folder in `parent`, which is removed, with all that is left in it, when it is dropped.
pub fn draft_folder(parent: &Path) -> Result<TempDir, Error> {
    Builder::new().prefix(DRAFT).tempdir_in(parent).map_err(|cause| unwritable(parent, &cause))
}

/// The error for a file that cannot be written.
pub fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}

/// A file beside `path` that holds `bytes`, with the permissions that any new file gets.
fn draft_of(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = Builder::new().prefix(DRAFT).make_in(folder, |at| File::create_new(at))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
