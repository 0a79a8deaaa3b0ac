//! Saving a picture without overwriting the user's other files.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::terminal::Error;
use crate::write;

/// Writes `svg` to `path`. It is an error if `path` holds something other than an SVG picture,
/// because that file may be the user's input.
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
    write::replace(path, svg.as_bytes())
}

/// Whether `path` is a non-empty file that does not start and end like an SVG picture.
fn holds_something_else(path: &Path) -> bool {
    /// The number of bytes to read at each end of the file.
    const END: u64 = 256;
    let is_svg = |length: u64| -> io::Result<bool> {
        let mut file = File::open(path)?;
        let mut head = Vec::new();
        let mut tail = Vec::new();
        file.by_ref().take(END).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(length.saturating_sub(END)))?;
        file.read_to_end(&mut tail)?;
        let opens = [&b"<svg"[..], b"<?xml"].iter().any(|start| head.starts_with(start));
        Ok(opens && tail.trim_ascii_end().ends_with(b"</svg>"))
    };
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0 && !is_svg(file.len()).unwrap_or(false))
}
