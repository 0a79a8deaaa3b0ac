//! Where the puzzles and their inputs are.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use puzzle_io::{Error, excerpt};

use crate::day::Day;

/// The name of the player's own input.
pub(crate) const INPUT: &str = "input.txt";
const MAKE_ONE: &str = "`just new YEAR DAY` makes a day";

/// Moves to the top of the workspace, which every path in this crate starts from.
pub(crate) fn enter() -> Result<(), Error> {
    let here = env::current_dir()?;
    let top = here
        .ancestors()
        .find(|folder| folder.join("crates/xtask").is_dir())
        .ok_or_else(|| Error::new("this must be run inside the workspace"))?;
    Ok(env::set_current_dir(top)?)
}

/// Where the inputs of `puzzle` are kept.
pub(crate) fn inputs_folder(puzzle: &str) -> PathBuf {
    Path::new("inputs").join(puzzle)
}

/// The name of every puzzle's crate, in order.
pub(crate) fn puzzles() -> Result<Vec<String>, Error> {
    let is_puzzle = |name: &String| {
        let has = |file: &str| Path::new("crates").join(name).join(file).is_file();
        has("tests/answers.rs") || has("Cargo.toml") && inputs_folder(name).is_dir()
    };
    Ok(subfolders("crates")?.into_iter().filter(is_puzzle).collect())
}

/// The puzzle called `word` or, if that is a year, the days that there are of it.
pub(crate) fn puzzle_or_year(word: &str) -> Result<Vec<String>, Error> {
    let Ok(year) = word.parse::<u32>() else {
        return find_crate(word).map(|_| vec![word.to_owned()]);
    };
    let mut days = puzzles()?;
    days.retain(|name| name.parse::<Day>().is_ok_and(|day| day.year == year && day == day.meant()));
    if days.is_empty() {
        return Err(Error::new(format!("there is no day of {year} here")).help(MAKE_ONE));
    }
    Ok(days)
}

/// The puzzle whose source was saved last.
pub(crate) fn edited_last() -> Result<String, Error> {
    let edited = |name: &String| last_change(&Path::new("crates").join(name).join("src"));
    let last = puzzles()?.into_iter().max_by_key(edited);
    last.ok_or_else(|| Error::new("there is no puzzle here").help(MAKE_ONE))
}

fn last_change(path: &Path) -> Option<SystemTime> {
    match path.read_dir() {
        Ok(entries) => entries.flatten().filter_map(|entry| last_change(&entry.path())).max(),
        Err(_) if path.extension()? == "rs" => path.metadata().ok()?.modified().ok(),
        Err(_) => None,
    }
}

/// The folder of the crate `puzzle`, or an error that lists the puzzles.
pub(crate) fn find_crate(puzzle: &str) -> Result<PathBuf, Error> {
    let puzzles = puzzles()?;
    if puzzles.iter().any(|name| name == puzzle) {
        return Ok(Path::new("crates").join(puzzle));
    }
    Err(Error::new(format!("there is no puzzle called {}", excerpt(puzzle)))
        .help(format!("the puzzles are {}", puzzles.join(", ")))
        .help(MAKE_ONE))
}

/// The names of the folders in `folder`, in order.
pub(crate) fn subfolders(folder: &str) -> Result<Vec<String>, Error> {
    let entries: Vec<fs::DirEntry> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .map_err(|cause| Error::new(format!("cannot read {folder}: {cause}")))?;
    Ok(entries
        .iter()
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .sorted()
        .collect())
}

/// The input called `name` in the folder of `puzzle`, which must both exist.
pub(crate) fn find_input(puzzle: &str, name: &str) -> Result<PathBuf, Error> {
    find_crate(puzzle)?;
    let folder = inputs_folder(puzzle);
    // A shell that completes the name puts the folder before it.
    let bare = Path::new(name).strip_prefix(&folder).unwrap_or(name.as_ref());
    let input = folder.join(bare);
    if bare.file_name() != Some(bare.as_os_str()) || !name.ends_with(".txt") {
        Err(Error::new(format!("{} is not the name of an input", excerpt(name)))
            .help(format!("give the bare name of a .txt file in {}", folder.display()))
            .help(format!("to solve a file that is elsewhere: cargo run -p {puzzle} -- PATH")))
    } else if !input.exists() {
        Err(Error::new(format!("cannot find {}", input.display()))
            .help(format!("save it there; `just fetch PUZZLE` downloads a day's {INPUT}"))
            .help("or name another file in that folder, such as example.txt"))
    } else {
        Ok(input)
    }
}
