//! The path of least cost, by Dijkstra's search.

use std::iter;

use super::best_path::BestPath;
use super::queue::{NOWHERE, Queue};
use super::state::{GridState, Table};
use crate::Grid;

impl<T> Grid<T> {
    /// A path of the least cost from any of `starts` to any goal, or `None` if there is none.
    ///
    /// `moves` gives the [`GridState`]s that are one move from another, each with the move's cost,
    /// which may be 0. Costs are `u32` and their sum is `u64`, so it cannot overflow on any path
    /// that fits in memory. A move need not be to a neighbour. The speed comes from moves that cost
    /// less than 1024; where all are dearer, it is about that of `pathfinding`'s `dijkstra`.
    ///
    /// Starts and moves outside the grid are passed over, so neither closure is ever given one.
    /// A start that is a goal makes a path of no moves.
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

/// Dijkstra's search, part of the way through.
pub(super) struct Search<S> {
    /// The least cost so far at which each state was reached.
    pub(super) costs: Table<u64>,
    /// Each arrival at a state, with the place in the queue of the one that led to it.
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

    /// The cheapest state that has been reached and not yet settled.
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
        // A `for` loop is slower here: it asks a chain of iterators which link it is on at every
        // move, where `fold` compiles to one plain loop for each link.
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
