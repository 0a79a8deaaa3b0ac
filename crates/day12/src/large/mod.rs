//! Counting on systems that are larger than any real input.
//!
//! | Caves | Method | Grows with |
//! |---|---|---|
//! | Up to 23 small ones | the sweep over sets, in exact integers (`layers.rs`) | 2 to their number |
//! | Any number, sparsely joined | finish one cave at a time (`frontier/`) | the system's width |
//!
//! `prune.rs` first drops the caves that no path can visit, and finds out whether joined big caves
//! make a count infinite. `choose.rs` then takes the method that it expects to be quicker.

mod choose;
mod frontier;
mod layers;
mod number;
pub(crate) mod prune;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use puzzle_io::{Parts, Report};

use crate::caves::{Caves, Rule};
use crate::error::CountError;

/// The counts for those of parts one and two that are wanted. Both cost no more than part two.
pub(crate) fn count(
    caves: &Caves,
    parts: Parts,
    report: Report,
) -> [Option<Result<BigUint, CountError>>; 2] {
    let count = |rule| choose::count(caves, rule, report);
    match parts.has_two().then(|| count(Rule::OneTwice)) {
        Some(Ok(totals)) => [
            parts.has_one().then_some(Ok(totals.once)),
            Some(Ok(totals.all)),
        ],
        // Part one may be finite, or within reach, where part two is not.
        two => [
            parts
                .has_one()
                .then(|| count(Rule::Once).map(|totals| totals.once)),
            two.and_then(Result::err).map(Err),
        ],
    }
}
