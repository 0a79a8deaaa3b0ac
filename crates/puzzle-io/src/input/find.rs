//! Finding the file that a player means.

use std::env;
use std::path::{Path, PathBuf};

use super::folder::did_you_mean;
use crate::terminal::{Error, note};

/// Returns `path` if it exists. Otherwise, a file name without a folder is looked up in
/// `inputs/<puzzle>/`.
pub(crate) fn find(puzzle: &str, path: &Path) -> Result<PathBuf, Error> {
    let is_bare = path.file_name() == Some(path.as_os_str());
    // Any error other than "not found" is reported later, when the file is opened.
    if !matches!(path.try_exists(), Ok(false)) {
        Ok(path.to_owned())
    } else if is_bare {
        in_inputs(puzzle, path)
    } else {
        Err(missing(puzzle, path))
    }
}

/// Finds the file `name` in `inputs/<puzzle>/`, and prints a note with its path.
pub(crate) fn in_inputs(puzzle: &str, name: &Path) -> Result<PathBuf, Error> {
    let found = inputs_folder(puzzle).map(|folder| folder.join(name));
    let path = found.filter(|path| path.exists()).ok_or_else(|| missing(puzzle, name))?;
    note(format_args!("reading {}", path.display()));
    Ok(path)
}

/// The nearest `inputs/<puzzle>` at or above the current folder, as a relative path.
pub(crate) fn inputs_folder(puzzle: &str) -> Option<PathBuf> {
    let depth = env::current_dir().ok()?.ancestors().count();
    (0..depth)
        .map(|up| (0..up).map(|_| "..").chain(["inputs", puzzle]).collect())
        .find(|folder: &PathBuf| folder.is_dir())
}

fn missing(puzzle: &str, path: &Path) -> Error {
    let error = Error::new(format!("cannot find {}", path.display()));
    let name = Path::new(path.file_name().unwrap_or("input.txt".as_ref()));
    let folder = inputs_folder(puzzle);
    // The name `input.txt` is not a typing mistake, so a similar name such as `input2.txt` is not
    // suggested.
    if name != "input.txt" {
        let beside = Path::new(".").join(path.parent().unwrap_or(path));
        let also = folder.as_deref().filter(|_| name == path);
        if let Some(question) = did_you_mean(name, [&*beside].into_iter().chain(also)) {
            return error.help(question);
        }
    }
    let Some(folder) = folder else {
        return error.help(format!(
            "save your puzzle input as {}, or give its path, or `-` for standard input",
            path.display()
        ));
    };
    let place = if name == path { folder.join(name) } else { path.to_owned() };
    let error = error.help(format!("save your puzzle input as {}", place.display()));
    let has_text = |name: &&str| folder.join(name).metadata().is_ok_and(|file| file.len() > 0);
    match ["generated.txt", "example.txt"].into_iter().find(has_text) {
        Some(shipped) => error.help(format!("or try this now: cargo run -p {puzzle} -- {shipped}")),
        None => error,
    }
}
