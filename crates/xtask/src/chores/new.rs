//! `new`: making a day's crate and inputs folder from `templates/`.

use std::fs;
use std::path::Path;

use puzzle_io::tools::write;
use puzzle_io::{Error, note};

use crate::day::Day;
use crate::workspace::{EXAMPLE, inputs_folder};
use crate::{say, stored};

/// The name and template of each file of the crate, and of the inputs folder.
const CRATE: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../templates/manifest.toml.in")),
    ("src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("src/main.rs", include_str!("../../templates/main.rs.in")),
    ("tests/answers.rs", include_str!("../../templates/test.rs.in")),
];
const INPUTS: [(&str, &str); 2] =
    [(EXAMPLE, ""), ("example.answers.toml", include_str!("../../templates/answers.toml.in"))];

/// Where a crate is written before it is moved into `crates/`, in which half of one would stop cargo.
const DRAFT: &str = ".aoc-draft";

pub(crate) fn new(day: Day) -> Result<(), Error> {
    if !make(day)? {
        let error = Error::new(format!("crates/{day} already exists, so nothing was made"));
        return Err(day.advice("new").into_iter().fold(error, Error::help));
    }
    say(format_args!(
        "Paste the example into inputs/{day}/{EXAMPLE}, with its answers beside it."
    ))?;
    say(format_args!("Then: just run {day} {EXAMPLE}"))
}

/// Makes `day` unless its crate exists, and tells whether it did. It may be stopped at any point:
/// the crate comes last, and all at once.
pub(crate) fn make(day: Day) -> Result<bool, Error> {
    let _lock = stored::lock()?;
    let folder = Path::new("crates").join(day.to_string());
    if folder.symlink_metadata().is_ok() && !is_half_made(&folder, day) {
        return Ok(false);
    }
    write_missing(&inputs_folder(&day.to_string()), &INPUTS, day)?;
    if folder.exists() {
        write_missing(&folder, &CRATE, day)?;
    } else {
        let _ = fs::remove_dir_all(DRAFT);
        write_missing(Path::new(DRAFT), &CRATE, day)?;
        fs::rename(DRAFT, &folder).map_err(|cause| write::unwritable(&folder, &cause))?;
    }
    say(format_args!("Made {day}. Solve it in crates/{day}/src/lib.rs."))?;
    Ok(true)
}

/// Whether `folder` lacks some of a new crate's files, and has the others as they were made.
fn is_half_made(folder: &Path, day: Day) -> bool {
    let is_missing = |name: &str| !folder.join(name).exists();
    let is_as_made = |name: &str, template: &str| {
        fs::read_to_string(folder.join(name)).is_ok_and(|text| text == fill(template, day))
    };
    CRATE.iter().any(|(name, _)| is_missing(name))
        && CRATE.iter().all(|(name, template)| is_missing(name) || is_as_made(name, template))
}

/// Writes each of `files` that is not in `folder` yet.
fn write_missing(folder: &Path, files: &[(&str, &str)], day: Day) -> Result<(), Error> {
    for (name, template) in files {
        let path = folder.join(name);
        write::remove_drafts_beside(&path);
        if path.symlink_metadata().is_ok() {
            note(format_args!("kept {}", path.display()));
        } else {
            write::create(&path, fill(template, day).as_bytes())?;
        }
    }
    Ok(())
}

/// `template` with the day's name and date filled in.
/// A line that starts with `__TWO__` is about part two, so a year's last day goes without it.
fn fill(template: &str, day: Day) -> String {
    let text: String = template
        .split_inclusive('\n')
        .filter(|line| day.has_part_two() || !line.starts_with("__TWO__"))
        .collect();
    text.replace("__TWO__", "")
        .replace("__NAME__", &day.to_string())
        .replace("__YEAR__", &day.year.to_string())
        .replace("__DAY__", &day.day.to_string())
}
