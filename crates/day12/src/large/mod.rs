//! Counting on systems that are larger than any real input.
//!
//! Counting paths is hard in general, so a system is first made as small as it can be. Each of
//! these steps keeps the counts of both parts, and its file says why.
//!
//! | Step | What it does |
//! |---|---|
//! | `prune.rs` | Drops the caves that no path visits, and notices an infinite count |
//! | `fold.rs` | Turns big caves into numbers of ways, which gives a [`Network`] |
//! | `corridors.rs` | Shortens each corridor to one cave |
//! | `branches.rs` | Splits it into branches that meet only at the mouths. Their counts add |
//! | `pieces.rs` | Splits a branch at each small cave that cuts it in two. Those counts multiply |
//!
//! Each piece is then counted by the method that `choose.rs` expects to be quicker:
//!
//! | Method | Idea | Grows with |
//! |---|---|---|
//! | `layers.rs` | The sweep over sets of small caves, as for real inputs | 2 to their number |
//! | `frontier/` | Finish one cave at a time, and keep only the loose ends | The piece's width |
//!
//! Both save work on *twins*, small caves with the same neighbours (`twins.rs`), and both count in
//! as many digits as it takes (`number.rs`).

mod branches;
mod choose;
mod corridors;
mod fold;
mod frontier;
mod groups;
mod layers;
mod network;
mod number;
mod pieces;
pub(crate) mod prune;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod twins;

use num_bigint::BigUint;
use puzzle_io::{Parts, Report};

use crate::caves::{Caves, END, Rule, START};
use crate::error::CountError;
use network::Network;
use number::Totals;

/// The bytes that the input and a method's tables may take together. The rest of the limit of
/// 2 GiB is for freed memory that the allocator holds on to.
const MEMORY: usize = 1_200 << 20;
/// The most bytes that a passage takes, in all the forms of the system that are held at once.
const PASSAGE_BYTES: usize = 600;
/// The most neighbours of a big cave that is replaced by links between them.
const FEW_NEIGHBOURS: usize = 6;

/// The counts for those of parts one and two that are wanted. Both cost no more than part two.
pub(crate) fn count(
    caves: &Caves,
    parts: Parts,
    report: Report,
) -> [Option<Result<BigUint, CountError>>; 2] {
    let part_one = || totals(caves, Rule::Once, report).map(|totals| totals.once);
    match parts.has_two().then(|| totals(caves, Rule::OneTwice, report)) {
        Some(Ok(Totals { once, twice })) => {
            let all = &once + twice;
            [parts.has_one().then_some(Ok(once)), Some(Ok(all))]
        }
        // Part one may be finite, or within reach, where part two is not.
        Some(Err(error)) => [parts.has_one().then(part_one), Some(Err(error))],
        None => [Some(part_one()), None],
    }
}

/// The paths that `rule` allows.
fn totals(caves: &Caves, rule: Rule, report: Report) -> Result<Totals, CountError> {
    let budget = MEMORY.saturating_sub(input_bytes(caves));
    let method = |piece: &Network, rule| choose::count(piece, rule, budget, report);

    let network = fold::big_caves(caves, prune::neighbours(caves, rule)?, FEW_NEIGHBOURS);
    let network = corridors::shorten(network);
    let mut totals = Totals::of_once(network.ways(START, END).into());
    for branch in branches::split(&network) {
        totals += pieces::count(branch, rule, &method)?;
    }
    Ok(totals)
}

/// About how much memory the system itself takes.
fn input_bytes(caves: &Caves) -> usize {
    let line = |&(a, b): &(usize, usize)| caves.name(a).len() + caves.name(b).len() + PASSAGE_BYTES;
    caves.graph.edges().iter().map(line).sum()
}
