//! Turns an order of caves into steps. Each step finishes one cave, and refers to caves by their
//! labels.

use std::{iter, mem};

use fastrand::Rng;
use num_bigint::BigUint;

use super::state::{DOUBLE, LABELS, Label, SLOTS};
use super::stop::Stop;
use super::symmetry::Twins;
use crate::caves::{END, Kind, Rule, START};
use crate::large::network::{Link, Network};
use crate::large::twins::are_twins;

/// A cave with more links than this is not checked for twins, because that would take too long. To
/// check this number, time the generator's `cliques` shape, and a tree whose leaves lead to `end`.
const MAX_TWIN_LINKS: usize = 128;
/// In a network with at most this many caves, a single pair of twins is ignored. Memory is no
/// concern at that size, and sorting the states would take more time than it saves. To check this
/// number, time sparse systems of 19 small caves and one big cave with many neighbours.
const FEW_CAVES: usize = 25;

pub(super) enum Step<'a> {
    Small(SmallStep<'a>),
    Big { cave: Label, copies: u64 },
}

/// Finishing a small cave, `start` or `end`.
pub(super) struct SmallStep<'a> {
    pub(super) cave: Label,
    /// Its links to unfinished caves.
    pub(super) exits: Vec<Exit>,
    /// The caves that may be given the double in this step. In part 2, they are the small caves
    /// that join the frontier in this step, which may include the step's own cave.
    pub(super) may_be_doubled: Vec<Label>,
    /// Its round trips, if it has any and the rule allows one.
    pub(super) round_trips: Option<&'a BigUint>,
    /// The twins among the frontier's other caves, if there are any.
    pub(super) twins: Option<Box<Twins>>,
}

#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) to: Label,
    pub(super) ways: u64,
}

/// Rough figures for a step, good for comparing orders.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// The number of states during the step.
    pub(super) states: f64,
    /// The total number of outcomes from all those states.
    pub(super) outcomes: f64,
}

/// Yields the steps that finish the small caves and mouths in `order`. Each big cave is finished as
/// soon as all its neighbours are. If the frontier needs more labels than there are, the step is an
/// error.
pub(super) fn along(
    network: &Network,
    rule: Rule,
    mut order: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Result<(Step<'_>, Guess), Stop>> {
    let mut frontier = Frontier::new(network, rule);
    iter::from_fn(move || match frontier.ready_big_caves.pop() {
        Some(cave) => Some(frontier.finish_big(cave)),
        None => order.next().map(|cave| frontier.finish_small(cave)),
    })
}

/// The caves that currently have a label. It is updated as each step is produced.
struct Frontier<'a> {
    network: &'a Network,
    rule: Rule,
    members: Vec<Member>,
    free_slots: Vec<Label>,
    free_big_labels: Vec<Label>,
    is_finished: Vec<bool>,
    ready_big_caves: Vec<usize>,
}

struct Member {
    cave: usize,
    label: Label,
    /// Its number of finished neighbours.
    touches: usize,
    /// The sum of `mark` over its unfinished neighbours. Comparing these sums is a quick way to
    /// rule out most pairs of caves as twins.
    marks: u64,
    /// How many of its twins come before it among the members.
    earlier_twins: usize,
}

/// A random number that belongs to `cave`.
fn mark(cave: usize) -> u64 {
    Rng::with_seed(cave as u64).u32(..).into()
}

impl<'a> Frontier<'a> {
    fn new(network: &'a Network, rule: Rule) -> Self {
        let mut frontier = Self {
            network,
            rule,
            members: Vec::new(),
            free_slots: (END as Label + 1..DOUBLE).collect(),
            free_big_labels: (SLOTS..LABELS).collect(),
            is_finished: vec![false; network.caves.len()],
            ready_big_caves: Vec::new(),
        };
        for mouth in [START, END] {
            frontier.admit(mouth, mouth as Label);
        }
        frontier
    }

