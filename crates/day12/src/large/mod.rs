//! Counting on systems that are larger than any real input.
//!
//! Counting paths is hard in general, so a system is first made as small as possible. None of these
//! steps changes the answer to either part, and each step's file explains why.
//!
//! | Step | What it does |
//! |---|---|
//! | `prune.rs` | Drops the caves that no path visits, and notices an infinite count |
//! | `fold.rs` | Replaces big caves by numbers of ways between caves, which makes a [`Network`] |
//! | `corridors.rs` | Shortens each corridor (a chain of small caves with no forks) to one cave |
//! | `branches.rs` | Splits the network into *branches*, which meet only at `start` and `end` |
//! | `pieces.rs` | Splits a branch into *pieces*, at each small cave that cuts it in two |
//!
//! The counts of the branches are added together. Within a branch, the counts of the pieces that a
//! path crosses are multiplied. The code calls `start` and `end` the *mouths* of a system.
//!
//! Each piece is counted by whichever of two methods `choose.rs` expects to be quicker:
//!
//! | Method | Idea | Time grows with |
//! |---|---|---|
//! | `layers.rs` | Sweep over the sets of small caves, as for real inputs | 2^n for n small caves |
//! | `frontier/` | Decide the passages of one cave at a time | The piece's width |
//!
//! The *frontier* is the undecided caves that are next to decided caves. A piece's *width* is the
//! largest size that its frontier reaches.
//!
//! Both methods save work on *twins*, which are small caves with the same neighbours (`twins.rs`).
//! Both count with as many digits as they need (`number.rs`). The sweep uses all cores, and the
//! frontier method uses up to four.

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

/// The number of bytes that the input and a method's tables may use together. The rest of the 2 GiB
/// limit is left for freed memory that the allocator keeps. To check this number, measure the peak
/// memory of a count that fills its tables.
const MEMORY: usize = 1_500 << 20;
/// The bytes that one passage uses, summed over all the forms in which the system is stored. It
/// comes from the peak memory for a chain of a million passages.
const PASSAGE_BYTES: usize = 600;
/// A big cave with at most this many neighbours is replaced by links between the neighbours. The
/// number of those links grows with the square of the number of neighbours. To tune this limit,
/// time the generator's `random` shape.
const FEW_NEIGHBOURS: usize = 6;

/// Counts the paths for the requested `parts`. A successful count of part 2 also yields part 1.
pub(crate) fn count(caves: &Caves, parts: Parts, report: OnProgress) -> ByPart<Option<Count>> {
    let part_one = || count_under(caves, Rule::Once, report).map(|[one, _]| one);
    match parts.has(Part::Two).then(|| count_under(caves, Rule::OneTwice, report)) {
        Some(Ok([one, two])) => [parts.has(Part::One).then_some(Ok(one)), Some(Ok(two))],
        // Part 1 may have an answer even if part 2 is infinite or too large to count.
        Some(Err(error)) => [parts.has(Part::One).then(part_one), Some(Err(error))],
        None => [Some(part_one()), None],
    }
}

/// Counts the paths that `rule` allows.
fn count_under(caves: &Caves, rule: Rule, report: OnProgress) -> Result<Counts, CountError> {
    let line = |&(a, b): &(usize, usize)| caves.name(a).len() + caves.name(b).len() + PASSAGE_BYTES;
    let budget = MEMORY.saturating_sub(caves.graph.edges().iter().map(line).sum());
    let network = fold::big_caves(caves, prune::neighbours(caves, rule)?, FEW_NEIGHBOURS);
    let network = corridors::shorten(network);

    let (all, counted) = (network.of_kind(Kind::Small).count(), Cell::new(0));
    let method = |piece: &Network, rule| {
        let own = piece.of_kind(Kind::Small).count();
        let before = counted.replace(counted.get() + own);
        // The time for one piece says nothing about the time for the others. So when there are
        // several pieces, progress is only a rough figure: the share of small caves that are done.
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
