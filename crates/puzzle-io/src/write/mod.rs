//! Writing a file atomically: it is written completely or not at all.

mod draft;

use std::fs::{self, File};
use std::io;
use std::path::Path;

pub use tempfile::TempDir;
use tempfile::TempPath;

use crate::terminal::Error;
pub use draft::is_draft;

/// Writes a file that must not exist yet, and creates any missing parent folders.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let draft = draft::file(path, bytes)?;
        // Some file systems have no hard links, and no way to rename without replacing. So an empty
        // file reserves the name first. That file is deleted if the draft cannot replace it.
        File::create_new(path)?;
        let claim = TempPath::try_from_path(path)?;
        draft::rename(draft, path)?;
        claim.keep()?;
        Ok(())
    };
    write().map_err(|cause| unwritable(path, &cause))
}

/// Writes a file, replacing any old content. An existing file keeps its permissions. If `path` is a
/// symbolic link, the link's target is written.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        if path.symlink_metadata().is_err() {
            return draft::rename(draft::file(path, bytes)?, path);
        }
        if !path.is_file() {
            // Write directly to a pipe, a device or a link whose target does not exist yet.
            return fs::write(path, bytes);
        }
        let path = path.canonicalize()?;
        // Opening the file for writing fails if it is read-only, so such a file is not replaced.
        let permissions = File::options().write(true).open(&path)?.metadata()?.permissions();
        let draft = draft::file(&path, bytes)?;
        fs::set_permissions(&draft, permissions)?;
        draft::rename(draft, &path)
    };
    write().map_err(|cause| unwritable(path, &cause))
}

/// Creates a temporary folder in `parent`. It is deleted, with its contents, when it is dropped.
pub fn draft_folder(parent: &Path) -> Result<TempDir, Error> {
    draft::folder(parent).map_err(|cause| unwritable(parent, &cause))
}

/// The error for a file that cannot be written.
pub fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_created_only_where_there_is_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/a.txt");
        create(&path, b"first").unwrap();
        assert!(create(&path, b"second").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(folder.path().join("new").read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_file_is_replaced_while_another_program_reads_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        create(&path, b"first").unwrap();
        let _scanner = File::open(&path).unwrap();
        replace(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
