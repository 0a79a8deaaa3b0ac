//! Counting on any cave system: the choice of method, and of how wide a number.

use num_bigint::BigUint;
use puzzle_io::Report;

use crate::caves::{Caves, Kind, Rule};
use crate::frontier::{self, Plan};
use crate::number::{Number, Stop, TABLE_BYTES, Totals};
use crate::useful::Useful;
use crate::{CountError, dense};

/// The nanoseconds of sweeping below which planning the other method cannot pay.
const WORTH_PLANNING: f64 = 200_000.0;

enum Method {
    Dense,
    Frontier(Plan),
}

/// The paths that `rule` allows, by the cheapest method that fits in memory.
pub(crate) fn count(caves: &Caves, rule: Rule, report: Report) -> Result<Totals, CountError> {
    let useful: Useful = Useful::new(caves, rule)?;
    let small_caves: usize = useful.caves(Kind::Small).count();
    let dense_cost: f64 = dense::cost(small_caves, rule);
    let mut methods: Vec<(f64, Method)> = vec![(dense_cost, Method::Dense)];
    if dense_cost > WORTH_PLANNING {
        let plan: Option<Plan> = Plan::find(&useful, rule, dense_cost);
        methods.extend(plan.map(|plan| (plan.cost, Method::Frontier(plan))));
    }
    methods.sort_by(|(a, _), (b, _)| a.total_cmp(b));

    let run = |(_, method): &(f64, Method)| match method.run::<u128>(&useful, rule, report) {
        Err(Stop::Overflow) => method.run::<BigUint>(&useful, rule, report).ok(),
        outcome => outcome.ok(),
    };
    methods
        .iter()
        .find_map(run)
        .ok_or(CountError::OutOfReach { small_caves })
}

impl Method {
    fn run<N: Number>(&self, useful: &Useful, rule: Rule, report: Report) -> Result<Totals, Stop> {
        match self {
            Self::Dense => dense::count::<N>(useful, rule, TABLE_BYTES, report),
            Self::Frontier(plan) => frontier::count::<N>(plan, rule, TABLE_BYTES, report),
        }
    }
}