    fn finish_small(&mut self, cave: usize) -> Result<(Step<'a>, Guess), Stop> {
        let caves = &self.network.caves;
        let old_members = self.members.len();
        let index = self.find_or_admit(cave)?;
        let mut exits = Vec::new();
        for &Link { to, ways } in &caves[cave].links {
            if !self.is_finished[to] {
                let index = self.find_or_admit(to)?;
                let member = &mut self.members[index];
                member.touches += 1;
                member.marks -= mark(cave);
                exits.push(Exit { to: member.label, ways });
                if caves[to].kind == Kind::Big && member.touches == caves[to].links.len() {
                    self.ready_big_caves.push(to);
                }
            }
        }
        let has_revisit = self.rule == Rule::OneTwice;
        let newcomers = self.members[old_members..].iter().map(|member| member.label);
        let may_be_doubled = newcomers.filter(|&label| has_revisit && label < SLOTS).collect();
        let label = self.members.remove(index).label;
        self.free_slots.push(label);
        let twins = self.find_twins();
        self.is_finished[cave] = true;

        let guess = self.guess(exits.len() + 1);
        let round_trips =
            Some(&caves[cave].round_trips).filter(|&trips| has_revisit && *trips != BigUint::ZERO);
        let step = SmallStep { cave: label, exits, may_be_doubled, round_trips, twins };
        Ok((Step::Small(step), guess))
    }

    fn finish_big(&mut self, cave: usize) -> Result<(Step<'a>, Guess), Stop> {
        let index = self.find_or_admit(cave)?;
        let guess = self.guess(self.members[index].touches);
        let label = self.members.remove(index).label;
        self.free_big_labels.push(label);
        Ok((Step::Big { cave: label, copies: self.network.caves[cave].copies }, guess))
    }

    /// Returns the index of `cave` among the members. If it is not a member yet, it is added.
    fn find_or_admit(&mut self, cave: usize) -> Result<usize, Stop> {
        if let Some(index) = self.members.iter().position(|member| member.cave == cave) {
            return Ok(index);
        }
        let label = match self.network.caves[cave].kind {
            Kind::Big => self.free_big_labels.pop(),
            _ => self.free_slots.pop(),
        };
        self.admit(cave, label.ok_or(Stop::TooWide)?);
        Ok(self.members.len() - 1)
    }

    fn admit(&mut self, cave: usize, label: Label) {
        let marks = self.network.neighbours(cave).map(mark).sum();
        self.members.push(Member { cave, label, touches: 0, marks, earlier_twins: 0 });
    }

    /// The twins among the members, or `None` if there are none worth sorting.
    fn find_twins(&mut self) -> Option<Box<Twins>> {
        let links = |cave: usize| self.network.caves[cave].links.len();
        let is_left = |cave: usize| !self.is_finished[cave];
        let mut twins = None;
        // Each entry describes a group of twins: its first member, that member's `marks` plus the
        // member's own mark, and the size of the group.
        let mut groups: Vec<(&Member, u64, usize)> = Vec::with_capacity(self.members.len());
        for member in self.members.iter_mut().filter(|member| member.label < SLOTS) {
            let with_own = member.marks + mark(member.cave);
            let found = groups.iter_mut().find(|(first, first_with_own, _)| {
                (first.marks == member.marks || *first_with_own == with_own)
                    && links(first.cave).max(links(member.cave)) <= MAX_TWIN_LINKS
                    && are_twins(self.network, first.cave, member.cave, is_left)
            });
            if let Some((first, _, size)) = found {
                twins.get_or_insert_with(|| Box::new(Twins::new())).add(first.label, member.label);
                member.earlier_twins = mem::replace(size, *size + 1);
            } else {
                member.earlier_twins = 0;
                groups.push((member, with_own, 1));
            }
        }
        let repeats = self.members.iter().filter(|member| member.earlier_twins > 0).count();
        if repeats == 1 && self.network.caves.len() <= FEW_CAVES {
            self.members.iter_mut().for_each(|member| member.earlier_twins = 0);
            return None;
        }
        twins
    }

    /// A guess for the current frontier, assuming that each state has `outcomes` outcomes.
    fn guess(&self, outcomes: usize) -> Guess {
        // A small cave can be untouched, or be either end of a strand. If it has two finished
        // neighbours, it can also be passed. A big cave may hold two ends for each finished
        // neighbour.
        let choices = |member: &Member| {
            let alone = match (self.network.caves[member.cave].kind, member.touches) {
                (_, 0) => 1,
                (Kind::Mouth, _) => 2,
                (Kind::Small, 1) => 3,
                (Kind::Small, _) => 4,
                (Kind::Big, touches) => 2 * touches + 2,
            };
            // Among twins, it only matters how many make each choice.
            (alone + member.earlier_twins) as f64 / (1 + member.earlier_twins) as f64
        };
        let groups = self.members.iter().filter(|member| member.earlier_twins == 0).count();
        let revisits = 1 + 2 * self.rule.revisits() * groups;
        let states = self.members.iter().map(choices).product::<f64>() * revisits as f64;
        Guess { states, outcomes: states * outcomes as f64 }
    }
}
