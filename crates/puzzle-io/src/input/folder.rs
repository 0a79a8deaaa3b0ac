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

/// Every input in `folder`, in order, including any that is missing but has an answer file.
pub fn inputs(folder: &Path) -> Result<BTreeSet<PathBuf>, Error> {
    let paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map_ok(|entry| entry.path()).collect())
        .map_err(|cause| unreadable(&folder.display().to_string(), &cause))?;
    let input = |path: &PathBuf| {
        let name = path.file_name()?.to_string_lossy();
        match name.strip_suffix(".answers.toml") {
            // Editors and file managers leave such files about.
            _ if name.starts_with('.') => None,
            Some(stem) => Some(path.with_file_name(format!("{stem}.txt"))),
            None => name.ends_with(".txt").then(|| path.clone()),
        }
    };
    Ok(paths.iter().filter_map(input).collect())
}

/// The input called `name` beside `default`, or else `default`. It must exist.
pub fn find_input(default: &Path, name: Option<&str>) -> Result<PathBuf, Error> {
    let folder = default.parent().unwrap_or(default);
    let mut input = default.to_owned();
    if let Some(name) = name {
        // A shell that completes the name puts the folder before it.
        let bare = Path::new(name).strip_prefix(folder).unwrap_or(name.as_ref());
        input = folder.join(bare);
        if bare.file_name() != Some(bare.as_os_str()) || !name.ends_with(".txt") {
            let error = Error::new(format!("{} is not the name of an input", excerpt(name)));
            return Err(with_nearest(error, folder, bare)
                .help(format!("give the bare name of a .txt file in {}", folder.display()))
                .help("to solve a file that is elsewhere: cargo run -p PUZZLE -- PATH"));
        }
    }
    if input.exists() {
        return Ok(input);
    }
    let error = Error::new(format!("cannot find {}", input.display()));
    if name.is_some() && input != default {
        return Err(with_nearest(error, folder, &input));
    }
    Err(error
        .help("save it there; `just fetch PUZZLE` downloads a day's input.txt")
        .help("or name another file in that folder, such as example.txt"))
}

/// `error`, with the input in `folder` whose name is nearest to that of `typed`, if one is near.
fn with_nearest(error: Error, folder: &Path, typed: &Path) -> Error {
    /// The least likeness, from 0 to 1, of a name that was probably meant. It is clap's for flags.
    const NEAR: f64 = 0.7;
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let likeness = |input: &Path| strsim::jaro(&stem(input), &stem(typed));
    let inputs = inputs(folder).unwrap_or_default().into_iter();
    let near = inputs.filter(|input| input.exists() && likeness(input) > NEAR);
    match near.max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
        Some(nearest) => error
            .help(format!("the nearest is {}", nearest.file_name().unwrap_or_default().display())),
        None => error,
    }
}
