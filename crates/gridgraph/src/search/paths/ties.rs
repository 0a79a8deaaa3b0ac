//! Every state on any of the paths that tie for the least cost.
//!
//! A move is *tight* if it reaches a state at the lowest possible cost for that state. A cheapest
//! path has only tight moves. So the states on the cheapest paths are found by following tight
//! moves backward from the goals.

use std::mem;

use super::cheapest::Search;
use super::queue::NOWHERE;
use super::state::{GridState, Table};
use crate::Grid;

impl<T> Grid<T> {
    /// Finds every state that is on at least one cheapest path. The arguments are the same as for
    /// [`Grid::cheapest_path`]. Each state is listed once, in order of its cost from the start.
    ///
    /// The list is empty if there is no path. A detour that costs nothing counts as part of a path.
    /// `moves` is called twice for each state, and must return the same moves both times.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let risks = Grid::from_cells(3, vec![1, 1, 1, 1, 1, 1, 9, 1, 1]).unwrap();
    /// let moves = |&at: &Point| risks.neighbours(at).map(|next| (next, risks[next]));
    /// let is_goal = |&at: &Point| at == risks.far_corner();
    /// let states = risks.on_cheapest_paths([Point::new(0, 0)], moves, is_goal);
    /// assert_eq!(states.len(), 8); // Every cell except the 9.
    /// ```
    pub fn on_cheapest_paths<S: GridState, Moves: IntoIterator<Item = (S, u32)>>(
        &self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S) -> Moves,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Vec<S> {
        // Settle every state that costs no more than the cheapest goal.
        let mut search = Search::new(self, starts);
        let mut settled = Vec::new();
        let mut goals = Vec::new();
        let mut least = u64::MAX;
        while let Some(here) = search.settle().filter(|here| here.cost <= least) {
            if is_goal(&here.state) {
                least = here.cost;
                goals.push(settled.len());
            }
            settled.push(here);
            search.move_on(here, moves(&here.state));
        }

        // Build a linked list of the tight moves into each state. Each link holds two indexes: the
        // index in `settled` of the state that the move comes from, and the index of the previous
        // link.
        let mut links = Vec::new();
        let mut last_link = Table::new(self, NOWHERE);
        for (from, here) in settled.iter().enumerate() {
            for (next, price) in moves(&here.state) {
                if search.costs.entry(next).copied() == Some(here.cost + u64::from(price))
                    && let Some(last) = last_link.entry(next)
                {
                    links.push((from, mem::replace(last, links.len())));
                }
            }
        }

        let mut is_on_path = vec![false; settled.len()];
        let mut waiting = goals;
        while let Some(place) = waiting.pop() {
            if !mem::replace(&mut is_on_path[place], true) {
                let mut link = last_link.entry(settled[place].state).map_or(NOWHERE, |last| *last);
                while let Some(&(from, earlier)) = links.get(link) {
                    waiting.push(from);
                    link = earlier;
                }
            }
        }
        let marked = settled.into_iter().zip(is_on_path);
        marked.filter_map(|(here, is_on)| is_on.then_some(here.state)).collect()
    }
}
