//! The part of a cave system that paths can use, and whether they can use it for ever.
//!
//! Call a small cave a *toll* of cave `c` if every way from `c` to `start` or `end` passes through
//! it. A path that visits `c` pays each toll twice, going in and coming out. By Menger's theorem
//! nothing else forces a second visit. So a path can visit `c` just if `c` has no more tolls than
//! the rule allows revisits, and its region of the system touches both `start` and `end`.

use gridgraph::{Block, blocks, breadth_first};

use crate::CountError;
use crate::caves::{Caves, END, Kind, Rule, START};

/// Caves with only those passages that lead between caves that some path visits.
///
/// No two big caves are joined. Caves keep their numbers, so those that were dropped are still
/// here, with no neighbours.
pub(crate) struct Pruned {
    pub(crate) kinds: Vec<Kind>,
    /// In rising order. A small cave may be its own neighbour.
    pub(crate) neighbours: Vec<Vec<usize>>,
}

impl Pruned {
    /// What paths can use of `caves` under `rule`, or an error if they are infinitely many.
    pub(crate) fn new(caves: &Caves, rule: Rule) -> Result<Self, CountError> {
        let kinds: Vec<Kind> = (0..caves.len()).map(|cave| caves.kind(cave)).collect();
        let mut all = Self {
            kinds,
            neighbours: caves.graph.neighbours(),
        };
        let (from_start, from_end) = (all.reached_from(START), all.reached_from(END));
        let tolls = all.tolls();
        let is_visitable = |cave: usize| {
            cave <= END || from_start[cave] && from_end[cave] && tolls[cave] <= rule.revisits()
        };

        for (cave, neighbours) in all.neighbours.iter_mut().enumerate() {
            neighbours.retain(|&next| {
                is_visitable(cave) && is_visitable(next) && (next != cave || cave > END)
            });
            let is_big = |cave: usize| all.kinds[cave] == Kind::Big;
            if let Some(&other) = neighbours
                .iter()
                .find(|&&next| is_big(cave) && is_big(next))
            {
                return Err(CountError::Infinite(
                    caves.name(cave).into(),
                    caves.name(other).into(),
                ));
            }
        }
        Ok(all)
    }

    /// The caves of `kind` that have a passage.
    pub(crate) fn caves(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.kinds.len())
            .filter(move |&cave| self.kinds[cave] == kind && !self.neighbours[cave].is_empty())
    }

    /// For each cave, whether there is a way to it from `mouth` that avoids the other mouth.
    fn reached_from(&self, mouth: usize) -> Vec<bool> {
        let mut reached = vec![false; self.kinds.len()];
        let inner = |&cave: &usize| {
            self.neighbours[cave]
                .iter()
                .copied()
                .filter(|&next| next > END)
        };
        breadth_first(mouth, inner).for_each(|(cave, _)| reached[cave] = true);
        reached
    }

    /// Each cave's number of tolls.
    fn tolls(&self) -> Vec<usize> {
        // A made-up passage between the mouths puts every way from one to the other in one block.
        let around = |cave: usize| {
            let other_mouth = (cave <= END).then(|| START + END - cave);
            self.neighbours[cave].iter().copied().chain(other_mouth)
        };
        let mut tolls = vec![0; self.kinds.len()];
        for Block { entrance, beyond } in blocks(self.kinds.len(), around) {
            let paid = tolls[entrance] + usize::from(self.kinds[entrance] == Kind::Small);
            beyond.into_iter().for_each(|cave| tolls[cave] = paid);
        }
        tolls
    }
}
