//! How the original service turned an id into a maze.
//!
//! The algorithm is inferred. It reproduces the answers in `tests/maze/cases.rs`, which the
//! original service is on record as accepting.

mod id;
mod random;

use gridgraph::{Grid, Point};

use crate::model::{Cell, Maze};
pub use id::MazeId;
use random::Random;

/// The start of every generated maze. `/check` also starts its walks here.
pub(crate) const ORIGIN: Point = Point::new(0, 0);

/// The maze for an id, stored in two bytes per cell.
#[derive(Debug)]
pub(crate) struct PackedMaze {
    letters: Grid<u8>,
    /// Bit `n` is set if there is a passage toward `Point::SIDES[n]`.
    doors: Grid<u8>,
    end: Point,
}

impl PackedMaze {
    /// Generates the maze for `id`.
    ///
    /// First it picks random letters, row by row. Then it carves passages depth first from the
    /// origin, using a second random generator with the same seed. The end is the cell from which
    /// the last passage was carved.
    pub(crate) fn new(id: MazeId) -> Self {
        let mut random = Random::new(id.seed);
        let letters = Grid::filled(id.size, id.size, b'a').map(|a| a + random.below(26) as u8);

        let mut random = Random::new(id.seed);
        let mut doors = Grid::filled(id.size, id.size, 0);
        let mut end = ORIGIN;
        let mut trail = vec![(ORIGIN, random.permutation().into_iter())];
        while let Some((here, untried)) = trail.last_mut() {
            let Some(side) = untried.next() else {
                trail.pop();
                continue;
            };
            let next = *here + Point::SIDES[usize::from(side)];
            if doors.get(next) == Some(&0) {
                // Opposite sides are listed in pairs, so they differ in the lowest bit.
                doors[*here] |= 1 << side;
                doors[next] |= 1 << (side ^ 1);
                end = *here;
                trail.push((next, random.permutation().into_iter()));
            }
        }
        Self { letters, doors, end }
    }

    /// The cell at `point`, or `None` outside the maze.
    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        Some(Cell {
            letter: char::from(*self.letters.get(point)?).into(),
            is_end: point == self.end,
            adjacent: self.adjacent(point).collect(),
        })
    }

    /// Whether some walk from the origin to the end spells `guess`. The walk may visit a cell more
    /// than once.
    pub(crate) fn accepts(&self, guess: &str) -> bool {
        // Neighbours can share a letter, so the walk so far may have ended in several places.
        let mut places = Vec::new();
        let mut onward = vec![ORIGIN];
        for letter in guess.bytes() {
            places.clear();
            places.extend(onward.drain(..).filter(|&at| self.letters[at] == letter));
            places.sort_unstable();
            places.dedup();
            onward.extend(places.iter().flat_map(|&at| self.adjacent(at)));
        }
        places.contains(&self.end)
    }

    fn adjacent(&self, point: Point) -> impl Iterator<Item = Point> {
        let doors = self.doors[point];
        let open = (0..4).filter(move |side| doors >> side & 1 == 1);
        open.map(move |side| point + Point::SIDES[side])
    }
}

impl From<MazeId> for Maze {
    /// Generates the whole maze for `id`, with no unseen cells.
    fn from(id: MazeId) -> Self {
        let packed = PackedMaze::new(id);
        let cells = packed.letters.iter().filter_map(|(at, _)| Some((at, packed.cell(at)?)));
        Self { start: ORIGIN, cells: cells.collect() }
    }
}
