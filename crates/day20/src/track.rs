//! A valid race track, and what is known of it before any cheat is counted.

use std::sync::OnceLock;

use fearless_simd::Level;
use gridgraph::UNREACHED;

use crate::any_track::Times;
use crate::corridor::Corridor;
use crate::limits::{Limits, Rules};
use crate::tiles::Tiles;

/// A race track on which `E` can be reached from `S`.
#[derive(Clone, Debug)]
pub struct Track {
    pub(crate) tiles: Tiles,
    pub(crate) corridor: Option<Corridor>,
    times: OnceLock<Times>,
}

impl Track {
    /// The track that `tiles` draw, or `None` if there is no way from its start to its end.
    pub(crate) fn new(tiles: Tiles) -> Option<Self> {
        let track = Self {
            corridor: Corridor::walk(Level::new(), &tiles),
            tiles,
            times: OnceLock::new(),
        };
        (track.best_time() != u64::from(UNREACHED)).then_some(track)
    }

    /// The time of the fastest race without a cheat, in picoseconds.
    pub fn best_time(&self) -> u64 {
        match &self.corridor {
            Some(corridor) => corridor.len() as u64 - 1,
            None => self.times().from_start[self.tiles.end].into(),
        }
    }

    /// The most that a cheat of any length saves: the one from `S` straight to `E`.
    pub fn greatest_saving(&self) -> u64 {
        self.best_time() - self.tiles.start.manhattan(self.tiles.end)
    }

    /// The times are searched for on first use, since counting on a corridor needs none.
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
        // A cheat of one picosecond is an honest step.
        (reach >= 2).then_some(Limits {
            min_saving: min_saving as usize,
            reach: reach as usize,
            deadline: deadline as usize,
        })
    }
}
