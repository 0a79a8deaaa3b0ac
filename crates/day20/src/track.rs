//! A valid race track, and what is known about it before any cheat is counted.

use std::sync::OnceLock;

use fearless_simd::Level;
use gridgraph::{Grid, Point, UNREACHED};

use crate::any_track::Times;
use crate::corridor::Corridor;
use crate::limits::{Limits, Rules};
use crate::tiles::{TOP_LEFT, Tiles};

/// A race track on which `E` can be reached from `S`.
#[derive(Clone, Debug)]
pub struct Track {
    pub(crate) tiles: Tiles,
    pub(crate) corridor: Option<Corridor>,
    times: OnceLock<Times>,
}

impl Track {
    /// The track made of `tiles`, or `None` if there is no path from its start to its end.
    pub(crate) fn new(mut tiles: Tiles) -> Option<Self> {
        let walk = |tiles: &Tiles| Corridor::walk(Level::new(), tiles);
        let mut corridor = walk(&tiles);
        let mut times = OnceLock::new();
        if corridor.is_none() {
            let searched = Times::search(&tiles);
            if searched.from_start[tiles.end] == UNREACHED {
                return None;
            }
            // Without the track that cannot be reached, this may be a corridor after all.
            if tiles.cut_off(&searched.from_start) {
                corridor = walk(&tiles);
            }
            times = searched.into();
        }
        Some(Self { tiles, corridor, times })
    }

    /// Where `S` is, with (0,0) at the top left.
    pub fn start(&self) -> Point {
        self.tiles.start - TOP_LEFT
    }

    /// Where `E` is.
    pub fn end(&self) -> Point {
        self.tiles.end - TOP_LEFT
    }

    /// The best time from `S` to `cell` without a cheat, or `None` if `cell` cannot be reached.
    pub fn time_from_start(&self, cell: Point) -> Option<u64> {
        time_at(&self.times().from_start, cell)
    }

    /// The best time from `cell` to `E` without a cheat, or `None` if `cell` cannot be reached.
    pub fn time_to_end(&self, cell: Point) -> Option<u64> {
        time_at(&self.times().to_end, cell)
    }

    /// The time of the fastest race without a cheat, in picoseconds.
    pub fn best_time(&self) -> u64 {
        match &self.corridor {
            Some(corridor) => corridor.len() as u64 - 1,
            None => self.times().from_start[self.tiles.end].into(),
        }
    }

    /// The most time that a cheat of any length can save. The best cheat goes straight from `S` to
    /// `E`.
    pub fn greatest_saving(&self) -> u64 {
        self.best_time() - self.tiles.start.manhattan(self.tiles.end)
    }

    /// The times from `S` and to `E`. They are found on first use, because counting the cheats on a
    /// corridor does not need them.
    pub(crate) fn times(&self) -> &Times {
        self.times.get_or_init(|| Times::search(&self.tiles))
    }

    /// `rules` as they apply here, or `None` if no cheat can meet them.
    pub(crate) fn limits(&self, rules: Rules) -> Option<Limits> {
        let min_saving = rules.min_saving.max(1);
        if min_saving > self.greatest_saving() {
            return None;
        }
        let deadline = self.best_time() - min_saving;
        let across = (self.tiles.width + self.tiles.height() - 2) as u64;
        let reach = rules.max_cheat.min(across).min(deadline);
        // A cheat of one picosecond is just an ordinary step, and saves nothing.
        (reach >= 2).then_some(Limits {
            min_saving: min_saving as usize,
            reach: reach as usize,
            deadline: deadline as usize,
        })
    }
}

fn time_at(times: &Grid<u32>, cell: Point) -> Option<u64> {
    let &time = times.get(Point::new(cell.x, cell.y.checked_add(TOP_LEFT.y)?))?;
    (time != UNREACHED).then_some(time.into())
}
