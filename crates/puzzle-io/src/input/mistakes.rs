//! Recognising files that players use by mistake instead of their puzzle input.

use std::collections::BTreeSet;
use std::path::Path;

use itertools::Itertools;

use super::decode::decode;
use super::find::inputs_folder;
use super::read::read_file;
use crate::terminal::Error;

/// Returns an error if `text` is an HTML page, or a message that adventofcode.com sends instead of
/// an input.
pub(crate) fn reject_site_page(name: &str, text: &str) -> Result<(), Error> {
    let opening: String = text.trim_start().chars().take(200).collect();
    let opening = opening.to_lowercase();
    let is_page = ["<!doctype html", "<html"].iter().any(|tag| opening.contains(tag));
    let (what, advice) = if is_page && opening.starts_with('<') {
        (
            "an HTML page",
            "log in, follow the puzzle's link to your input, and save that as plain text",
        )
    } else if opening.contains("please log in to get your puzzle input") {
        (
            "the site's \"please log in\" message",
            "log in again, or renew your session cookie, then delete this file and download it anew",
        )
    } else if opening.contains("this endpoint before it unlocks") {
        (
            "the site's \"before it unlocks\" message",
            "wait until the day unlocks at 05:00 UTC, then delete this file and download it anew",
        )
    } else {
        return Ok(());
    };
    Err(Error::new(format!("{name} holds {what}, not a puzzle input")).help(advice))
}

/// Returns advice if `text` seems to be the input of a different puzzle than `puzzle`.
///
/// It compares the set of punctuation characters in `text` with the set in each puzzle's
/// `example.txt`. There is advice only if `puzzle` does not match and exactly one other puzzle
/// does.
pub(crate) fn other_puzzle(puzzle: &str, text: &str) -> Option<String> {
    let is_like = |folder: &Path| {
        let example = decode(&read_file(&folder.join("example.txt"), 1).ok()?)?;
        (!example.is_empty()).then(|| marks(&example) == marks(text))
    };
    let own = inputs_folder(puzzle)?;
    if is_like(&own)? || marks(text).is_empty() {
        return None;
    }
    let folders = own.parent()?.read_dir().ok()?.flatten();
    let alike = folders.filter(|folder| is_like(&folder.path()) == Some(true));
    let other = alike.exactly_one().ok()?.file_name();
    Some(format!(
        "this looks like the input of {0}: give it to `{0}`, not `{puzzle}`",
        other.display()
    ))
}

fn marks(text: &str) -> BTreeSet<char> {
    let opening = text.chars().take(10_000);
    opening.filter(char::is_ascii_punctuation).collect()
}
