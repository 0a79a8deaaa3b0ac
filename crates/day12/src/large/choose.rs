//! Counting on any cave system: the choice of method, and of how wide a number.

use num_bigint::BigUint;
use puzzle_io::Report;

use super::layers;
use crate::CountError;
use crate::caves::{Caves, Kind, Rule};
use crate::large::frontier::{self, Plan};
use crate::large::number::{Number, Stop, TABLE_BYTES, Totals};
use crate::large::prune::Pruned;

/// The nanoseconds of sweeping below which planning the other method cannot pay.
const WORTH_PLANNING: f64 = 200_000.0;

enum Method {
    Layers,
    Frontier(Plan),
}

/// The paths that `rule` allows, by the cheapest method that fits in memory.
pub(crate) fn count(caves: &Caves, rule: Rule, report: Report) -> Result<Totals, CountError> {
    let pruned = Pruned::new(caves, rule)?;
    let small_caves = pruned.caves(Kind::Small).count();
    let layers_cost = layers::cost(small_caves, rule);
    let mut methods = vec![(layers_cost, Method::Layers)];
    if layers_cost > WORTH_PLANNING {
        let plan = Plan::find(&pruned, rule, layers_cost);
        methods.extend(plan.map(|plan| (plan.cost, Method::Frontier(plan))));
    }
    methods.sort_by(|(a, _), (b, _)| a.total_cmp(b));

    let run = |(_, method): &(f64, Method)| match method.run::<u128>(&pruned, rule, report) {
        Err(Stop::Overflow) => method.run::<BigUint>(&pruned, rule, report).ok(),
        outcome => outcome.ok(),
    };
    methods
        .iter()
        .find_map(run)
        .ok_or(CountError::OutOfReach { small_caves })
}

impl Method {
    fn run<N: Number>(&self, pruned: &Pruned, rule: Rule, report: Report) -> Result<Totals, Stop> {
        match self {
            Self::Layers => layers::count::<N>(pruned, rule, TABLE_BYTES, report),
            Self::Frontier(plan) => frontier::count::<N>(plan, rule, TABLE_BYTES, report),
        }
    }
}
