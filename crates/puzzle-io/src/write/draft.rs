//! Drafts: files and folders that are made under a hidden name, and then renamed into place.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, TempDir, TempPath};

/// The start of every draft's name. Git ignores these names, in case a killed process leaves a
/// draft behind.
const PREFIX: &str = ".draft-";

/// Writes `bytes` to a draft file beside `path`. The draft has the permissions of any new file.
pub(super) fn file(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = Builder::new().prefix(PREFIX).make_in(folder, |at| File::create_new(at))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

/// Moves `draft` to `path`, replacing any file there.
///
/// This uses `fs::rename`, because on Windows tempfile's `persist` fails while a virus scanner has
/// the old file open.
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
