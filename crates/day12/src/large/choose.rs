//! The choice of a method for one piece of a system.

use puzzle_io::Report;

use super::frontier;
use super::layers::Sweep;
use super::network::Network;
use super::number::Totals;
use crate::caves::{Kind, Rule};
use crate::error::CountError;

/// The nanoseconds of sweeping below which planning the other method cannot pay.
const WORTH_PLANNING: f64 = 200_000.0;

/// The paths through `piece` that `rule` allows, by the quicker method that fits in `budget` bytes.
pub(super) fn count(
    piece: &Network,
    rule: Rule,
    budget: usize,
    report: Report,
) -> Result<Totals, CountError> {
    let Some(sweep) = Sweep::new(piece, rule, budget) else {
        let counted = frontier::count(piece, rule, budget, f64::INFINITY, report);
        return counted.map_err(|stop| CountError::OutOfReach {
            small_caves: piece.of_kind(Kind::Small).count(),
            obstacle: stop.to_string(),
        });
    };
    // The sweep's time is known and the frontier's is only guessed, so the frontier gets a chance
    // to be quicker. If it needs much memory, it will not be.
    let cost = sweep.cost();
    let by_frontier = (cost > WORTH_PLANNING)
        .then(|| frontier::count(piece, rule, budget / 4, cost / 2.0, report));
    Ok(by_frontier.and_then(Result::ok).unwrap_or_else(|| sweep.count(report)))
}
