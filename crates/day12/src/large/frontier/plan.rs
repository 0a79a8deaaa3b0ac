//! The search for an order of caves that makes the count quick.

use fastrand::Rng;

use super::greedy;
use super::steps::{self, Guess};
use crate::caves::Rule;
use crate::large::network::Network;

/// About how many nanoseconds an outcome takes, for each that is guessed; most never arise.
const OUTCOME_COST: f64 = 2.0;
/// About how many nanoseconds trying an order takes, for each cave and each end of a link.
const TRIAL_COST: f64 = 60.0;
/// The most nanoseconds that are spent on trying orders.
const MAX_SEARCH: f64 = 5e8;
/// The number of orders that are tried before the best is varied.
const FRESH_TRIALS: usize = 10 * greedy::STYLES;

/// An order in which to finish the small caves and mouths, for which there are labels enough.
pub(super) struct Plan {
    pub(super) order: Vec<usize>,
    /// A guess for each step.
    pub(super) guesses: Vec<Guess>,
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
        let (mut caves, mut guesses, mut cost) = (Vec::new(), Vec::new(), 0.0);
        for step in steps::along(network, rule, order.inspect(|&cave| caves.push(cave))) {
            let (_, guess) = step.ok()?;
            guesses.push(guess);
            cost += OUTCOME_COST * guess.outcomes;
            if cost > limit {
                return None;
            }
        }
        Some(Self { order: caves, guesses, cost })
    }
}

/// A search that can be taken further.
pub(super) struct Search<'a> {
    network: &'a Network,
    rule: Rule,
    rng: Rng,
    trials: usize,
    /// About how many nanoseconds a trial takes.
    trial_cost: f64,
    pub(super) best: Option<Plan>,
}

impl<'a> Search<'a> {
    /// A search that has tried an order of each style, unless counting is quicker than that.
    pub(super) fn new(network: &'a Network, rule: Rule) -> Self {
        let size: usize = network.caves.iter().map(|cave| 1 + cave.links.len()).sum();
        let mut search = Self {
            trial_cost: size as f64 * TRIAL_COST,
            network,
            rule,
            rng: Rng::with_seed(12),
            trials: 0,
            best: None,
        };
        while search.trials < greedy::STYLES && search.spent() < search.cost() {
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

    /// Searches for a twentieth of the time that the count will take, or of `time_limit`.
    pub(super) fn improve(&mut self, time_limit: f64) {
        while self.spent() < MAX_SEARCH.min(self.cost().min(time_limit) / 20.0)
            && (self.best.is_some() || self.trials < 5 * FRESH_TRIALS)
        {
            self.try_another();
        }
    }

    fn spent(&self) -> f64 {
        self.trials as f64 * self.trial_cost
    }

    fn try_another(&mut self) {
        let Self { network, rule, trials, .. } = *self;
        let limit = self.cost();
        let plan = match &self.best {
            Some(best) if trials >= FRESH_TRIALS && trials % 5 != 0 => Plan::new(
                network,
                rule,
                greedy::variation(network, &best.order, &mut self.rng),
                limit,
            ),
            _ => Plan::new(network, rule, greedy::attempt(network, trials, &mut self.rng), limit),
        };
        plan.into_iter().for_each(|plan| self.offer(plan));
        self.trials += 1;
    }
}
