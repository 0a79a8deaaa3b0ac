//! Finding and replacing the table in the README. The table is between two markers, and nothing
//! outside them is changed.

use std::fs;
use std::io::ErrorKind;

use itertools::Itertools;
use puzzle_io::Error;

use super::row::{Row, cells};

pub(super) const README: &str = "README.md";
/// How the first cell of the last row begins.
pub(super) const TOTAL: &str = "**Total";
const START: &str = "<!-- just table: start -->";
const END: &str = "<!-- just table: end -->";

pub(super) fn read_readme() -> Result<String, Error> {
    match fs::read_to_string(README) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text.map_err(|cause| Error::new(format!("cannot read {README}: {cause}"))),
    }
}

/// Returns `readme` with `table` between its markers. If it has no markers, they are added at its
/// end.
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
        _ => {
            Err(Error::new(format!("{README} must have exactly one pair of markers for the table"))
                .help(format!("keep one line {START} and, below it, one line {END}")))
        }
    }
}

/// Reads the text between the markers of `readme`. Returns the rows of the days, and the lines that
/// are not part of the table.
pub(super) fn old_table(readme: &str) -> (Vec<Row>, Vec<String>) {
    let lines = readme.lines().skip_while(|line| line.trim() != START).skip(1);
    let lines = lines.take_while(|line| line.trim() != END).filter(|line| !line.trim().is_empty());
    let (mut rows, others): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains('|'));
    // The headings are the row above the row of dashes.
    let is_dashes = |row: &&str| row.chars().all(|mark| "|-: ".contains(mark));
    if let Some(dashes) = rows.iter().position(is_dashes) {
        rows.drain(dashes.saturating_sub(1)..=dashes);
    }
    rows.retain(|row| !cells(row).next().is_some_and(|first| first.starts_with(TOTAL)));
    (rows.into_iter().filter_map(Row::read).collect(), others.into_iter().map_into().collect())
}
