//! Breadth-first search over any nodes that can be hashed.

use std::collections::VecDeque;
use std::hash::Hash;
use std::iter;

use rustc_hash::FxHashSet;

/// Yields each node that can be reached from `start`, with its number of steps from `start`. The
/// nearest nodes come first, and no node is repeated.
///
/// The search is lazy, so the graph may be infinite. On a grid,
/// [`Grid::shortest_path`](crate::Grid::shortest_path) and
/// [`Grid::distances`](crate::Grid::distances) are quicker.
///
/// ```
/// let mut search = gridgraph::breadth_first(1, |&n| [n + 1, n * 2]);
/// assert_eq!(search.find(|&(n, _)| n == 10), Some((10, 4)));
/// ```
pub fn breadth_first<Node, Next>(
    start: Node,
    mut neighbours: impl FnMut(&Node) -> Next,
) -> impl Iterator<Item = (Node, usize)>
where
    Node: Clone + Eq + Hash,
    Next: IntoIterator<Item = Node>,
{
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    iter::from_fn(move || {
        let (node, steps) = queue.pop_front()?;
        for next in neighbours(&node) {
            if seen.insert(next.clone()) {
                queue.push_back((next, steps + 1));
            }
        }
        Some((node, steps))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_searched_once() {
        let found: Vec<_> = breadth_first(0, |&n| [(n + 1) % 4, (n + 3) % 4]).collect();
        assert_eq!(found, [(0, 0), (1, 1), (3, 1), (2, 2)]);
    }
}
