//! `new`: making a day's crate and inputs folder from `templates/`.

use std::fs;
use std::path::{Path, PathBuf};

use puzzle_io::tools::write;
use puzzle_io::{Error, note};

use crate::day::Day;
use crate::{say, stored};

/// Each file's path and template. Both go through [`fill`].
const FILES: [(&str, &str); 6] = [
    ("crates/__NAME__/Cargo.toml", include_str!("../../templates/manifest.toml.in")),
    ("crates/__NAME__/src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("crates/__NAME__/src/main.rs", include_str!("../../templates/main.rs.in")),
    ("crates/__NAME__/tests/answers.rs", include_str!("../../templates/test.rs.in")),
    ("inputs/__NAME__/example.txt", ""),
    ("inputs/__NAME__/example.answers.toml", include_str!("../../templates/answers.toml.in")),
];

pub(crate) fn new(day: Day) -> Result<(), Error> {
    if !make(day)? {
        let error = Error::new(format!("crates/{day} already exists, so nothing was made"));
        return Err(day.advice("new").into_iter().fold(error, Error::help));
    }
    say(format_args!(
        "Paste the example into inputs/{day}/example.txt, with its answers beside it."
    ))?;
    say(format_args!("Then: just run {day} example.txt"))
}

/// Makes `day` unless its crate exists, and tells whether it did.
pub(crate) fn make(day: Day) -> Result<bool, Error> {
    let _lock = stored::lock()?;
    if Path::new(&format!("crates/{day}")).symlink_metadata().is_ok() {
        return Ok(false);
    }

    let mut made = Vec::new();
    if let Err(error) = write_files(day, &mut made) {
        for path in made.iter().rev() {
            // A failure to tidy up is ignored, so that the player sees the error that caused it.
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
        return Err(error.help("nothing was made"));
    }
    say(format_args!("Made {day}. Solve it in crates/{day}/src/lib.rs."))?;
    Ok(true)
}

/// Writes each file that is not there yet, and lists what is new in `made`, folders first.
fn write_files(day: Day, made: &mut Vec<PathBuf>) -> Result<(), Error> {
    for (path, template) in FILES {
        let path = PathBuf::from(fill(path, day));
        if path.symlink_metadata().is_ok() {
            note(format_args!("kept {}", path.display()));
            continue;
        }
        let new_folders: Vec<&Path> = path
            .ancestors()
            .skip(1)
            .take_while(|folder| folder.symlink_metadata().is_err())
            .collect();
        made.extend(new_folders.into_iter().rev().map(Path::to_owned));
        write::create(&path, fill(template, day).as_bytes())?;
        made.push(path);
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
