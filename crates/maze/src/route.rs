//! Finding the alphabetically first of the shortest routes. There are three passes:
//!
//! 1. Search outward from the start, to find the distance of each cell. Stop at the distance of the
//!    nearest end.
//! 2. Go back towards the start, and keep only the cells that lie on some shortest route.
//! 3. Follow all those routes at once. Drop a route as soon as its letters come later in the
//!    alphabet than the letters of another route.

use std::collections::HashMap;
use std::iter;

use gridgraph::Point;

use crate::error::Error;
use crate::model::{Cell, Maze, USUAL_PASSAGES};
use crate::search::breadth_first;

/// The maximum number of repeat visits to cells in pass 3. There are no repeat visits if all
/// letters have the same length.
///
/// This many visits take about a second and 150 MB. To measure that, solve a `ladder` from the
/// tests in a release build.
const MAX_RETURNS: usize = 1 << 22;

/// A way from the start to an end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    letters: String,
    points: Vec<Point>,
}

impl Route {
    /// The answer to part 1: the letters of the route's cells, including the start and the end.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// The coordinates of the route's cells, in order from the start to the end.
    ///
    /// ```
    /// let route = maze::parse("+--+--+\n|h  i*|\n+--+--+")?.route()?;
    /// assert_eq!(route.cells(), [gridgraph::Point::new(0, 0), gridgraph::Point::new(1, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(&self) -> &[Point] {
        &self.points
    }

    /// The answer to part 2: the number of steps, which is one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.points.len() - 1
    }
}

/// The cells that lie on some shortest route, each with its number of steps from the start.
type Shortest<'a> = HashMap<Point, (&'a Cell, usize)>;

/// A route that pass 3 is still following. All such routes have spelt the same text so far.
struct Speller<'a> {
    /// The index of this route's latest entry in the list of visits.
    visit: usize,
    /// The bytes of the current cell's letter that have not been compared yet.
    unspelt: &'a [u8],
}

impl Maze {
    /// Finds the shortest route from the start to an end. If several routes are equally short, it
    /// returns the route whose letters sort first by Unicode code point.
    ///
    /// It is an error if no end can be reached, or if an unseen cell could hide a better route.
    pub fn route(&self) -> Result<Route, Error> {
        self.route_within(MAX_RETURNS)
    }

    fn route_within(&self, max_returns: usize) -> Result<Route, Error> {
        let shortest = on_shortest_routes(self.as_far_as_an_end()?);
        let points = spell_first(self.start, &shortest, max_returns)?;
        let letters: String = points.iter().map(|at| &*shortest[at].0.letter).collect();
        Ok(Route { letters, points })
    }

    /// Pass 1. Returns the cells that are no farther from the start than the nearest end is. The
    /// nearest cells come first, and each cell comes with its number of steps from the start.
    fn as_far_as_an_end(&self) -> Result<Vec<(Point, &Cell, usize)>, Error> {
        let mut near = Vec::new();
        let mut length = None;
        for (point, steps) in breadth_first(self.start, |at| self.adjacent(at).iter().copied()) {
            if length.is_some_and(|length| steps > length) {
                break;
            }
            let cell = self.cells.get(&point).ok_or(Error::Unseen(point))?;
            if cell.is_end {
                length = Some(steps);
            }
            near.push((point, cell, steps));
        }
        length.map(|_| near).ok_or(Error::NoEnd)
    }
}

/// Pass 2. Goes from the farthest cell to the nearest. It keeps a cell if the cell is an end, or if
/// it leads to a kept cell that is one step farther from the start.
fn on_shortest_routes(near: Vec<(Point, &Cell, usize)>) -> Shortest<'_> {
    let mut shortest = Shortest::default();
    for (point, cell, steps) in near.into_iter().rev() {
        if cell.is_end || onward(cell, steps, &shortest).next().is_some() {
            shortest.insert(point, (cell, steps));
        }
    }
    shortest
}

/// Where a shortest route can go from `cell`, which is `steps` from the start.
fn onward(cell: &Cell, steps: usize, shortest: &Shortest) -> impl Iterator<Item = Point> {
    let is_farther = move |next: &Point| shortest.get(next).is_some_and(|on| on.1 == steps + 1);
    cell.adjacent.iter().copied().filter(is_farther)
}

