//! Deciding which cell to request next, and when the crawl is finished. This module does not use
//! the network.
//!
//! A *layer* is all the cells at the same distance from the start. In the names here, a *guess* is
//! a prefetch: a request for a cell that the search has not reached yet.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;

use gridgraph::Point;

use super::options::Options;
use crate::error::Error;
use crate::model::{Cell, Maze, USUAL_PASSAGES};
use crate::search::breadth_first;

/// How many cells near the current layer are considered for prefetching, per connection. It limits
/// the time spent choosing a cell to prefetch. To tune it, print the number of round trips that the
/// first test below counts.
const REACH: usize = 8;
/// The limit on the number of passages in a crawl: the usual number for two million cells. A larger
/// `max_cells` raises the limit, but a smaller `max_cells` does not lower it.
const PASSAGES: usize = 2_000_000 * USUAL_PASSAGES;

/// A request for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ask {
    /// The search has reached this cell, and cannot continue without it.
    Named(Point),
    /// A prefetch. The cell may be needed soon, but it may not even exist.
    Guess(Point),
}

/// The state of a prefetched cell that the search has not used yet.
enum Guess {
    InFlight,
    Answered(Cell),
    /// The request failed, or the reply was thrown away. A reply with unusually many passages is
    /// thrown away, because the cell may never be needed.
    Refused,
}

/// A breadth-first search that advances one layer at a time, as the replies arrive.
#[derive(Default)]
pub(super) struct Plan {
    options: Options,
    start: Point,
    /// The cells that the search has reached and seen.
    cells: HashMap<Point, Cell>,
    /// The cells of the current layer whose replies have not arrived.
    awaited: HashSet<Point>,
    /// The cells in `awaited` that have not been requested yet.
    unasked: VecDeque<Point>,
    /// The cells that the replies for the current layer have listed so far. There may be
    /// duplicates.
    onward: Vec<Point>,
    has_end: bool,
    passages: usize,
    /// Whether any reply has listed a negative coordinate. Until that happens, cells with negative
    /// coordinates are not prefetched.
    has_negatives: bool,
    guesses: HashMap<Point, Guess>,
    guesses_in_flight: usize,
}

impl Plan {
    pub(super) fn new(start: Point, options: Options) -> Self {
        Self { options, start, onward: vec![start], ..Self::default() }
    }

    /// The number of cells that the search has seen.
    pub(super) fn seen(&self) -> usize {
        self.cells.len()
    }

    /// Whether [`Plan::ask`] is worth calling.
    pub(super) fn may_ask(&self) -> bool {
        !self.unasked.is_empty() || self.may_guess()
    }

    /// Returns the next request for a free connection, if there is one. The caller must pass the
    /// reply to [`Plan::record`].
    pub(super) fn ask(&mut self) -> Option<Ask> {
        if let Some(point) = self.unasked.pop_front() {
            return Some(Ask::Named(point));
        }
        let point = self.may_guess().then(|| self.best_guess())??;
        self.guesses.insert(point, Guess::InFlight);
        self.guesses_in_flight += 1;
        Some(Ask::Guess(point))
    }

    /// Records the reply to `ask`. A failed request is an error, unless it was a prefetch.
    pub(super) fn record(&mut self, ask: Ask, reply: Result<Cell, Error>) -> Result<(), Error> {
        match ask {
            Ask::Named(point) => self.see(point, reply?),
            Ask::Guess(point) => {
                self.guesses_in_flight -= 1;
                // The search may have reached this cell while the request was in progress.
                let is_awaited = self.awaited.contains(&point);
                let kept =
                    reply.ok().filter(|cell| is_awaited || cell.adjacent.len() <= USUAL_PASSAGES);
                self.guesses.insert(point, kept.map_or(Guess::Refused, Guess::Answered));
                match is_awaited {
                    true => self.obtain(point),
                    false => Ok(()),
                }
            }
        }
    }

