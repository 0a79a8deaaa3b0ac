//! Recognising what players save or pass in place of their input.

use crate::{Error, data_lines};

/// An error if `text` is something that the site sends instead of an input.
pub(crate) fn reject_site_page(name: &str, text: &str) -> Result<(), Error> {
    let opening: String = text.trim_start().chars().take(200).collect();
    let opening: String = opening.to_lowercase();
    let is_page: bool = ["<!doctype html", "<html"]
        .iter()
        .any(|tag| opening.contains(tag));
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

/// Advice for a player who gave `puzzle` what looks like another shipped puzzle's input.
pub(crate) fn other_puzzle(puzzle: &str, text: &str) -> Option<String> {
    let lines = || data_lines(text).take(50);
    let is_track = |line: &str| line.chars().all(|c| "#.SEse".contains(c));
    let is_passage = |line: &str| {
        let names: Option<(&str, &str)> = line.split_once(['-', '–']);
        names.is_some_and(|(a, b)| {
            [a, b]
                .iter()
                .all(|name| name.trim().starts_with(char::is_alphabetic))
        })
    };
    let (other, what) = if lines().next()?.starts_with("+--") {
        ("maze", "a maze drawing")
    } else if lines().all(is_track) && text.contains('#') {
        ("day20", "a race track")
    } else if lines().all(is_passage) {
        ("day12", "a list of cave passages")
    } else {
        return None;
    };
    // A player's own day may well have inputs of these shapes.
    let is_shipped: bool = ["day12", "day20", "maze"].contains(&puzzle);
    (is_shipped && other != puzzle).then(|| {
        format!(
            "this looks like {what}, the input of {other}: give it to `{other}`, not `{puzzle}`"
        )
    })
}
