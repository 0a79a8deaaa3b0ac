//! The limits that decide which cheats are counted.

/// The limits that a cheat must meet to be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The minimum time that a cheat must save, in picoseconds. 0 is treated as 1, because a cheat
    /// must save some time.
    pub min_saving: u64,
    /// The longest that a cheat may last, in picoseconds.
    pub max_cheat: u64,
}

impl Rules {
    /// The rules of the puzzle's part 1.
    pub const PART1: Self = Self::part1(100);

    /// The rules of the puzzle's part 2. To change one limit, write
    /// `Rules { min_saving: 50, ..Rules::PART2 }`.
    pub const PART2: Self = Self { max_cheat: 20, ..Self::PART1 };

    /// The rules of part 1, where a cheat lasts at most 2 picoseconds.
    pub const fn part1(min_saving: u64) -> Self {
        Self { min_saving, max_cheat: 2 }
    }
}

/// [`Rules`] limited to what is possible on one track, so that a huge value costs no extra time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// At least 1, and less than the best time.
    pub(crate) min_saving: usize,
    /// The longest cheat that could count. It is at least 2, and at most the distance between
    /// opposite corners of the grid.
    pub(crate) reach: usize,
    /// The latest that a race with a cheat may finish: the best time minus `min_saving`.
    pub(crate) deadline: usize,
}

impl Limits {
    /// The *safe gap*. Two cells of a corridor that are within reach always save enough if their
    /// gap is at least this large.
    pub(crate) fn safe_gap(self) -> usize {
        self.min_saving + self.reach
    }
}
