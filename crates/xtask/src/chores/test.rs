//! `test`: `cargo test`, for a puzzle or a year if one is named.

use puzzle_io::Error;

use crate::outside::cargo::{self, CargoFlags};
use crate::workspace::layout::{find_crate, puzzle_or_year};
use crate::workspace::naming::take_puzzle;

pub(crate) fn test(mut words: Vec<String>, flags: &CargoFlags) -> Result<(), Error> {
    let mut cargo = flags.command("test", flags.profile());
    // A mistyped day must be an error. Cargo would use it as a filter on test names, find no such
    // test, and report success.
    let is_puzzle = |word: &String| looks_like_a_day(word) || find_crate(word).is_ok();
    if words.first().is_some_and(is_puzzle)
        && let Some(chosen) = take_puzzle(&mut words)?
    {
        cargo.args(puzzle_or_year(&chosen)?.iter().flat_map(|puzzle| ["--package", puzzle]));
    }
    for word in words.iter().filter(|word| looks_like_a_day(word) && word.parse::<u32>().is_err()) {
        find_crate(word)?;
    }
    cargo::end_as(cargo.args(words).arg("--").args(&flags.flags).status()?)
}

/// Whether `word` looks like the name of a day, even a mistyped name. It must contain a digit. It
/// must also have just `day` before its first digit, or have no letters other than `d`, `a` and
/// `y`.
fn looks_like_a_day(word: &str) -> bool {
    let word = word.to_lowercase();
    let Some((before, after)) = word.split_once(|mark: char| mark.is_ascii_digit()) else {
        return false;
    };
    let is_of_a_date = |mark: char| !mark.is_alphabetic() || "day".contains(mark);
    before == "day" || before.chars().chain(after.chars()).all(is_of_a_date)
}
