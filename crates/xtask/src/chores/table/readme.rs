//! The place of the table in the README: between two markers, outside which nothing changes.

use std::fs;
use std::io::ErrorKind;

use itertools::Itertools;
use puzzle_io::Error;

use crate::day::Day;

pub(super) const README: &str = "README.md";
const START: &str = "<!-- just table: start -->";
const END: &str = "<!-- just table: end -->";

pub(super) fn read_readme() -> Result<String, Error> {
    match fs::read_to_string(README) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text.map_err(|cause| Error::new(format!("cannot read {README}: {cause}"))),
    }
}

/// `readme` with `table` between its markers, which are added at its end if it has neither.
pub(super) fn with_table(readme: &str, table: &[String]) -> Result<String, Error> {
    let end = if readme.contains("\r\n") { "\r\n" } else { "\n" };
    let table = format!("{end}{}{end}{end}", table.join(end));
    let lines = readme.split_inclusive('\n').collect_vec();
    let places = |marker: &str| lines.iter().positions(|line| line.trim() == marker).collect_vec();
    match (&places(START)[..], &places(END)[..]) {
        ([], []) => {
            let gap = if readme.is_empty() || readme.ends_with('\n') { "" } else { end };
            Ok(format!("{readme}{gap}{end}{START}{end}{table}{END}{end}"))
        }
        (&[first], &[last]) if first < last => {
            Ok(lines[..=first].concat() + &table + &lines[last..].concat())
        }
        _ => Err(Error::new(format!("the table's markers in {README} are not one pair"))
            .help(format!("keep one line {START} and, below it, one line {END}"))),
    }
}

/// The row of the table in `readme` that links to the crate of `day`, or to a file in it.
pub(super) fn old_row(readme: &str, day: Day) -> Option<&str> {
    let lines = readme.lines().skip_while(|line| line.trim() != START);
    lines.take_while(|line| line.trim() != END).find(|row| linked_day(row) == Some(day))
}

fn linked_day(row: &str) -> Option<Day> {
    // A formatter may escape the name's underscore.
    let path = row.split_once("crates/")?.1.replace('\\', "");
    path.split(|mark: char| !mark.is_alphanumeric() && mark != '_').next()?.parse().ok()
}
