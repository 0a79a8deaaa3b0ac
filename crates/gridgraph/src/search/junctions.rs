//! A maze with each corridor shrunk to one weighted edge.
//!
//! ```text
//! A....#
//! #.##.#        A --1-- B ==5== C --1-- D        Two corridors lead from B to C.
//! #....D
//! ```

use crate::{Direction, Grid, Point};

/// The junctions of a maze, numbered row by row from 0, and the corridors between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Junctions {
    points: Vec<Point>,
    corridors: Vec<Vec<(usize, u64)>>,
}

impl<T> Grid<T> {
    /// Converts a maze to a weighted graph, in which each corridor is one edge. The nodes are
    /// called junctions. They are the forks, the dead ends, and the cells that you list in `keep`.
    ///
    /// `may_leave` says whether you can step out of a cell in a given direction, so it can describe
    /// one-way slopes. A cell that cannot be left in any direction is a wall.
    ///
    /// A point in `keep` is ignored if it is a wall or is outside the grid. A closed loop of
    /// corridor with no junction on it is left out of the graph.
    ///
    /// ```
    /// use gridgraph::{Grid, Point};
    ///
    /// let maze = Grid::from_cells(6, b".....##.##.##.....".to_vec()).unwrap();
    /// let junctions = maze.junctions(&[], |&cell, _| cell != b'#');
    /// assert_eq!(junctions.points().len(), 4);
    /// let fork = junctions.number(Point::new(1, 0)).unwrap();
    /// assert_eq!(junctions.corridors(fork), [(2, 5), (2, 5), (0, 1)]);
    /// ```
    pub fn junctions(
        &self,
        keep: &[Point],
        may_leave: impl Fn(&T, Direction) -> bool,
    ) -> Junctions {
        let open = self.map(|cell| Direction::ALL.iter().any(|&way| may_leave(cell, way)));
        let is_open = |point| open.get(point) == Some(&true);
        let is_fork_or_end = |&at: &Point| at.neighbours().filter(|&to| is_open(to)).count() != 2;

        let mut points: Vec<Point> = open.find_all(true).filter(is_fork_or_end).collect();
        points.extend(keep.iter().filter(|&&point| is_open(point)));
        points.sort_unstable_by_key(row_by_row);
        points.dedup();
        let mut numbers = self.map(|_| None);
        for (number, &point) in points.iter().enumerate() {
            numbers[point] = Some(number);
        }

        let can_step = |from: Point, way| is_open(from + way) && may_leave(&self[from], way);
        let follow = |mut at: Point, mut way: Direction| {
            let mut length = 0;
            loop {
                at += way;
                length += 1;
                if let Some(number) = numbers[at] {
                    return Some((number, length));
                }
                let onward = [way, way.turn_left(), way.turn_right()];
                way = onward.into_iter().find(|&way| can_step(at, way))?;
            }
        };
        let corridors_from = |&from: &Point| {
            let ways = Direction::ALL.into_iter().filter(|&way| can_step(from, way));
            ways.filter_map(|way| follow(from, way)).collect()
        };
        let corridors = points.iter().map(corridors_from).collect();
        Junctions { points, corridors }
    }
}

impl Junctions {
    /// The position of each junction, indexed by its number.
    #[inline]
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The number of the junction at `point`, if there is one.
    #[inline]
    pub fn number(&self, point: Point) -> Option<usize> {
        let found = self.points.binary_search_by_key(&row_by_row(&point), row_by_row);
        found.ok()
    }

    /// The corridors that lead out of junction `from`, clockwise from up. Each corridor is a pair:
    /// the junction at its far end, and its length in steps. Two corridors may lead to the same
    /// junction, and a corridor may lead back to `from`.
    ///
    /// # Panics
    /// If there is no junction of that number.
    #[inline]
    pub fn corridors(&self, from: usize) -> &[(usize, u64)] {
        &self.corridors[from]
    }
}

#[inline]
fn row_by_row(point: &Point) -> (i64, i64) {
    (point.y, point.x)
}
