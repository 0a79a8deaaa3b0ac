//! The fast path, for a track that is one corridor from `S` to `E`.
//!
//! `dispatch!` compiles a kernel once for each set of vector instructions, and runs the best that
//! the processor has. Kernels are `#[inline(always)]` so that they are compiled inside it.

mod all_pairs;
mod lanes;
mod near_pairs;
mod short_cheats;
mod turned;
mod walk;

use fearless_simd::{Level, dispatch};
use puzzle_io::Report;

use crate::limits::Limits;
use crate::tiles::Tiles;
pub(crate) use walk::Corridor;

impl Corridor {
    /// About how many vector steps [`Corridor::count`] takes, or `u64::MAX` if it cannot be used.
    pub(crate) fn cost(&self, limits: Limits) -> u64 {
        if self.are_short(limits) {
            return 0;
        }
        near_pairs::cost(self.len(), limits)
    }

    /// The number of cheats within `limits`.
    pub(crate) fn count(&self, level: Level, tiles: &Tiles, limits: Limits, report: Report) -> u64 {
        let stride = tiles.grid.width();
        if self.are_short(limits) {
            return dispatch!(level, _ => short_cheats::count(self, stride, limits.min_saving));
        }
        all_pairs::count(level, &tiles.grid, limits.reach)
            - near_pairs::count(level, self, stride, limits, report)
    }

    /// Whether cheats are as short as part one's, and the cells' numbers fit their 16 bits.
    fn are_short(&self, limits: Limits) -> bool {
        limits.reach == 2 && self.len() <= usize::from(u16::MAX)
    }
}
