//! The paths themselves, one at a time.

use gridgraph::breadth_first;
use itertools::Itertools;

use crate::CountError;
use crate::caves::{Caves, END, Kind, Rule, START};
use crate::large::prune::Pruned;

/// The paths that `rule` allows, as `start,A,b,end`, in byte order. Only the current one is held.
///
/// It is an error if they are infinitely many.
///
/// ```
/// let caves = day12::parse("start-A\nA-b\nA-end")?;
/// assert!(day12::paths(&caves, day12::Rule::Once)?.eq(["start,A,b,A,end", "start,A,end"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn paths<'a>(
    caves: &'a Caves,
    rule: Rule,
) -> Result<impl Iterator<Item = String> + 'a, CountError> {
    let mut pruned = Pruned::new(caves, rule)?;
    for neighbours in &mut pruned.neighbours {
        neighbours.retain(|&next| next != START);
        // A comma sorts before any letter or digit, so the order of names is the order of lines.
        neighbours.sort_by_key(|&next| caves.name(next));
    }
    Ok(Walk {
        patience: 4 * (caves.len() + caves.graph.edges().len()),
        visits: vec![0; caves.len()],
        trail: vec![(START, 0)],
        spare_revisits: rule.revisits(),
        caves,
        pruned,
    })
}

/// A depth-first search that pauses at each path.
struct Walk<'a> {
    caves: &'a Caves<'a>,
    pruned: Pruned,
    /// The caves so far, each with how many of its neighbours have been tried.
    trail: Vec<(usize, usize)>,
    /// For each small cave, how often it is on the trail.
    visits: Vec<usize>,
    spare_revisits: usize,
    /// How many steps may go by without a path before the trail is checked for a way out.
    patience: usize,
}

impl Iterator for Walk<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut steps = 0_usize;
        loop {
            let (cave, tried) = self.trail.last_mut()?;
            let next = self.pruned.neighbours[*cave].get(*tried).copied();
            *tried += 1;
            match next {
                Some(END) => {
                    let caves = self.trail.iter().map(|&(cave, _)| cave).chain([END]);
                    return Some(caves.map(|cave| self.caves.name(cave)).join(","));
                }
                Some(next) => self.try_entering(next),
                None => self.back_out(),
            }
            // A region that the trail has cut off from `end` could take for ever to exhaust.
            steps += 1;
            if steps.is_multiple_of(self.patience) {
                while self.is_cut_off() {
                    self.back_out();
                }
            }
        }
    }
}

impl Walk<'_> {
    fn try_entering(&mut self, cave: usize) {
        if let Some(spare) = self.spare_revisits.checked_sub(self.visits[cave].min(1)) {
            self.spare_revisits = spare;
            self.visits[cave] += usize::from(self.pruned.kinds[cave] == Kind::Small);
            self.trail.push((cave, 0));
        }
    }

    fn back_out(&mut self) {
        if let Some((cave, _)) = self.trail.pop() {
            self.visits[cave] = self.visits[cave].saturating_sub(1);
            self.spare_revisits += self.visits[cave];
        }
    }

    /// Whether there is a trail, and no way on from it to `end`.
    fn is_cut_off(&self) -> bool {
        let onward = |&(cave, spare): &(usize, usize)| {
            let enter =
                move |&next: &usize| Some((next, spare.checked_sub(self.visits[next].min(1))?));
            self.pruned.neighbours[cave].iter().filter_map(enter)
        };
        self.trail.last().is_some_and(|&(here, _)| {
            breadth_first((here, self.spare_revisits), onward).all(|((cave, _), _)| cave != END)
        })
    }
}
