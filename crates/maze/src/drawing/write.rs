//! Writing a maze as a drawing. Solving the drawing produces the same answers as solving the maze.

use std::collections::HashSet;

use gridgraph::Direction::{Down, Right};
use gridgraph::Point;
use itertools::Itertools;

use super::marks::{END, ON_ROUTE, START, START_AND_END, UNSEEN, is_letter};
use crate::error::Error;
use crate::model::{Bounds, Cell, Maze};
use crate::route::Route;

impl Maze {
    /// Returns the maze as text that [`parse`](crate::parse) can read. If a `route` is given, its
    /// cells are marked with dots.
    ///
    /// The text format cannot show every maze. It is an error if any of these is true:
    ///
    /// - A passage is one-way, or joins cells that are not neighbours.
    /// - A cell's letter is not a single letter or digit.
    /// - The drawing would have more than four million cells.
    pub fn draw(&self, route: Option<&Route>) -> Result<String, Error> {
        let faults = self.cells.iter().filter_map(|(&at, cell)| Some((at, self.fault(at, cell)?)));
        if let Some((_, fault)) = faults.min() {
            return Err(Error::Undrawable(fault));
        }
        let Bounds { corner, width, height } = self.bounds()?;
        let on_route: HashSet<&Point> = route.iter().flat_map(|route| route.cells()).collect();
        let mark = |at: Point, cell: &Cell| match (at == self.start && at != corner, cell.is_end) {
            (true, true) => START_AND_END,
            (true, false) => START,
            (false, true) => END,
            (false, false) if on_route.contains(&at) => ON_ROUTE,
            (false, false) => ' ',
        };

        let mut text = "+--".repeat(width) + "+\n";
        for row in 0..height {
            let mut below = String::from("+");
            text.push('|');
            for column in 0..width {
                let at = corner + Point::new(column as i64, row as i64);
                text.extend(match self.cells.get(&at) {
                    Some(cell) => [cell.letter.chars().next().unwrap_or(UNSEEN), mark(at, cell)],
                    None => [UNSEEN; 2],
                });
                let opens_right = column + 1 < width && !self.has_wall(at, at + Right);
                let opens_down = row + 1 < height && !self.has_wall(at, at + Down);
                text.push(if opens_right { ' ' } else { '|' });
                below.push_str(if opens_down { "  +" } else { "--+" });
            }
            text.extend(["\n", &below, "\n"]);
        }
        Ok(text)
    }

    /// Whether a wall is known to be between two neighbours. It is false if both cells are unseen.
    fn has_wall(&self, a: Point, b: Point) -> bool {
        self.is_shut(a, b) || self.is_shut(b, a)
    }

    /// The reason why a drawing cannot show `cell`, or `None` if it can.
    fn fault(&self, at: Point, cell: &Cell) -> Option<String> {
        let letter = &cell.letter;
        if !letter.chars().exactly_one().is_ok_and(is_letter) {
            return Some(format!("{letter:?} at {at} is not one letter or digit"));
        }
        cell.adjacent.iter().find_map(|&next| {
            if at.manhattan(next) != 1 {
                Some(format!("the passage from {at} to {next} does not lead next door"))
            } else if self.is_shut(next, at) {
                Some(format!("the passage from {at} to {next} is one-way"))
            } else {
                None
            }
        })
    }
}
