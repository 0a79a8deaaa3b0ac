//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process;

use crate::terminal::Error;

/// How the name of a draft begins.
const DRAFT: &str = ".draft-";

/// Writes a file that must not exist yet, and any folders above it.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if path.symlink_metadata().is_ok() {
        return Err(unwritable(path, &ErrorKind::AlreadyExists.into()));
    }
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|cause| unwritable(path, &cause))?;
    replace(path, bytes)
}

/// Writes a file. If it exists, it keeps its permissions, and a link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    by_way_of_draft(path, bytes).map_err(|cause| unwritable(path, &cause))
}

/// Removes any drafts that a killed process left in the folder of `path`.
pub fn remove_drafts_beside(path: &Path) {
    let entries = path.parent().and_then(|folder| folder.read_dir().ok());
    for entry in entries.into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The error for a file that cannot be written.
pub fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}

/// Writes a draft beside `path` and renames it, so that a full disk leaves the old file as it was.
fn by_way_of_draft(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().map_or(path.is_symlink(), |old| !old.is_file()) {
        // A pipe, a device or a link to a file yet to be made is written to, not replaced.
        return fs::write(path, bytes);
    }
    // A link is followed, and a file that may not be written stays as it is.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if old.is_some() {
        File::options().write(true).open(&path)?;
    }
    let draft = path.with_file_name(format!("{DRAFT}{}", process::id()));
    let write = |mut file: File| {
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(bytes)?;
        file.sync_all()
    };
    File::create(&draft)
        .and_then(write)
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
