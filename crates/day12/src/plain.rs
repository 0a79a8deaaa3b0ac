//! The brute-force solver. It follows the puzzle's rules directly, and every fast method is tested
//! against it.

use std::collections::BTreeSet;

use gridgraph::breadth_first;

use crate::caves::{Caves, END, Kind, Rule, START};

/// Where a path is, and what it may still do.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Walker {
    cave: usize,
    visited: BTreeSet<usize>,
    spare_revisits: usize,
    /// Whether it has gone straight from a big cave to a big cave, which it could do for ever.
    has_bounced: bool,
}

/// Counts the paths that `rule` allows by walking each path. Returns `None` if there are infinitely
/// many paths.
pub fn count_paths(caves: &Caves, rule: Rule) -> Option<u64> {
    let neighbours = caves.graph.neighbours();
    let moves = |walker: &Walker| -> Vec<Walker> {
        neighbours[walker.cave].iter().filter_map(|&next| step(caves, walker, next)).collect()
    };
    let start = Walker {
        cave: START,
        visited: BTreeSet::new(),
        spare_revisits: rule.revisits(),
        has_bounced: false,
    };
    if breadth_first(start.clone(), moves)
        .any(|(walker, _)| walker.cave == END && walker.has_bounced)
    {
        return None;
    }

    let mut walkers = vec![start];
    let mut paths = 0;
    while let Some(walker) = walkers.pop() {
        paths += u64::from(walker.cave == END);
        walkers.extend(moves(&walker).into_iter().filter(|next| !next.has_bounced));
    }
    Some(paths)
}

/// Returns `walker` after a move to `next`, or `None` if that move is not allowed.
fn step(caves: &Caves, walker: &Walker, next: usize) -> Option<Walker> {
    if walker.cave == END || next == START {
        return None;
    }
    let mut moved = Walker { cave: next, ..walker.clone() };
    if caves.kind(next) == Kind::Small && !moved.visited.insert(next) {
        moved.spare_revisits = moved.spare_revisits.checked_sub(1)?;
    }
    moved.has_bounced |= caves.kind(walker.cave) == Kind::Big && caves.kind(next) == Kind::Big;
    Some(moved)
}
