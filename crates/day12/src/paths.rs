//! Lists the paths, one at a time.
//!
//! The paths are found by a depth-first search. Its *trail* is the path that it has walked so far.
//! The search may wander into a region that the trail has cut off from `end`, where trying every
//! route could take for ever. So it remembers which passages have led nowhere, and skips them.
//!
//! Such a passage can only become useful again when the search backs out of a cave from which it
//! did find a path. At that point the search forgets the dead ends. It forgets nothing before it
//! finds the first path, so finding the first path takes linear time.

use itertools::Itertools;

use crate::caves::{Caves, END, Kind, Rule, START};
use crate::error::CountError;
use crate::large::prune;

/// Iterates over the paths that `rule` allows. Each path is a string such as `start,A,b,end`, and
/// the strings come sorted by their bytes. Only the current path is kept in memory.
///
/// Returns an error if there are infinitely many paths.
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
    let mut exits = prune::neighbours(caves, rule)?;
    for exits in &mut exits {
        exits.retain(|&next| next != START);
        // A comma sorts before any letter or digit, so sorting the names also sorts the paths.
        exits.sort_by_key(|&next| caves.name(next));
    }
    Ok(Walk {
        caves,
        exits,
        trail: vec![Visit { cave: START, spare: rule.revisits(), tried: 0 }],
        visits: vec![0; caves.cave_count()],
        dead_ends: vec![[0; 2]; caves.cave_count()],
        remembered: Vec::new(),
    })
}

/// A depth-first search that pauses at each path.
struct Walk<'a> {
    caves: &'a Caves<'a>,
    exits: Vec<Vec<usize>>,
    trail: Vec<Visit>,
    /// For each small cave, how often it is on the trail.
    visits: Vec<usize>,
    /// For each cave, and each number of revisits still allowed, how many exits at the start of the
    /// cave's list are known to lead nowhere.
    dead_ends: Vec<[usize; 2]>,
    /// The caves that have dead ends.
    remembered: Vec<usize>,
}

/// A cave on the trail.
#[derive(Clone, Copy)]
struct Visit {
    cave: usize,
    /// The revisits that the rest of the path may make.
    spare: usize,
    /// How many of the cave's exits have already been explored or skipped.
    tried: usize,
}

impl Iterator for Walk<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        loop {
            let Visit { cave, spare, tried } = *self.trail.last()?;
            let tried = tried.max(self.dead_ends[cave][spare]);
            self.trail.last_mut()?.tried = tried;
            match self.exits[cave].get(tried) {
                None => self.back_out()?,
                Some(&END) => {
                    self.trail.last_mut()?.tried += 1;
                    let caves = self.trail.iter().map(|visit| visit.cave).chain([END]);
                    return Some(caves.map(|cave| self.caves.name(cave)).join(","));
                }
                Some(&next) => match spare.checked_sub(self.visits[next].min(1)) {
                    Some(spare) if !self.is_hopeless(next, spare) => self.enter(next, spare),
                    _ if tried == self.dead_ends[cave][spare] => self.add_dead_end(cave, spare),
                    _ => self.trail.last_mut()?.tried += 1,
                },
            }
        }
    }
}

impl Walk<'_> {
    fn enter(&mut self, cave: usize, spare: usize) {
        self.visits[cave] += usize::from(self.caves.kind(cave) == Kind::Small);
        self.trail.push(Visit { cave, spare, tried: 0 });
    }

    /// Removes the last cave from the trail. If all its exits lead nowhere, the previous cave will
    /// record it as a dead end on the next iteration.
    fn back_out(&mut self) -> Option<()> {
        let Visit { cave, spare, .. } = self.trail.pop()?;
        self.visits[cave] = self.visits[cave].saturating_sub(1);
        if !self.is_hopeless(cave, spare) {
            self.trail.last_mut()?.tried += 1;
            for cave in self.remembered.drain(..) {
                self.dead_ends[cave] = [0; 2];
            }
        }
        Some(())
    }

    fn add_dead_end(&mut self, cave: usize, spare: usize) {
        if self.dead_ends[cave] == [0; 2] {
            self.remembered.push(cave);
        }
        self.dead_ends[cave][spare] += 1;
    }

    fn is_hopeless(&self, cave: usize, spare: usize) -> bool {
        self.dead_ends[cave][spare] == self.exits[cave].len()
    }
}
