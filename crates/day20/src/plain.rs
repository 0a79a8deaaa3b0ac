//! The brute-force solver. It is slow but simple, and every fast method is tested against it.

use gridgraph::{Point, breadth_first};
use itertools::iproduct;

use crate::limits::Rules;
use crate::tiles::WALL;
use crate::track::Track;

/// The number of cheats that `rules` allow, by trying every pair of track cells.
pub fn count_cheats(track: &Track, rules: Rules) -> u64 {
    let is_track = |&point: &Point| track.tiles.grid.get(point).is_some_and(|&tile| tile != WALL);
    let times_from = |end: Point| -> Vec<(Point, u64)> {
        let search = breadth_first(end, |point| point.neighbours().filter(is_track));
        search.map(|(point, time)| (point, time as u64)).collect()
    };
    let from_start = times_from(track.tiles.start);
    let to_end = times_from(track.tiles.end);
    let best =
        from_start.iter().find(|(point, _)| *point == track.tiles.end).map_or(0, |&(_, time)| time);

    let cheats = iproduct!(&from_start, &to_end).filter(|&(&(a, before), &(b, after))| {
        let cheat = a.manhattan(b);
        let saving = best.saturating_sub(before + cheat + after);
        cheat <= rules.max_cheat && saving >= rules.min_saving.max(1)
    });
    cheats.count() as u64
}
