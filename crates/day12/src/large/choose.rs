//! The choice of a method for a piece of a system, and of which piece to count first.

use std::cmp::Reverse;

use puzzle_io::OnProgress;

use super::frontier;
use super::layers::Sweep;
use super::network::Network;
use super::number::Counts;
use crate::caves::{Kind, Rule};
use crate::error::CountError;

/// The nanoseconds that planning the frontier takes at least: time `Search::new` on ten caves.
const PLANNING_TIME: f64 = 200_000.0;
/// The most small caves, none of them twins, for which [`Sweep::new`] finds room in part two.
const ALWAYS_IN_REACH: usize = 23;
/// The bytes of the budget for each that the frontier gets if a sweep may follow. The allocator may
/// keep them, so check the peak for 23 caves on which the frontier gives up.
const SPARE_SHARE: usize = 5;

/// The paths through `piece` that `rule` allows, by the quicker method that fits in `budget` bytes.
///
/// The sweep's time is known and the frontier's only guessed. So if both could do it, the frontier
/// is tried first, for a limited time.
pub(super) fn count(
    piece: &Network,
    rule: Rule,
    budget: usize,
    report: OnProgress,
) -> Result<Counts, CountError> {
    let Some(sweep) = Sweep::new(piece, rule, budget) else {
        let counted = frontier::count(piece, rule, budget, f64::INFINITY, report);
        return counted.map_err(|stop| CountError::OutOfReach {
            small_caves: piece.of_kind(Kind::Small).count(),
            obstacle: stop.to_string(),
        });
    };
    let (rival, spare) = (sweep.cost() as f64, budget / SPARE_SHARE);
    let by_frontier =
        (rival > PLANNING_TIME).then(|| frontier::count(piece, rule, spare, rival, report));
    Ok(by_frontier.and_then(Result::ok).unwrap_or_else(|| sweep.count(report)))
}

/// Puts first the likeliest of `pieces` to be refused, so that a refusal waits for no long count.
pub(super) fn hardest_first<Piece>(
    pieces: &mut [Piece],
    caves: impl Fn(&Piece) -> usize,
    network: impl Fn(&Piece) -> Network,
) {
    pieces.sort_by_key(|piece| Reverse(caves(piece)));
    let large = pieces.partition_point(|piece| caves(piece) > ALWAYS_IN_REACH);
    pieces[..large].sort_by_cached_key(|piece| Reverse(frontier::hardness(&network(piece))));
}
