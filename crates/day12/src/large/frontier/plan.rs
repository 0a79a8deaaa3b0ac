//! The search for an order of caves that makes the count quick.

use fastrand::Rng;

use super::greedy::{STYLES, attempt, variation};
use super::steps;
use crate::caves::Rule;
use crate::large::network::Network;

/// The time per guessed outcome, in nanoseconds. Most of the guessed outcomes never happen. This is
/// the median of a count's time divided by its guessed outcomes, on random systems of 15 to 20
/// small caves.
const OUTCOME_COST: f64 = 8.0;
/// The time to try one order, in nanoseconds per cave and per end of a link. To measure it, time
/// the search on a grid.
const TRIAL_COST: f64 = 60.0;
/// The search may take this fraction of the count's guessed time, up to `MAX_SEARCH` nanoseconds.
/// These two limits keep the search to about a tenth of the real time on any square grid.
const SEARCH_SHARE: f64 = 1.0 / 80.0;
const MAX_SEARCH: f64 = 5e8;
/// The number of new orders to try before trying variations of the best order. It allows ten roots
/// for each style.
const FRESH_TRIALS: usize = 10 * STYLES;
/// After that, one order in every `FRESH_EVERY` is still a new order, in case the best order began
/// in a poor place.
const FRESH_EVERY: usize = 5;
/// If this many orders are all too wide, the search gives up. That happens on a grid of 30 by 30.
const HOPELESS_TRIALS: usize = 300;

/// An order in which to finish the small caves and mouths. Its frontier is narrow enough that the
/// labels never run out.
pub(super) struct Plan {
    pub(super) order: Vec<usize>,
    /// A guess at the number of states in each step.
    pub(super) states: Vec<f64>,
    /// About how many nanoseconds the count takes.
    pub(super) cost: f64,
}

impl Plan {
    /// The plan for `order`, unless its frontier is too wide or it costs more than `limit`.
    pub(super) fn new(
        network: &Network,
        rule: Rule,
        order: impl Iterator<Item = usize>,
        limit: f64,
    ) -> Option<Self> {
        let (mut caves, mut states, mut cost) = (Vec::new(), Vec::new(), 0.0);
        for step in steps::along(network, rule, order.inspect(|&cave| caves.push(cave))) {
            let (_, guess) = step.ok()?;
            states.push(guess.states);
            cost += OUTCOME_COST * guess.outcomes;
            if cost > limit {
                return None;
            }
        }
        Some(Self { order: caves, states, cost })
    }
}

/// A search for a good plan. It can be continued, to look for a better plan.
pub(super) struct Search<'a> {
    network: &'a Network,
    rule: Rule,
    rng: Rng,
    trials: usize,
    /// The estimated nanoseconds for one trial, and for all the trials so far.
    trial_cost: f64,
    spent: f64,
    pub(super) best: Option<Plan>,
}

impl<'a> Search<'a> {
    /// Starts a search by trying one order of each style. It stops sooner if the search has already
    /// taken longer than the count would.
    pub(super) fn new(network: &'a Network, rule: Rule) -> Self {
        let size: usize = network.caves.iter().map(|cave| 1 + cave.links.len()).sum();
        let (rng, trial_cost) = (Rng::with_seed(12), size as f64 * TRIAL_COST);
        let mut search = Self { network, rule, rng, trials: 0, trial_cost, spent: 0.0, best: None };
        while search.trials < STYLES && search.spent < search.cost() {
            search.try_another();
        }
        search
    }

    /// The cost of the best plan so far.
    pub(super) fn cost(&self) -> f64 {
        self.best.as_ref().map_or(f64::INFINITY, |plan| plan.cost)
    }

    /// Keeps `plan` if it is the best so far.
    pub(super) fn offer(&mut self, plan: Plan) {
        if plan.cost <= self.cost() {
            self.best = Some(plan);
        }
    }

    /// Continues the search, for a fraction of the time that the count is expected to take. The
    /// count is assumed to take at most `limit` nanoseconds.
    pub(super) fn improve(&mut self, limit: f64) {
        while self.spent < MAX_SEARCH.min(self.cost().min(limit) * SEARCH_SHARE)
            && (self.best.is_some() || self.trials < HOPELESS_TRIALS)
        {
            self.try_another();
        }
    }

    fn try_another(&mut self) {
        let Self { network, rule, trials, .. } = *self;
        let (limit, is_fresh) = (self.cost(), trials < FRESH_TRIALS || trials % FRESH_EVERY == 0);
        let rng = &mut self.rng;
        let plan = match self.best.as_ref().filter(|_| !is_fresh) {
            Some(best) => Plan::new(network, rule, variation(network, &best.order, rng), limit),
            None => Plan::new(network, rule, attempt(network, trials, rng), limit),
        };
        plan.into_iter().for_each(|plan| self.offer(plan));
        (self.trials, self.spent) = (trials + 1, self.spent + self.trial_cost);
    }
}
