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
//! as many digits as it takes (`number.rs`). The sweep uses all cores, and the frontier up to four.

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

use std::cell::Cell;

use puzzle_io::{ByPart, OnProgress, Part, Parts, Progress};

use crate::caves::{Caves, END, Kind, Rule, START};
use crate::error::{Count, CountError};
use network::Network;
use number::{Counts, side_by_side};

/// The bytes that the input and a method's tables may take together. The rest of 2 GiB is for what
/// the allocator holds on to: check the peak of a count that fills its tables.
const MEMORY: usize = 1_500 << 20;
/// The bytes for a passage, in all the forms of the system: the peak for a row of a million.
const PASSAGE_BYTES: usize = 600;
/// The most neighbours of a big cave that is replaced by links between them. Those grow with the
/// square; to tune it, time the `random` shape.
const FEW_NEIGHBOURS: usize = 6;

/// The counts for those of parts one and two that are wanted. Both cost no more than part two.
pub(crate) fn count(caves: &Caves, parts: Parts, report: OnProgress) -> ByPart<Option<Count>> {
    let part_one = || count_under(caves, Rule::Once, report).map(|[one, _]| one);
    match parts.has(Part::Two).then(|| count_under(caves, Rule::OneTwice, report)) {
        Some(Ok([one, two])) => [parts.has(Part::One).then_some(Ok(one)), Some(Ok(two))],
        // Part one may be finite, or within reach, where part two is not.
        Some(Err(error)) => [parts.has(Part::One).then(part_one), Some(Err(error))],
        None => [Some(part_one()), None],
    }
}

/// The paths that `rule` allows.
fn count_under(caves: &Caves, rule: Rule, report: OnProgress) -> Result<Counts, CountError> {
    let line = |&(a, b): &(usize, usize)| caves.name(a).len() + caves.name(b).len() + PASSAGE_BYTES;
    let budget = MEMORY.saturating_sub(caves.graph.edges().iter().map(line).sum());
    let network = fold::big_caves(caves, prune::neighbours(caves, rule)?, FEW_NEIGHBOURS);
    let network = corridors::shorten(network);

    let (all, counted) = (network.of_kind(Kind::Small).count(), Cell::new(0));
    let method = |piece: &Network, rule| {
        let own = piece.of_kind(Kind::Small).count();
        let before = counted.replace(counted.get() + own);
        // A piece's time tells nothing of the others', so among them progress is only in caves.
        let among_others = |done: u64, total: u64| {
            let share = (before as f64 + own as f64 * done as f64 / total as f64) / all as f64;
            report((share.min(1.0) * Progress::ROUGH as f64) as u64, Progress::ROUGH);
        };
        among_others(0, 1);
        choose::count(piece, rule, budget, if own == all { report } else { &among_others })
    };
    let direct = [network.ways(START, END); 2].map(Into::into);
    branches::split(&network).try_fold(direct, |counts, branch| {
        Ok(side_by_side(counts, pieces::count(branch, rule, &method)?))
    })
}
