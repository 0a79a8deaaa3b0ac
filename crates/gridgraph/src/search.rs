use std::collections::VecDeque;
use std::hash::Hash;
use std::iter;

use rustc_hash::FxHashSet;

use crate::{Grid, Point};

/// What [`Grid::distances`] gives for a cell with no way to it.
pub const UNREACHED: u32 = u32::MAX;

/// Every node that can be reached from `start`, once, nearest first, with its number of steps.
///
/// The search is lazy, so the graph may be endless.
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
    let mut seen: FxHashSet<Node> = FxHashSet::from_iter([start.clone()]);
    let mut queue: VecDeque<(Node, usize)> = VecDeque::from([(start, 0)]);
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

impl<T> Grid<T> {
    /// The fewest side steps from `start` to each cell over open cells, or [`UNREACHED`].
    ///
    /// `start` itself need not be open. If it is outside the grid, nothing is reached.
    pub fn distances(&self, start: Point, is_open: impl Fn(&T) -> bool) -> Grid<u32> {
        let mut steps: Grid<u32> = Grid::filled(self.width(), self.height(), UNREACHED);
        let mut queue: VecDeque<Point> = VecDeque::new();
        if self.get(start).is_some() {
            steps[start] = 0;
            queue.push_back(start);
        }
        while let Some(here) = queue.pop_front() {
            let onward: u32 = steps[here] + 1;
            for side in Point::SIDES {
                let next: Point = here + side;
                if self.get(next).is_some_and(&is_open) && steps[next] == UNREACHED {
                    steps[next] = onward;
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_searched_once() {
        let found: Vec<_> = breadth_first(0, |&n| [(n + 1) % 4, (n + 3) % 4]).collect();
        assert_eq!(found, [(0, 0), (1, 1), (3, 1), (2, 2)]);
    }

    #[test]
    fn walls_and_cells_behind_them_are_unreached() {
        let grid = Grid::from_cells(4, b"..#.".to_vec()).unwrap();
        let from = |x| grid.distances(Point::new(x, 0), |&cell| cell == b'.');
        assert_eq!(from(0).cells(), [0, 1, UNREACHED, UNREACHED]);
        assert_eq!(from(9).cells(), [UNREACHED; 4]);
    }
}
