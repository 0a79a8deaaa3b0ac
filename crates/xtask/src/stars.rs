//! The stars that a player has won on one puzzle.

use puzzle_io::ledger::Ledger;
use puzzle_io::{ByPart, Error, Part};

use crate::day::Day;
use crate::workspace::own_input;

#[derive(Clone, Copy)]
pub(crate) struct Stars {
    won: ByPart<bool>,
    pub(crate) last_part: Part,
}

impl Stars {
    pub(crate) fn of(puzzle: &str) -> Result<Self, Error> {
        let ledger = Ledger::open(&own_input(puzzle))?;
        Ok(Self {
            won: Part::BOTH.map(|part| ledger.accepted(part).is_some()),
            last_part: puzzle.parse().map_or(Part::Two, Day::last_part),
        })
    }

    /// Whether `part` is there to be solved, and has no star.
    pub(crate) fn is_open(self, part: Part) -> bool {
        part <= self.last_part && !self.won[part]
    }

    /// The first part that has no star, or else the last.
    pub(crate) fn next_part(self) -> Part {
        if self.won[Part::One] { self.last_part } else { Part::One }
    }
}
