//! The cheats one by one, for explaining an answer rather than counting it.

use gridgraph::{Point, UNREACHED};
use itertools::izip;
use puzzle_io::Report;

use crate::limits::{Limits, Rules};
use crate::track::Track;

/// A jump between two tiles, and the picoseconds that it saves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cheat {
    pub(crate) from: Point,
    pub(crate) to: Point,
    pub(crate) saving: usize,
}

/// Each amount that a cheat saves under `rules`, rising, with the number of cheats that save it.
///
/// ```
/// let track = day20::parse("S#E\n.#.\n...")?;
/// let savings = day20::histogram(&track, day20::Rules::part1(1), puzzle_io::SILENT);
/// assert_eq!(savings, [(2, 1), (4, 1)]);
/// # Ok::<(), puzzle_io::ParseError>(())
/// ```
pub fn histogram(track: &Track, rules: Rules, report: Report) -> Vec<(u64, u64)> {
    let mut counts = vec![0; track.greatest_saving() as usize + 1];
    for_each_cheat(track, rules, report, |cheat| counts[cheat.saving] += 1);
    izip!(0.., counts).filter(|&(_, count)| count > 0).collect()
}

/// Visits every cheat that `rules` allow. Those that leave from one cell come together.
pub(crate) fn for_each_cheat(
    track: &Track,
    rules: Rules,
    report: Report,
    mut visit: impl FnMut(Cheat),
) {
    let Some(Limits {
        min_saving, reach, ..
    }) = track.limits(rules)
    else {
        return;
    };
    let (times, best) = (track.times(), track.best_time() as usize);
    for (from, &departure) in times.from_start.iter() {
        let (x, y) = (from.x as usize, from.y as usize);
        if x % 1024 == 0 {
            report(
                (y * track.tiles.grid.width() + x) as u64,
                track.tiles.grid.cells().len() as u64,
            );
        }
        if departure == UNREACHED || departure as usize + min_saving >= best {
            continue;
        }
        let first_row = y.saturating_sub(reach);
        for (to_y, row) in izip!(first_row..=y + reach, times.to_end.rows().skip(first_row)) {
            let span = reach - to_y.abs_diff(y);
            let first = x.saturating_sub(span);
            for (to_x, &remaining) in izip!(first..x + span + 1, &row[first..]) {
                let cheat = to_x.abs_diff(x) + to_y.abs_diff(y);
                let saving = (best - departure as usize)
                    .saturating_sub(cheat)
                    .saturating_sub(remaining as usize);
                if saving >= min_saving {
                    visit(Cheat {
                        from,
                        to: Point::new(to_x as i64, to_y as i64),
                        saving,
                    });
                }
            }
        }
    }
}
