//! The path of fewest moves, by breadth-first search.

use std::mem;

use super::state::{GridState, Table};
use super::trail::{BestPath, NOWHERE, Visit, states_up_to};
use crate::Grid;

impl<T> Grid<T> {
    /// A path of the fewest moves from any of `starts` to any goal, or `None` if there is none.
    ///
    /// `moves` gives the [`GridState`]s that are one move from another. They need not be next to it.
    /// Starts and moves outside the grid are passed over, so neither closure is ever given one.
    /// A start that is a goal makes a path of no moves.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let grid = Grid::from_cells(3, b"S#E...".to_vec()).unwrap();
    /// let moves = |&at: &Point| grid.neighbours(at).filter(|&next| grid[next] != b'#');
    /// let path = grid.shortest_path(grid.find(b'S'), moves, |&at| grid[at] == b'E').unwrap();
    /// assert_eq!(path.cost, 4);
    /// assert_eq!(path.states[1], Point::new(0, 1));
    /// ```
    pub fn shortest_path<S: GridState, Moves: IntoIterator<Item = S>>(
        &self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S) -> Moves,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<BestPath<S>> {
        let mut seen = Table::new(self, false);
        let mut arrive = |trail: &mut Vec<_>, state, from| {
            if seen
                .entry(state)
                .is_some_and(|seen| !mem::replace(seen, true))
            {
                trail.push(Visit { state, from });
            }
        };

        // The trail is the queue too: the visits from `place` on are still to be moved from.
        let mut trail = Vec::new();
        for start in starts {
            arrive(&mut trail, start, NOWHERE);
        }
        let mut place = 0;
        while !is_goal(&trail.get(place)?.state) {
            let onward = moves(&trail[place].state).into_iter();
            onward.for_each(|next| arrive(&mut trail, next, place));
            place += 1;
        }
        let states = states_up_to(&trail, place);
        let cost = states.len() as u64 - 1;
        Some(BestPath { cost, states })
    }
}
