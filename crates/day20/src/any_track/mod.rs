//! Counting cheats on a track of any shape, from the honest times to and from each cell.
//!
//! There are two methods. The time of [`scan`] grows with the square of a cheat's length, and it is
//! the faster for short cheats. The time of [`sweep`] does not depend on that length.

pub(crate) mod scan;
pub(crate) mod sweep;
mod tally;
mod times;

use fearless_simd::Level;
use puzzle_io::Report;

use crate::limits::Limits;
use crate::tiles::Tiles;
pub(crate) use times::Times;

/// About how many vector steps [`count`] takes, the searches from both ends included.
pub(crate) fn cost(tiles: &Tiles, limits: Limits) -> u64 {
    Times::cost(tiles) + scan::cost(tiles, limits).min(sweep::cost(tiles))
}

/// The number of cheats within `limits`, by whichever method costs less.
pub(crate) fn count(
    level: Level,
    tiles: &Tiles,
    times: &Times,
    limits: Limits,
    report: Report,
) -> u64 {
    if scan::cost(tiles, limits) <= sweep::cost(tiles) {
        scan::count(level, tiles, times, limits, report)
    } else {
        sweep::count(level, tiles, times, limits, report)
    }
}
