//! Reading a file or a stream, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::terminal::Error;

/// Reads the file at `path`. It is an error if the file is larger than `max_mib` MiB.
pub(crate) fn read_file(path: &Path, max_mib: u64) -> Result<Vec<u8>, Error> {
    let name = path.display().to_string();
    let metadata = path.metadata().map_err(|cause| unreadable(&name, &cause))?;
    if metadata.is_dir() {
        return Err(Error::new(format!("{name} is a folder")).help("name the input file in it"));
    }
    let file = File::open(path).map_err(|cause| unreadable(&name, &cause))?;
    read(&name, file, metadata.len(), max_mib)
}

/// Reads all of `source`. It is an error if there is more than `max_mib` MiB.
///
/// Error messages use `name` as the file name. `expected` is the number of bytes to allocate in
/// advance.
pub(crate) fn read(
    name: &str,
    source: impl Read,
    expected: u64,
    max_mib: u64,
) -> Result<Vec<u8>, Error> {
    let limit = max_mib << 20;
    let mut bytes = Vec::with_capacity(expected.min(limit) as usize);
    match source.take(limit + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > limit => {
            Err(Error::new(format!("{name} is too large: the limit is {max_mib} MiB")))
        }
        Ok(_) => Ok(bytes),
        Err(cause) => Err(unreadable(name, &cause)),
    }
}

pub(super) fn unreadable(name: &str, cause: &io::Error) -> Error {
    Error::new(format!("cannot read {name}: {cause}"))
}