    /// Advances through every layer whose replies have all arrived. Returns the maze when such a
    /// layer contains an end.
    pub(super) fn advance(&mut self) -> Result<Option<Maze>, Error> {
        while self.awaited.is_empty() {
            if self.has_end {
                return Ok(Some(Maze { start: self.start, cells: mem::take(&mut self.cells) }));
            }
            let room = self.options.max_cells - self.seen();
            let layer: Vec<Point> = mem::take(&mut self.onward)
                .into_iter()
                .filter(|&at| !self.cells.contains_key(&at) && self.awaited.insert(at))
                .take(room.saturating_add(1))
                .collect();
            if layer.is_empty() {
                return Err(Error::NoEnd);
            } else if layer.len() > room {
                return Err(Error::TooManyCells(self.options.max_cells));
            }
            for at in layer {
                self.obtain(at)?;
            }
        }
        Ok(None)
    }

    /// Gets a cell that the search is waiting for. It uses the prefetch of that cell if it can, and
    /// otherwise queues a request.
    fn obtain(&mut self, point: Point) -> Result<(), Error> {
        match self.guesses.remove(&point) {
            Some(Guess::Answered(cell)) => self.see(point, cell)?,
            Some(Guess::InFlight) => drop(self.guesses.insert(point, Guess::InFlight)),
            Some(Guess::Refused) | None => self.unasked.push_back(point),
        }
        Ok(())
    }

    fn see(&mut self, point: Point, mut cell: Cell) -> Result<(), Error> {
        let most = PASSAGES.max(self.options.max_cells.saturating_mul(USUAL_PASSAGES));
        self.passages += cell.adjacent.len();
        if self.passages > most {
            return Err(Error::TooManyPassages(most));
        }
        let mut listed = HashSet::new();
        cell.adjacent.retain(|&next| listed.insert(next));
        cell.adjacent.shrink_to_fit();
        self.has_end |= cell.is_end;
        self.has_negatives |= cell.adjacent.iter().any(is_negative);
        self.onward.extend(&cell.adjacent);
        self.awaited.remove(&point);
        self.cells.insert(point, cell);
        Ok(())
    }

    /// Whether another prefetch may start. Prefetches always leave one connection free, so that
    /// prefetches which hang cannot block a request that the search needs.
    fn may_guess(&self) -> bool {
        self.options.lookahead
            && self.guesses_in_flight + 1 < self.options.connections.get()
            && !self.has_end
            && self.guesses.len() < self.options.max_cells
    }

    /// Chooses the next cell to prefetch. Of the cells not yet requested, it is the cell that the
    /// search could reach soonest, assuming that unseen cells have no walls.
    fn best_guess(&self) -> Option<Point> {
        let reach = self.options.connections.get().saturating_mul(REACH);
        // This search must start from all the cells in `awaited` and `onward` at once. So it starts
        // from `None`, an imaginary cell with a passage to each of those cells.
        let might_lead_to = |from: Option<Point>| {
            let mut next = match from.map(|at| (at, self.guesses.get(&at))) {
                None => self.awaited.iter().chain(&self.onward).copied().take(reach).collect(),
                Some((_, Some(Guess::Refused))) => Vec::new(),
                Some((_, Some(Guess::Answered(cell)))) => cell.adjacent.clone(),
                Some((at, _)) => at
                    .neighbours()
                    .filter(|next| self.has_negatives || !is_negative(next))
                    .collect(),
            };
            next.retain(|at| !self.cells.contains_key(at));
            next.into_iter().map(Some)
        };
        let nearest = breadth_first(None, might_lead_to).filter_map(|(at, _)| at);
        nearest.take(reach).find(|at| !self.awaited.contains(at) && !self.guesses.contains_key(at))
    }
}

