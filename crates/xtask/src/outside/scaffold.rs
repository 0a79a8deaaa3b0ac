//! Making a day's crate and inputs folder from `templates/`.

use std::fs;
use std::path::Path;

use puzzle_io::run::say;
use puzzle_io::write;
use puzzle_io::{Error, Part, note};

use crate::workspace::day::Day;
use crate::workspace::layout::{EXAMPLE, inputs_folder};

/// The name and template of each file in a new crate. `INPUTS` is the same for its inputs folder.
const CRATE: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../templates/manifest.toml.in")),
    ("src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("src/main.rs", include_str!("../../templates/main.rs.in")),
    ("tests/answers.rs", include_str!("../../templates/test.rs.in")),
];
const INPUTS: [(&str, &str); 2] =
    [(EXAMPLE, ""), ("example.answers.toml", include_str!("../../templates/answers.toml.in"))];

/// Creates `day` unless its crate exists, and returns whether it did.
///
/// It is safe to interrupt. An incomplete crate would break cargo for the whole workspace, so the
/// crate is created last, by renaming a complete draft.
pub(crate) fn make(day: Day) -> Result<bool, Error> {
    let folder = Path::new("crates").join(day.to_string());
    if folder.symlink_metadata().is_ok() {
        return Ok(false);
    }
    write_missing(&inputs_folder(&day.to_string()), &INPUTS, day)?;
    let drafts = write::draft_folder(Path::new("."))?;
    let draft = drafts.path().join("crate");
    write_missing(&draft, &CRATE, day)?;
    fs::rename(draft, &folder).map_err(|cause| write::unwritable(&folder, &cause))?;
    say(format_args!("Created {day}. Write your solution in crates/{day}/src/lib.rs."))?;
    Ok(true)
}

/// Writes each of `files` that is not in `folder` yet.
fn write_missing(folder: &Path, files: &[(&str, &str)], day: Day) -> Result<(), Error> {
    for (name, template) in files {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() {
            note(format_args!("{} already exists, and was not changed", path.display()));
        } else {
            write::create(&path, fill(template, day).as_bytes())?;
        }
    }
    Ok(())
}

/// Returns `template` with the day's name and date filled in.
///
/// A line that starts with `__TWO__` is about part 2, so it is left out on the last day of a year.
fn fill(template: &str, day: Day) -> String {
    let text: String = template
        .split_inclusive('\n')
        .filter(|line| day.last_part() == Part::Two || !line.starts_with("__TWO__"))
        .collect();
    text.replace("__TWO__", "")
        .replace("__NAME__", &day.to_string())
        .replace("__YEAR__", &day.year.to_string())
        .replace("__DAY__", &day.day.to_string())
}
