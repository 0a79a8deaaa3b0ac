//! Counting cheats on a track of any shape, using each cell's time from `S` and its time to `E`.
//!
//! There are two methods. The time of [`scan`] grows with the square of a cheat's length, and it is
//! the faster for short cheats. The time of [`sweep`] does not depend on that length.
//!
//! Each `cost` function estimates a running time from one measured constant. To measure the
//! constants again, run a release build on one core with `--part 2 --time --repeat 20`. Use the
//! output of `just generate day20 --size 451 --branching` as the input. The comment on each
//! constant says which flags to add and which time to read.
//!
//! The choice of method depends only on the ratios between the constants. So measure them all on
//! the same machine, together with the constant in `corridor/near_pairs.rs`.

pub(crate) mod scan;
pub(crate) mod sweep;
mod tally;
mod times;

use fearless_simd::Level;
use puzzle_io::OnProgress;

use crate::limits::Limits;
use crate::tiles::Tiles;
pub(crate) use times::Times;

/// About how many nanoseconds [`count`] takes, including the searches from both ends.
pub(crate) fn cost(tiles: &Tiles, limits: Limits) -> f64 {
    Times::cost(tiles) + scan::cost(tiles, limits).min(sweep::cost(tiles))
}

/// The number of cheats within `limits`, by whichever method costs less.
pub(crate) fn count(
    level: Level,
    tiles: &Tiles,
    times: &Times,
    limits: Limits,
    report: OnProgress,
) -> u64 {
    if scan::cost(tiles, limits) <= sweep::cost(tiles) {
        scan::count(level, tiles, times, limits, report)
    } else {
        sweep::count(level, tiles, times, limits, report)
    }
}
