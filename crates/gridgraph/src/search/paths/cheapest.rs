//! The path of least cost, by Dijkstra's search.

use std::iter;

use super::best_path::BestPath;
use super::queue::{NOWHERE, Queue};
use super::state::{GridState, Table};
use crate::Grid;

impl<T> Grid<T> {
    /// Finds a cheapest path from any of the `starts` to any goal. Returns `None` if there is no
    /// path.
    ///
    /// `moves` takes a [`GridState`] and returns the states that are one move away, each with the
    /// cost of that move. A move may go to any cell, and its cost may be 0. Each cost is a `u32`
    /// and the total is a `u64`, so the total cannot overflow on any path that fits in memory.
    ///
    /// The search is fastest when moves cost less than 1024. If every move costs 1024 or more, it
    /// is about as fast as `dijkstra` from the `pathfinding` crate.
    ///
    /// Starts and moves outside the grid are skipped, so neither closure is ever called with a
    /// state outside the grid. If a start is also a goal, the path has no moves.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let risks = Grid::from_cells(3, vec![1, 9, 1, 1, 2, 1]).unwrap();
    /// let moves = |&at: &Point| risks.neighbours(at).map(|next| (next, risks[next]));
    /// let path = risks.cheapest_path([Point::new(0, 0)], moves, |at| at.x == 2).unwrap();
    /// assert_eq!(path.cost, 1 + 2 + 1);
    /// assert_eq!(path.states.last(), Some(&Point::new(2, 1)));
    /// ```
    pub fn cheapest_path<S: GridState, Moves: IntoIterator<Item = (S, u32)>>(
        &self,
        starts: impl IntoIterator<Item = S>,
        mut moves: impl FnMut(&S) -> Moves,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<BestPath<S>> {
        let mut search = Search::new(self, starts);
        loop {
            let here = search.settle()?;
            if is_goal(&here.state) {
                return Some(search.path_to(here));
            }
            search.move_on(here, moves(&here.state));
        }
    }
}

/// The state of a Dijkstra search that is in progress.
pub(super) struct Search<S> {
    /// The least cost so far at which each state was reached.
    pub(super) costs: Table<u64>,
    /// Each entry is a state that was reached, and the queue index of the entry that led to it.
    queue: Queue<(S, usize)>,
}

/// A state whose least cost is now certain.
#[derive(Clone, Copy)]
pub(super) struct Settled<S> {
    pub(super) state: S,
    pub(super) cost: u64,
    place: usize,
}

impl<S: GridState> Search<S> {
    pub(super) fn new<T>(grid: &Grid<T>, starts: impl IntoIterator<Item = S>) -> Self {
        let mut search = Self {
            costs: Table::new(grid, u64::MAX),
            queue: Queue::with_capacity(grid.cells().len()),
        };
        for start in starts {
            search.arrive(start, 0, NOWHERE);
        }
        search
    }

    /// Settles and returns the cheapest state that has been reached but not yet settled.
    #[inline]
    pub(super) fn settle(&mut self) -> Option<Settled<S>> {
        loop {
            let (cost, place, (state, _)) = self.queue.pop()?;
            // An arrival stays in the queue even if a cheaper way to its state is found.
            if self.costs.entry(state).is_some_and(|least| *least == cost) {
                return Some(Settled { state, cost, place });
            }
        }
    }

    /// Tries each of the `moves` from `here`, which is the state that was settled last.
    #[inline]
    pub(super) fn move_on(&mut self, here: Settled<S>, moves: impl IntoIterator<Item = (S, u32)>) {
        // `fold` is faster than a `for` loop here. If `moves` is a chain of iterators, a `for` loop
        // checks at every move which iterator it is in. `fold` compiles to a separate simple loop
        // for each iterator.
        moves.into_iter().fold(
            (),
            #[inline(always)]
            |(), (next, price)| {
                self.arrive(next, here.cost.strict_add(price.into()), here.place);
            },
        );
    }

    #[inline(always)]
    fn arrive(&mut self, state: S, cost: u64, from: usize) {
        if let Some(least) = self.costs.entry(state)
            && cost < *least
        {
            *least = cost;
            self.queue.push(cost, (state, from));
        }
    }

    fn path_to(&self, goal: Settled<S>) -> BestPath<S> {
        let back = iter::successors(self.queue.get(goal.place), |&(_, from)| self.queue.get(from));
        let mut states: Vec<S> = back.map(|(state, _)| state).collect();
        states.reverse();
        BestPath { cost: goal.cost, states }
    }
}
