//! Where the puzzles and their inputs are.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use puzzle_io::ledger::read_text;
use puzzle_io::{Error, excerpt};

use crate::workspace::day::Day;

/// The name of the player's own input.
pub(crate) const INPUT: &str = "input.txt";
/// The name of a day's first example.
pub(crate) const EXAMPLE: &str = "example.txt";
pub(crate) const MAKE_ONE: &str =
    "`just start YEAR DAY` creates a day, and `just new YEAR DAY` creates one offline";

/// Changes the current folder to the workspace root. Every path in this crate is relative to it.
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

/// Where the player's own input to `puzzle` is kept.
pub(crate) fn own_input(puzzle: &str) -> PathBuf {
    inputs_folder(puzzle).join(INPUT)
}

/// The path of the `example.txt` of `puzzle`.
pub(crate) fn first_example(puzzle: &str) -> PathBuf {
    inputs_folder(puzzle).join(EXAMPLE)
}

/// Whether `input` exists, and contains more than whitespace.
pub(crate) fn has_text(input: &Path) -> bool {
    // A file that is too large or too damaged to read still counts as having text.
    read_text(input).map_or(true, |text| text.is_some_and(|text| !text.trim().is_empty()))
}

/// The names of all puzzle crates, sorted. A crate is a puzzle if it is named like a day, has an
/// inputs folder, or has `tests/answers.rs`.
pub(crate) fn puzzles() -> Result<Vec<String>, Error> {
    let is_puzzle = |name: &String| {
        let has = |file: &str| Path::new("crates").join(name).join(file).is_file();
        let is_day = name.parse::<Day>().is_ok();
        has("tests/answers.rs") || has("Cargo.toml") && (is_day || inputs_folder(name).is_dir())
    };
    Ok(subfolders("crates")?.into_iter().filter(is_puzzle).collect())
}

/// The puzzle called `word`. If `word` is a year, returns every day of that year in the workspace.
pub(crate) fn puzzle_or_year(word: &str) -> Result<Vec<String>, Error> {
    let Ok(year) = word.parse::<u32>() else {
        return find_crate(word).map(|_| vec![word.to_owned()]);
    };
    Ok(days(Some(year))?.iter().map(Day::to_string).collect())
}

/// The workspace's days of `year`, or of every year, in date order. It is an error if there are
/// none.
pub(crate) fn days(year: Option<u32>) -> Result<Vec<Day>, Error> {
    let days = puzzles()?.into_iter().filter_map(|name| name.parse::<Day>().ok());
    let is_wanted = |day: &Day| year.is_none_or(|year| day.year == year) && *day == day.meant();
    let days = days.filter(is_wanted).sorted().collect_vec();
    if days.is_empty() {
        let of_year = year.map_or(String::new(), |year| format!(" of {year}"));
        return Err(Error::new(format!("there is no day{of_year} here")).help(MAKE_ONE));
    }
    Ok(days)
}

/// The folder of the crate `puzzle`, or an error that suggests the most similar name.
pub(crate) fn find_crate(puzzle: &str) -> Result<PathBuf, Error> {
    let puzzles = puzzles()?;
    if puzzles.iter().any(|name| name == puzzle) {
        return Ok(Path::new("crates").join(puzzle));
    }
    let error = Error::new(format!("there is no puzzle called {}", excerpt(puzzle)));
    Err(suggest_name(error, puzzle, "puzzles", &puzzles).help(MAKE_ONE))
}

/// Adds two lines of help to `error`: the name in `names` that is closest to `word`, and the list
/// of all `names`. `things` says what they are, such as "puzzles".
pub(crate) fn suggest_name(error: Error, word: &str, things: &str, names: &[String]) -> Error {
    let word = excerpt(word).to_lowercase();
    let numbers = |name: &str| -> Vec<u32> {
        let runs = name.split(|mark: char| !mark.is_ascii_digit());
        runs.filter_map(|run| run.parse().ok()).sorted().collect()
    };
    // Names with the same numbers come first. By edit distance alone, `day7_2023` is as close to
    // `day17_2023` as to `day07_2023`.
    let distance =
        |name: &&String| (numbers(name) != numbers(&word), strsim::osa_distance(name, &word));
    match names.iter().min_by_key(distance) {
        Some(nearest) => error
            .help(format!("did you mean {nearest}?"))
            .help(format!("the {things} are {}", names.join(", "))),
        None => error,
    }
}

/// The names of the folders in `folder`, in order. There are none if it is missing.
pub(crate) fn subfolders(folder: &str) -> Result<Vec<String>, Error> {
    if !Path::new(folder).exists() {
        return Ok(Vec::new());
    }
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
