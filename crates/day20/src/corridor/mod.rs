//! The fast path, for a track that is one corridor from `S` to `E`.
//!
//! `dispatch!` compiles a kernel (an inner loop) once for each SIMD instruction set, and runs the
//! best version that the processor supports. Kernels are `#[inline(always)]` so that they are
//! compiled inside `dispatch!`. A `Level` says which instruction set to use.

mod all_pairs;
mod lanes;
mod lattice;
mod near_pairs;
mod node_pairs;
mod short_cheats;
mod turned;
mod walk;

use fearless_simd::{Level, dispatch};
use gridgraph::Grid;
use puzzle_io::OnProgress;

use crate::limits::Limits;
use crate::tiles::Tiles;
pub(crate) use walk::Corridor;

impl Corridor {
    /// About how many nanoseconds [`Corridor::count`] takes, or infinity if it cannot be used.
    pub(crate) fn cost(&self, limits: Limits) -> f64 {
        if self.numbers_for(limits).is_some() {
            return 0.0;
        }
        near_pairs::cost(self.len(), limits)
    }

    /// The number of cheats within `limits`.
    pub(crate) fn count(
        &self,
        level: Level,
        tiles: &Tiles,
        limits: Limits,
        report: OnProgress,
    ) -> u64 {
        if let Some(numbers) = self.numbers_for(limits) {
            return dispatch!(level, _ => short_cheats::count(numbers, limits.min_saving));
        }
        all_pairs::count(level, &tiles.grid, limits.reach)
            - near_pairs::count(level, self, limits, report)
    }

    /// The grid of node numbers, if it was kept and the reach is 2, as in part 1.
    fn numbers_for(&self, limits: Limits) -> Option<&Grid<i16>> {
        self.numbers.as_ref().filter(|_| limits.reach == 2)
    }
}
