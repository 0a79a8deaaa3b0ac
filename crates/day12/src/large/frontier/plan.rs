//! An order of caves, turned into steps over labels, with an estimate of its cost.

use fastrand::Rng;

use super::order;
use super::state::{LABELS, Label, SLOTS, TWIN};
use crate::caves::{END, Kind, Rule, START};
use crate::large::prune::Pruned;

/// About how many nanoseconds a branch takes, for each state that is guessed; most never arise.
const BRANCH_COST: f64 = 2.0;
/// About how many nanoseconds trying an order takes, for each cave and each end of a passage.
const TRIAL_COST: f64 = 60.0;
/// The most nanoseconds that are spent on trying orders.
const MAX_SEARCH: f64 = 5e8;

/// The number of orders that are tried before the best is varied.
const FRESH_TRIALS: usize = 10 * order::STYLES;

/// How to finish every cave.
pub(crate) struct Plan {
    order: Vec<usize>,
    pub(super) stages: Vec<Stage>,
    /// About how many nanoseconds the count takes.
    pub(crate) cost: f64,
}

/// A step, with guesses at what it takes.
pub(super) struct Stage {
    pub(super) step: Step,
    /// Its nanoseconds.
    pub(super) cost: f64,
    /// The number of states after it.
    pub(super) states: f64,
}

pub(super) enum Step {
    Small(SmallStep),
    Big(Label),
}

/// Finishing a small cave, `start` or `end`.
pub(super) struct SmallStep {
    pub(super) cave: Label,
    /// Its unfinished neighbours, and last [`TWIN`].
    pub(super) exits: Vec<Label>,
    /// The small caves that join the frontier now, perhaps with this one among them.
    pub(super) newcomers: Vec<Label>,
    pub(super) has_loop: bool,
}

impl Plan {
    /// The cheapest plan among several orders, or `None` if each had too wide a frontier.
    ///
    /// The search ends once it has taken a twentieth of the time that counting will, by the best plan
    /// or by another method that takes `rival_cost`.
    pub(crate) fn find(pruned: &Pruned, rule: Rule, rival_cost: f64) -> Option<Self> {
        let size: usize = pruned
            .neighbours
            .iter()
            .map(|neighbours| 1 + neighbours.len())
            .sum();
        let mut rng = Rng::with_seed(12);
        let mut best: Option<Self> = None;
        for trial in 0.. {
            let cost = best.as_ref().map_or(f64::INFINITY, |plan| plan.cost);
            let spent = (trial * size) as f64 * TRIAL_COST;
            let is_hopeless = best.is_none() && trial >= 5 * FRESH_TRIALS;
            if is_hopeless
                || trial >= order::STYLES && spent > MAX_SEARCH.min(cost.min(rival_cost) / 20.0)
            {
                break;
            }
            let order = match &best {
                Some(best) if trial >= FRESH_TRIALS && trial % 5 != 0 => {
                    order::variation(pruned, &best.order, &mut rng)
                }
                _ => order::attempt(pruned, trial, &mut rng),
            };
            best = Self::new(pruned, order, rule)
                .filter(|plan| plan.cost <= cost)
                .or(best);
        }
        best
    }

    /// The plan that finishes the small caves and mouths in `order`, if there are labels enough.
    fn new(pruned: &Pruned, order: Vec<usize>, rule: Rule) -> Option<Self> {
        let mut frontier = Frontier::new(pruned);
        let mut stages: Vec<Stage> = Vec::new();
        let mut add = |step: Step, branches: usize, states: f64| {
            stages.push(Stage {
                step,
                cost: BRANCH_COST * branches as f64 * states,
                states,
            });
        };
        for &cave in &order {
            let step = frontier.finish(cave)?;
            let branches = step.exits.len();
            add(Step::Small(step), branches, frontier.states(rule));
            for &next in &pruned.neighbours[cave] {
                let touches = frontier.touches[next];
                if pruned.kinds[next] == Kind::Big && touches == pruned.neighbours[next].len() {
                    let states = frontier.states(rule);
                    add(Step::Big(frontier.release(next)?), touches, states);
                }
            }
        }
        let cost: f64 = stages.iter().map(|stage| stage.cost).sum();
        Some(Self {
            order,
            stages,
            cost,
        })
    }
}

/// The caves that hold a label, as the plan goes along.
struct Frontier<'a> {
    pruned: &'a Pruned,
    members: Vec<(usize, Label)>,
    free_slots: Vec<Label>,
    free_big_labels: Vec<Label>,
    /// Each cave's number of finished neighbours.
    touches: Vec<usize>,
    is_finished: Vec<bool>,
}

impl<'a> Frontier<'a> {
    fn new(pruned: &'a Pruned) -> Self {
        Self {
            pruned,
            members: vec![(START, START as Label), (END, END as Label)],
            free_slots: (END as Label + 1..TWIN).collect(),
            free_big_labels: (SLOTS..LABELS).collect(),
            touches: vec![0; pruned.kinds.len()],
            is_finished: vec![false; pruned.kinds.len()],
        }
    }

    fn finish(&mut self, cave: usize) -> Option<SmallStep> {
        let neighbours = &self.pruned.neighbours[cave];
        let (mut exits, mut newcomers): (Vec<Label>, Vec<Label>) = (Vec::new(), Vec::new());
        self.label(cave, &mut newcomers)?;
        self.is_finished[cave] = true;
        for &next in neighbours {
            if !self.is_finished[next] {
                exits.push(self.label(next, &mut newcomers)?);
                self.touches[next] += 1;
            }
        }
        exits.push(TWIN);
        let has_loop = neighbours.contains(&cave);
        Some(SmallStep {
            cave: self.release(cave)?,
            exits,
            newcomers,
            has_loop,
        })
    }

    /// The label of `cave`, which joins the frontier if it has none.
    fn label(&mut self, cave: usize, newcomers: &mut Vec<Label>) -> Option<Label> {
        if let Some(&(_, label)) = self.members.iter().find(|&&(member, _)| member == cave) {
            return Some(label);
        }
        let label = match self.pruned.kinds[cave] {
            Kind::Big => self.free_big_labels.pop()?,
            _ => self
                .free_slots
                .pop()
                .inspect(|&slot| newcomers.push(slot))?,
        };
        self.members.push((cave, label));
        Some(label)
    }

    fn release(&mut self, cave: usize) -> Option<Label> {
        let index = self
            .members
            .iter()
            .position(|&(member, _)| member == cave)?;
        let (_, label) = self.members.swap_remove(index);
        (if label < SLOTS {
            &mut self.free_slots
        } else {
            &mut self.free_big_labels
        })
        .push(label);
        Some(label)
    }

    /// A guess at the number of states, good for comparing orders.
    fn states(&self, rule: Rule) -> f64 {
        // A small cave is untouched, or one end or the other of a strand, or, given two finished
        // neighbours, passed. A big cave may hold two ends for each finished neighbour.
        let choices =
            |&(cave, _): &(usize, Label)| match (self.pruned.kinds[cave], self.touches[cave]) {
                (_, 0) => 1.0,
                (Kind::Mouth, _) => 2.0,
                (Kind::Small, 1) => 3.0,
                (Kind::Small, _) => 4.0,
                (Kind::Big, touches) => 2.0 * touches as f64 + 2.0,
            };
        let twins = 1 + 2 * rule.revisits() * self.members.len();
        self.members.iter().map(choices).product::<f64>() * twins as f64
    }
}
