//! Files and folders that are made under a hidden name, and then renamed into place.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, TempDir, TempPath};

/// How the name of a draft begins. Git ignores one that a killed process leaves.
const PREFIX: &str = ".draft-";

/// A file beside `path` that holds `bytes`, with the permissions that any new file gets.
pub(super) fn file(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = Builder::new().prefix(PREFIX).make_in(folder, |at| File::create_new(at))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

/// Moves `draft` to `path`, in place of any file there.
///
/// On Windows, tempfile's `persist` fails while a virus scanner has that file open. This does not.
pub(super) fn rename(mut draft: TempPath, path: &Path) -> io::Result<()> {
    fs::rename(&draft, path)?;
    draft.disable_cleanup(true);
    Ok(())
}

pub(super) fn folder(parent: &Path) -> io::Result<TempDir> {
    Builder::new().prefix(PREFIX).tempdir_in(parent)
}

/// Whether `path` has the name of a draft.
pub fn is_draft(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
}
