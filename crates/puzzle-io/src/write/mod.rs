//! Writing a file whole or not at all.

mod draft;

use std::fs::{self, File};
use std::io;
use std::path::Path;

pub use tempfile::TempDir;
use tempfile::TempPath;

use crate::terminal::Error;
pub use draft::is_draft;

/// Writes a file that must not exist yet, and any folders above it.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let draft = draft::file(path, bytes)?;
        // Some disks have neither hard links nor a rename that refuses to replace. So an empty file
        // claims the name, and is given up again if the draft cannot take its place.
        File::create_new(path)?;
        let claim = TempPath::try_from_path(path)?;
        draft::rename(draft, path)?;
        claim.keep()?;
        Ok(())
    };
    write().map_err(|cause| unwritable(path, &cause))
}

/// Writes a file. If it exists, it keeps its permissions, and a link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        if path.symlink_metadata().is_err() {
            return draft::rename(draft::file(path, bytes)?, path);
        }
        if !path.is_file() {
            // A pipe, a device or a link to a file yet to be made is written to, not replaced.
            return fs::write(path, bytes);
        }
        let path = path.canonicalize()?;
        // A file that may not be written stays as it is.
        let permissions = File::options().write(true).open(&path)?.metadata()?.permissions();
        let draft = draft::file(&path, bytes)?;
        fs::set_permissions(&draft, permissions)?;
        draft::rename(draft, &path)
    };
    write().map_err(|cause| unwritable(path, &cause))
}

/// A new folder in `parent`, which is removed, with all that is left in it, when it is dropped.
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
