//! Saving a picture so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process;

use crate::error::Error;

/// Writes `svg` to `path`, but never over a file that is not a picture: that may be the input.
pub(super) fn save(path: &Path, svg: &str) -> Result<(), Error> {
    let name = path.display();
    if path == "-" {
        return Err(Error::new("--svg needs a file name: standard output is for the answers"));
    }
    if holds_something_else(path) {
        return Err(Error::new(format!(
            "will not overwrite {name}: it is not an SVG picture, and may be your input"
        ))
        .help("give --svg another file name"));
    }
    write_whole(path, svg).map_err(|cause| Error::new(format!("cannot write {name}: {cause}")))
}

/// Writes a draft beside `path` and renames it, so that a full disk leaves the old file as it was.
fn write_whole(path: &Path, contents: &str) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().map_or(path.is_symlink(), |old| !old.is_file()) {
        // A pipe, a device or a link to a file yet to be made is written to, not replaced.
        return fs::write(path, contents);
    }
    // A link is followed, and a file that may not be written stays as it is.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if old.is_some() {
        File::options().write(true).open(&path)?;
    }
    let draft = path.with_file_name(format!(".draft-{}.svg", process::id()));
    fs::write(&draft, contents)
        .and_then(|()| old.map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions())))
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Whether `path` is a file with contents that do not open and close as an SVG picture does.
fn holds_something_else(path: &Path) -> bool {
    /// The bytes that are read at each end.
    const END: u64 = 256;
    let is_svg = |length: u64| -> io::Result<bool> {
        let (mut file, mut head, mut tail) = (File::open(path)?, Vec::new(), Vec::new());
        file.by_ref().take(END).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(length.saturating_sub(END)))?;
        file.read_to_end(&mut tail)?;
        let opens = [&b"<svg"[..], b"<?xml"].iter().any(|start| head.starts_with(start));
        Ok(opens && tail.trim_ascii_end().ends_with(b"</svg>"))
    };
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0 && !is_svg(file.len()).unwrap_or(false))
}
