//! A puzzle's folder of inputs.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::read::unreadable;
use crate::terminal::{Error, excerpt};

/// Whether `input` is one of the player's own, rather than an example.
pub fn is_players_own(input: &Path) -> bool {
    input.file_name().is_some_and(|name| name.to_string_lossy().starts_with("input"))
}

/// Every input in `folder`, sorted by name. An input that is missing is included if it has an
/// answer file.
pub fn inputs(folder: &Path) -> Result<BTreeSet<PathBuf>, Error> {
    let paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map_ok(|entry| entry.path()).collect())
        .map_err(|cause| unreadable(&folder.display().to_string(), &cause))?;
    let input = |path: &PathBuf| {
        let name = path.file_name()?.to_string_lossy();
        match name.strip_suffix(".answers.toml") {
            // Editors and file managers leave hidden files behind.
            _ if name.starts_with('.') => None,
            Some(stem) => Some(path.with_file_name(format!("{stem}.txt"))),
            None => name.ends_with(".txt").then(|| path.clone()),
        }
    };
    Ok(paths.iter().filter_map(input).collect())
}

/// Finds the input called `name` in the same folder as `default`. With no `name`, it finds
/// `default`. It is an error if the input does not exist.
pub fn find_input(default: &Path, name: Option<&str>) -> Result<PathBuf, Error> {
    let folder = default.parent().unwrap_or(default);
    let Some(name) = name else { return existing(default.to_owned()) };
    // Tab completion in a shell puts the folder before the name.
    let bare = Path::new(name).strip_prefix(folder).unwrap_or(name.as_ref());
    let input = folder.join(bare);
    let suggest = |error: Error| did_you_mean(bare, [folder]).into_iter().fold(error, Error::help);
    if bare.file_name() != Some(bare.as_os_str()) || !name.ends_with(".txt") {
        let puzzle = folder.file_name().unwrap_or_default().display();
        return Err(suggest(Error::new(format!("{} is not the name of an input", excerpt(name))))
            .help(format!("give the name of a .txt file in {}", folder.display()))
            .help(format!("to solve a file that is elsewhere: cargo run -p {puzzle} -- PATH")));
    }
    if input == default || input.exists() {
        return existing(input);
    }
    Err(suggest(Error::new(format!("cannot find {}", input.display()))))
}

/// Returns `input` if it exists, or else an error that says how to get it.
fn existing(input: PathBuf) -> Result<PathBuf, Error> {
    if input.exists() {
        return Ok(input);
    }
    let puzzle = input.parent().and_then(Path::file_name).unwrap_or_default().display();
    let error = Error::new(format!("cannot find {}", input.display()));
    Err(if is_players_own(&input) {
        error.help(format!("paste your input into that file, or download it: just fetch {puzzle}"))
    } else {
        error.help(format!("paste an example into that file, or download it: just start {puzzle}"))
    })
}

/// Returns a "did you mean" question about the input in `folders` whose name is closest to `typed`,
/// or `None` if no name is close enough.
pub(super) fn did_you_mean<'a>(
    typed: &Path,
    folders: impl IntoIterator<Item = &'a Path>,
) -> Option<String> {
    /// A name is suggested if its similarity, from 0 to 1, is above this value. clap uses the same
    /// value for flags.
    const NEAR: f64 = 0.7;
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let likeness = |input: &Path| strsim::jaro(&stem(input), &stem(typed));
    let inputs = folders.into_iter().flat_map(inputs).flatten();
    let near = inputs.filter(|input| input.exists() && likeness(input) > NEAR);
    let nearest = near.max_by(|one, other| likeness(one).total_cmp(&likeness(other)))?;
    Some(format!("did you mean {}?", nearest.file_name()?.display()))
}