/// Pass 3. Returns the route whose letters come first alphabetically.
///
/// Routes are compared a byte at a time, not a cell at a time, because a service may send more
/// than one character as a letter: "a" sorts before "ab", yet "a" + "z" sorts after "ab" + "z".
fn spell_first(start: Point, shortest: &Shortest, max_returns: usize) -> Result<Vec<Point>, Error> {
    // Leaving a cell with unusually many passages takes as long as several ordinary visits, so it
    // counts as several visits.
    let surcharge = |cell: &Cell| cell.adjacent.len().saturating_sub(1) / USUAL_PASSAGES;
    let once_each: usize = shortest.values().map(|(cell, _)| 1 + surcharge(cell)).sum();
    let mut surcharges = 0;
    // Each visit holds a cell and the index of the previous visit on the same route.
    let mut visits: Vec<(Point, Option<usize>)> = Vec::new();
    let mut arrivals = vec![(start, None)];
    let mut spellers = Vec::new();
    while visits.len() + surcharges <= once_each + max_returns {
        // Routes that reach the same cell with the same letters can continue in the same ways, so
        // keep only one of those routes.
        arrivals.sort_unstable();
        arrivals.dedup_by_key(|&mut (point, _)| point);
        for (point, before) in arrivals.drain(..) {
            spellers.push(Speller {
                visit: visits.len(),
                unspelt: shortest[&point].0.letter.as_bytes(),
            });
            visits.push((point, before));
        }

        let least = spellers.iter().map(|speller| speller.unspelt[0]).min();
        spellers.retain_mut(|speller| speller.unspelt.split_off_first().copied() == least);

        for Speller { visit, .. } in spellers.extract_if(.., |speller| speller.unspelt.is_empty()) {
            let (cell, steps) = shortest[&visits[visit].0];
            if cell.is_end {
                let back = iter::successors(Some(visit), |&visit| visits[visit].1);
                let mut points: Vec<Point> = back.map(|visit| visits[visit].0).collect();
                points.reverse();
                return Ok(points);
            }
            surcharges += surcharge(cell);
            arrivals.extend(onward(cell, steps, shortest).map(|next| (next, Some(visit))));
        }
    }
    Err(Error::TooManyTies)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A maze of two rows, in which each cell leads to both cells of the next column. `letters`
    /// holds the letter of the upper row and the letter of the lower row.
    fn ladder(length: i64, letters: [&str; 2]) -> Maze {
        let cell = |(x, y): (i64, i64)| {
            let cell = Cell {
                letter: letters[y as usize].to_owned(),
                is_end: x == length,
                adjacent: vec![Point::new(x + 1, 0), Point::new(x + 1, 1)],
            };
            (Point::new(x, y), cell)
        };
        Maze {
            start: Point::default(),
            cells: itertools::iproduct!(0..=length, 0..2).map(cell).collect(),
        }
    }

    /// The length in bytes of the route's letters.
    fn spelt(maze: &Maze, max_returns: usize) -> Result<usize, Error> {
        maze.route_within(max_returns).map(|route| route.letters().len())
    }

    #[test]
    fn ties_cost_nothing_unless_letters_differ_in_length_and_then_they_are_limited() {
        assert_eq!(spelt(&ladder(10_000, ["a", "a"]), 0), Ok(10_001));
        assert_eq!(ladder(100, ["a", "aa"]).route().unwrap().letters().len(), 101);
        // For a ladder of length n, the number of repeat visits is between n²/3 and n²/2.
        let returns = |length: usize| (length.pow(2) / 3, length.pow(2) / 2);
        for length in [100, 300] {
            let maze = ladder(length as i64, ["a", "aa"]);
            let (too_few, enough) = returns(length);
            assert_eq!(spelt(&maze, too_few), Err(Error::TooManyTies));
            assert_eq!(spelt(&maze, enough), Ok(length + 1));
        }
        assert!(returns(2_800).1 <= MAX_RETURNS && MAX_RETURNS <= returns(10_000).0);
    }

    #[test]
    fn a_return_to_a_cell_with_many_passages_counts_for_more() {
        let crowded = |letters| {
            let mut maze = ladder(100, letters);
            for (at, cell) in &mut maze.cells {
                cell.adjacent.extend((0..at.x.min(40)).map(|x| Point::new(x, 0)));
            }
            maze
        };
        assert_eq!(spelt(&crowded(["a", "a"]), 0), Ok(101));
        assert_eq!(spelt(&crowded(["a", "aa"]), 5_000), Err(Error::TooManyTies));
        assert_eq!(spelt(&crowded(["a", "aa"]), 30_000), Ok(101));
    }
}
