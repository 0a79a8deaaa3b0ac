//! A valid race track, and what is known of it before any cheat is counted.

use std::sync::OnceLock;

use fearless_simd::Level;
use gridgraph::{Grid, Point, UNREACHED};
use puzzle_io::Report;

use crate::Rules;
use crate::corridor::Corridor;
use crate::times::Times;

pub(crate) const WALL: u8 = b'#';

/// A race track on which `E` can be reached from `S`.
#[derive(Clone, Debug)]
pub struct Track {
    /// The input's characters, with a row of wall above and below, and at least two columns of
    /// wall on the right. Those also lie to the left of the next row, so no kernel tests bounds.
    pub(crate) tiles: Grid<u8>,
    /// The width without that padding.
    pub(crate) width: usize,
    pub(crate) start: Point,
    pub(crate) end: Point,
    pub(crate) corridor: Option<Corridor>,
    best_time: usize,
    times: OnceLock<Times>,
}

/// [`Rules`] cut down to what one track allows, so that a huge value costs nothing extra.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// At least 1, and less than the best time.
    pub(crate) min_saving: usize,
    /// The longest cheat that could count: at least 2, and no more than across the grid.
    pub(crate) reach: usize,
}

impl Track {
    /// The track on padded `tiles`, or `None` if there is no way from `start` to `end`.
    pub(crate) fn new(
        tiles: Grid<u8>,
        width: usize,
        start: Point,
        end: Point,
        report: Report,
    ) -> Option<Self> {
        let corridor: Option<Corridor> = Corridor::walk(Level::new(), &tiles, start, end);
        let mut track: Self = Self {
            tiles,
            width,
            start,
            end,
            corridor,
            best_time: 0,
            times: OnceLock::new(),
        };
        track.best_time = match &track.corridor {
            Some(corridor) => corridor.len() - 1,
            None => Some(track.times(report).from_start[end]).filter(|&time| time != UNREACHED)?
                as usize,
        };
        Some(track)
    }

    /// The time of the fastest race without a cheat, in picoseconds.
    pub fn best_time(&self) -> u64 {
        self.best_time as u64
    }

    /// The most that a cheat of any length saves: the one from `S` straight to `E`.
    pub fn greatest_saving(&self) -> u64 {
        self.best_time() - self.start.manhattan(self.end)
    }

    /// The height without padding.
    pub(crate) fn height(&self) -> usize {
        self.tiles.height() - 2
    }

    /// Searched for on first use, since counting on a corridor needs none.
    pub(crate) fn times(&self, report: Report) -> &Times {
        if let Some(times) = self.times.get() {
            return times;
        }
        // Not inside `get_or_init`: a thread that waits for the other search may take up a task
        // that needs this very cell.
        let times: Times = Times::search(&self.tiles, self.start, self.end, report);
        self.times.get_or_init(|| times)
    }

    /// `rules` as they apply here, or `None` if no cheat can meet them.
    pub(crate) fn limits(&self, rules: Rules) -> Option<Limits> {
        let min_saving: u64 = rules.min_saving.max(1);
        if min_saving > self.greatest_saving() {
            return None;
        }
        let across: u64 = (self.width + self.height() - 2) as u64;
        let reach: u64 = rules
            .max_cheat
            .min(across)
            .min(self.best_time() - min_saving);
        // A cheat of one picosecond is an honest step.
        (reach >= 2).then_some(Limits {
            min_saving: min_saving as usize,
            reach: reach as usize,
        })
    }
}
