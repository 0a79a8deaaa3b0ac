//! Which cheats count.

/// Which cheats count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The least that a cheat must save, in picoseconds. 0 means 1: a cheat must save something.
    pub min_saving: u64,
    /// The longest that a cheat may last, in picoseconds.
    pub max_cheat: u64,
}

impl Rules {
    /// The puzzle's part one.
    pub const PART1: Self = Self::part1(100);

    /// The puzzle's part two. To vary it, write `Rules { min_saving: 50, ..Rules::PART2 }`.
    pub const PART2: Self = Self { max_cheat: 20, ..Self::PART1 };

    /// The rules of part one, where a cheat lasts at most 2 picoseconds.
    pub const fn part1(min_saving: u64) -> Self {
        Self { min_saving, max_cheat: 2 }
    }
}

/// [`Rules`] cut down to what one track allows, so that a huge value costs nothing extra.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// At least 1, and less than the best time.
    pub(crate) min_saving: usize,
    /// The longest cheat that could count: at least 2, and no more than across the grid.
    pub(crate) reach: usize,
    /// The latest that a race with a cheat may finish: the best time less `min_saving`.
    pub(crate) deadline: usize,
}

impl Limits {
    /// The gap along a corridor from which any two cells within reach save enough.
    pub(crate) fn safe_gap(self) -> usize {
        self.min_saving + self.reach
    }
}
