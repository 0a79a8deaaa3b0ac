//! Counting cheats on a track of any shape, from the honest times to and from each cell.
//!
//! There are two methods. The time of [`scan`] grows with the square of a cheat's length, and it is
//! the faster for short cheats. The time of [`sweep`] does not depend on that length.
//!
//! Each `cost` rests on one measured constant. To measure them again, run a release build on one
//! core with `--part 2 --time --repeat 20`, on `just generate day20 --size 451 --branching`. Each
//! constant says which flags to add and which time to read. Only their ratios choose a method, so
//! measure all on one machine, with that of `corridor/near_pairs.rs`.

pub(crate) mod scan;
pub(crate) mod sweep;
mod tally;
mod times;

use fearless_simd::Level;
use puzzle_io::OnProgress;

use crate::limits::Limits;
use crate::tiles::Tiles;
pub(crate) use times::Times;

/// About how many nanoseconds [`count`] takes, the searches from both ends included.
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
