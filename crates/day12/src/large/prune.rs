//! Removes the caves that no path can visit, and detects when there are infinitely many paths.
//!
//! Call a small cave a *toll* of cave `c` if every way from `c` to `start` or `end` passes through
//! it. A path that visits `c` must visit each toll twice, once going in and once coming out. By
//! Menger's theorem, nothing else forces a second visit. So a path can visit `c` if and only if
//! both of these hold:
//!
//! - The number of tolls of `c` is at most the number of revisits that the rule allows.
//! - The region of the system that contains `c` touches both `start` and `end`.

use gridgraph::{Block, blocks, breadth_first};

use crate::caves::{Caves, END, Kind, Rule, START};
use crate::error::CountError;

/// Returns each cave's neighbours, sorted, without the caves that no path visits under `rule`.
///
/// Returns an error if two of the remaining big caves are joined, since there are then infinitely
/// many paths.
pub(crate) fn neighbours(caves: &Caves, rule: Rule) -> Result<Vec<Vec<usize>>, CountError> {
    let mut neighbours = caves.graph.neighbours();
    let [from_start, from_end] = [START, END].map(|mouth| reached_from(mouth, &neighbours));
    let tolls = tolls(caves, &neighbours);
    let is_visited = |cave: usize| {
        cave <= END || from_start[cave] && from_end[cave] && tolls[cave] <= rule.revisits()
    };
    let is_big = |cave| caves.kind(cave) == Kind::Big;

    for (cave, around) in neighbours.iter_mut().enumerate() {
        around.retain(|&next| is_visited(cave) && is_visited(next) && (next != cave || cave > END));
        if let Some(&other) = around.iter().find(|&&next| is_big(cave) && is_big(next)) {
            let [a, b] = [cave, other].map(|cave| caves.name(cave).into());
            return Err(CountError::Infinite(a, b));
        }
    }
    Ok(neighbours)
}

/// For each cave, whether there is a way to it from `mouth` that avoids the other mouth.
fn reached_from(mouth: usize, neighbours: &[Vec<usize>]) -> Vec<bool> {
    let mut reached = vec![false; neighbours.len()];
    let inner = |&cave: &usize| neighbours[cave].iter().copied().filter(|&next| next > END);
    breadth_first(mouth, inner).for_each(|(cave, _)| reached[cave] = true);
    reached
}

/// Each cave's number of tolls.
fn tolls(caves: &Caves, neighbours: &[Vec<usize>]) -> Vec<usize> {
    // Add an imaginary passage between `start` and `end`. Then every route from `start` to `end`
    // lies in a single block (a biconnected component).
    let around = |cave: usize| {
        let other_mouth = (cave <= END).then(|| START + END - cave);
        neighbours[cave].iter().copied().chain(other_mouth)
    };
    let mut tolls = vec![0; caves.cave_count()];
    for Block { entrance, beyond } in blocks(caves.cave_count(), around) {
        let paid = tolls[entrance] + usize::from(caves.kind(entrance) == Kind::Small);
        beyond.into_iter().for_each(|cave| tolls[cave] = paid);
    }
    tolls
}