fn is_negative(point: &Point) -> bool {
    point.x < 0 || point.y < 0
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;
    use crate::generator::MazeId;

    /// Simulates a crawl in rounds of up to 16 requests. Returns the cells that were seen and the
    /// number of round trips.
    fn crawl(whole: &Maze, lookahead: bool) -> (Maze, usize) {
        let options = Options { lookahead, ..Options::default() };
        let mut plan = Plan::new(whole.start, options);
        let mut trips = 0;
        loop {
            if let Some(seen) = plan.advance().unwrap() {
                return (seen, trips);
            }
            trips += 1;
            for ask in iter::from_fn(|| plan.ask()).take(16).collect::<Vec<_>>() {
                let (Ask::Named(point) | Ask::Guess(point)) = ask;
                let reply = whole.cells.get(&point).cloned().ok_or(Error::NoEnd);
                plan.record(ask, reply).unwrap();
            }
        }
    }

    #[test]
    fn a_crawl_takes_a_round_trip_a_cell_and_lookahead_under_a_quarter_of_that() {
        let mut floor = 0;
        let mut ahead = 0;
        for seed in 0..100 {
            let whole = Maze::from(MazeId::new(seed, 5 + seed as usize % 20).unwrap());
            let cells = whole.route().unwrap().steps() + 1;
            let plain = crawl(&whole, false);
            let with_lookahead = crawl(&whole, true);
            assert_eq!(plain, (with_lookahead.0, cells));
            floor += cells;
            ahead += with_lookahead.1;
        }
        assert!(ahead * 4 < floor, "{ahead} of {floor}");
    }

    #[test]
    fn two_crawls_of_one_maze_hash_its_cells_differently() {
        let whole = Maze::from(MazeId::new(123456, 5).unwrap());
        let order = || crawl(&whole, false).0.cells.into_keys().collect::<Vec<_>>();
        assert_ne!(order(), order());
    }

    #[test]
    fn passages_are_limited_as_well_as_cells() {
        let whole = Maze::from(MazeId::new(123456, 5).unwrap());
        let mut plan = Plan::new(whole.start, Options::default());
        let start = || whole.cells[&whole.start].clone();
        plan.passages = PASSAGES - 1;
        assert_eq!(plan.see(whole.start, start()), Ok(()));
        assert_eq!(plan.see(whole.start, start()), Err(Error::TooManyPassages(PASSAGES)));
    }

    fn leading_to(adjacent: Vec<Point>, is_end: bool) -> Result<Cell, Error> {
        Ok(Cell { letter: "a".into(), is_end, adjacent })
    }

    #[test]
    fn a_passage_that_is_listed_again_is_kept_once() {
        let [start, a, b] = [0, 1, 2].map(|x| Point::new(x, 0));
        let mut plan = Plan::new(start, Options::default());
        plan.advance().unwrap();
        plan.record(Ask::Named(start), leading_to(vec![b, a, b, a], true)).unwrap();
        assert_eq!(plan.advance().unwrap().unwrap().adjacent(start), [b, a]);
    }

    #[test]
    fn a_guess_with_unusually_many_passages_is_not_kept() {
        let start = Point::new(0, 0);
        let next = Point::new(1, 0);
        for (passages, is_kept) in [(USUAL_PASSAGES, true), (USUAL_PASSAGES + 1, false)] {
            let mut plan = Plan::new(start, Options { lookahead: true, ..Options::default() });
            plan.advance().unwrap();
            assert!(iter::from_fn(|| plan.ask()).any(|ask| ask == Ask::Guess(next)));
            plan.record(Ask::Guess(next), leading_to(vec![start; passages], true)).unwrap();
            plan.record(Ask::Named(start), leading_to(vec![next], false)).unwrap();
            assert_eq!(plan.advance().unwrap().is_some(), is_kept);
            assert_eq!(plan.ask(), (!is_kept).then_some(Ask::Named(next)));
        }
    }

    #[test]
    fn a_guess_that_is_in_flight_and_then_refused_is_asked_for_again() {
        let whole = Maze::from(MazeId::new(123456, 5).unwrap());
        let options = Options { lookahead: true, ..Options::default() };
        let mut plan = Plan::new(whole.start, options);
        let next = Point::new(1, 0);
        plan.advance().unwrap();
        let asks: Vec<_> = iter::from_fn(|| plan.ask()).take(3).collect();
        assert!(asks.contains(&Ask::Guess(next)));
        plan.record(asks[0], Ok(whole.cells[&whole.start].clone())).unwrap();
        assert_eq!(plan.advance(), Ok(None));
        assert!(iter::from_fn(|| plan.ask()).all(|ask| ask != Ask::Named(next)));
        plan.record(Ask::Guess(next), Err(Error::NoEnd)).unwrap();
        assert_eq!(plan.ask(), Some(Ask::Named(next)));
    }
}
