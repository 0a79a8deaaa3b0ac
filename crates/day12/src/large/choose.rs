//! Chooses the method for counting a piece of a system, and which piece to count first.

use std::cmp::Reverse;

use puzzle_io::OnProgress;

use super::frontier;
use super::layers::Sweep;
use super::network::Network;
use super::number::Counts;
use crate::caves::{Kind, Rule};
use crate::error::CountError;

/// The minimum time, in nanoseconds, that the frontier method spends on planning. To measure it,
/// time `Search::new` on ten caves.
const PLANNING_TIME: f64 = 200_000.0;
/// The largest number of small caves for which [`Sweep::new`] finds enough memory in part 2, when
/// none of the caves are twins.
const ALWAYS_IN_REACH: usize = 23;
/// If a sweep may run afterwards, the frontier method gets only the memory budget divided by this
/// number. The reason is that the allocator may keep that memory during the sweep. To check it,
/// measure the peak memory on a system of 23 caves on which the frontier method gives up.
const SPARE_SHARE: usize = 5;

/// Counts the paths through `piece` that `rule` allows. It uses the quicker of the methods that fit
/// in `budget` bytes.
///
/// The sweep's time is known in advance, but the frontier method's time can only be guessed. So if
/// both methods could count the piece, the frontier method is tried first, with a time limit.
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

/// Sorts `pieces` so that the piece most likely to be too large to count comes first. The user then
/// does not have to wait for a long count of another piece before seeing the error.
pub(super) fn hardest_first<Piece>(
    pieces: &mut [Piece],
    caves: impl Fn(&Piece) -> usize,
    network: impl Fn(&Piece) -> Network,
) {
    pieces.sort_by_key(|piece| Reverse(caves(piece)));
    let large = pieces.partition_point(|piece| caves(piece) > ALWAYS_IN_REACH);
    pieces[..large].sort_by_cached_key(|piece| Reverse(frontier::hardness(&network(piece))));
}
