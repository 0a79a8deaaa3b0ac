//! The track shaded by time from `S`, with the best cheats drawn across the walls.

use std::cmp::Reverse;
use std::fmt::Write;
use std::ops::Range;

use gridgraph::{Grid, Point, UNREACHED};
use itertools::{Itertools, izip};
use puzzle_io::picture::{GREY, INK, Picture, VERMILION, text};
use puzzle_io::{Error, OnProgress};
use svg::Node;
use svg::node::element::{Circle, Group, Path, Rectangle};

use crate::cheats::{Cheat, best_from_each};
use crate::limits::Rules;
use crate::tiles::WALL;
use crate::track::Track;

/// The longest side that can be drawn, in cells. A larger SVG file would be too big for viewers.
pub(crate) const MAX_DRAWN_SIDE: usize = 2_001;
/// The drawing's longer side in pixels, unless a cell would then be huge or under one pixel.
const SIZE: f64 = 846.0;
/// The most pixels along a cell, so that a tiny track makes a small picture.
const LARGEST_CELL: f64 = 36.0;
/// The number of steps in the scale of time.
const SHADES: usize = 48;
/// The colours go from light to dark, so that people with colour blindness can see their order.
const SCALE: [[f64; 3]; 4] =
    [[250., 225., 105.], [120., 200., 165.], [50., 140., 195.], [25., 45., 120.]];
/// The most cheats drawn for one set of rules.
const DRAWN_CHEATS: usize = 8;
/// Sets the spacing of the drawn cheats. Their starts must be more than
/// `(width + height) / ROOMS_ACROSS` cells apart. This constant and the next affect only how the
/// picture looks, so judge them by the picture of `generated.txt`.
const ROOMS_ACROSS: u64 = 10;
/// The spacing is divided by this for two cheats that are drawn for different rules.
const CLOSER_TO_OTHERS: u64 = 8;

/// A picture of `track`, with the best cheats under each of `rules`.
///
/// The very best cheats are usually all in one place. To spread them out, each cheat drawn is the
/// best cheat that starts well away from the cheats already drawn.
///
/// It is an error if a side is longer than 2,001 cells.
pub fn picture(track: &Track, rules: &[Rules], report: OnProgress) -> Result<Picture, Error> {
    let (width, height) = (track.tiles.width, track.tiles.height());
    if !track.can_be_drawn() {
        return Err(Error::new(format!(
            "the track is too large to draw: the limit is {MAX_DRAWN_SIDE} cells a side"
        )));
    }
    let cell = (SIZE / width.max(height) as f64).floor().clamp(1.0, LARGEST_CELL);
    let pixel = |point: Point| ((point.x as f64 + 0.5) * cell, (point.y as f64 + 0.5) * cell);
    let times = &track.times().from_start;
    let reached = times.cells().iter().filter(|&&time| time != UNREACHED);
    let latest = reached.copied().max().unwrap_or(0);

    let walls = Rectangle::new().set("width", width).set("height", height).set("fill", "#f6f7f8");
    let mut floor = Group::new().set("transform", format!("scale({cell})")).add(walls);
    let shaded = runs_by_shade(&track.tiles.grid, times, latest);
    for (shade, runs) in shaded.iter().enumerate() {
        if !runs.is_empty() {
            floor.append(Path::new().set("d", &**runs).set("stroke", colour(shade)));
        }
    }
    let mut drawing = Group::new().add(floor.set("shape-rendering", "crispEdges"));

    let mut drawn = Vec::new();
    let mut jumps = Vec::new();
    let mut kinds = Vec::new();
    for (&rules, ink) in izip!(rules, [INK, VERMILION].into_iter().cycle()) {
        let best = best_apart(track, rules, &drawn, report);
        jumps.extend(best.iter().map(|cheat| jump(pixel(cheat.from), pixel(cheat.to), ink)));
        if let Some(Cheat { saving, .. }) = best.first() {
            let meaning =
                format!("best cheats of at most {} ps, saving up to {saving}", rules.max_cheat);
            kinds.push((jump((-11.0, 0.0), (10.0, 0.0), ink), meaning));
        }
        drawn.extend(best);
    }
    // Short cheats go on top, where long ones cannot hide them.
    for jump in jumps.into_iter().rev() {
        drawing.append(jump);
    }
    drawing.append(badge(pixel(track.start()), "S"));
    drawing.append(badge(pixel(track.end()), "E"));

    let title = format!("Race Condition: {} picoseconds without a cheat", track.best_time());
    let mut picture = Picture::new(title, width as f64 * cell, height as f64 * cell, drawing)
        .legend(badge((0.0, 0.0), "S"), "start")
        .legend(badge((0.0, 0.0), "E"), "end")
        .legend(swatch(0..SHADES), format!("track, from 0 (light) to {latest} ps (dark) after S"));
    if !shaded[SHADES].is_empty() {
        picture = picture.legend(swatch(SHADES..SHADES + 1), "track that cannot be reached");
    }
    for (sample, meaning) in kinds {
        picture = picture.legend(sample, meaning);
    }
    Ok(picture)
}

/// The SVG path data that draws the cells of each shade. The last entry is for unreachable track.
fn runs_by_shade(tiles: &Grid<u8>, times: &Grid<u32>, latest: u32) -> Vec<String> {
    let shade = |(&tile, &time): (&u8, &u32)| match (tile, time) {
        (WALL, _) => None,
        (_, UNREACHED) => Some(SHADES),
        _ => Some(time as usize * SHADES / (latest as usize + 1)),
    };
    let mut paths = vec![String::new(); SHADES + 1];
    for (y, (tiles, times)) in izip!(tiles.rows(), times.rows()).skip(1).enumerate() {
        let mut x = 0;
        for (length, shade) in izip!(tiles, times).map(shade).dedup_with_count() {
            if let Some(shade) = shade {
                let _ = write!(paths[shade], "M{x} {y}.5h{length}");
            }
            x += length;
        }
    }
    paths
}

/// Chooses the cheats to draw, best first. The best cheat is always chosen. Any other cheat is
/// skipped if it starts near a chosen cheat, or very near a cheat that is already `drawn`.
fn best_apart(track: &Track, rules: Rules, drawn: &[Cheat], report: OnProgress) -> Vec<Cheat> {
    let best_from_each = best_from_each(track, rules, report);
    let room = (track.tiles.width + track.tiles.height()) as u64 / ROOMS_ACROSS;
    let is_clear = |cheat: &Cheat, others: &[Cheat], room| {
        others.iter().all(|other| other.from.manhattan(cheat.from) > room)
    };
    let mut chosen = Vec::new();
    while chosen.len() < DRAWN_CHEATS {
        let apart = best_from_each.iter().flatten().filter(|cheat| {
            chosen.is_empty()
                || is_clear(cheat, &chosen, room) && is_clear(cheat, drawn, room / CLOSER_TO_OTHERS)
        });
        match apart.min_by_key(|cheat| (Reverse(cheat.saving), cheat.from.y, cheat.from.x)) {
            Some(&best) => chosen.push(best),
            None => break,
        }
    }
    chosen
}

fn colour(shade: usize) -> String {
    if shade == SHADES {
        return GREY.to_owned();
    }
    let along = shade as f64 / SHADES as f64 * (SCALE.len() - 1) as f64;
    let (from, to) = (SCALE[along as usize], SCALE[along as usize + 1]);
    let [red, green, blue] =
        [0, 1, 2].map(|hue| (from[hue] + (to[hue] - from[hue]) * along.fract()) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn swatch(shades: Range<usize>) -> Group {
    let step = 24.0 / shades.len() as f64;
    let mut swatch = Group::new();
    for (index, shade) in shades.enumerate() {
        let left = index as f64 * step - 12.0;
        let stripe = Path::new().set("d", format!("M{left} -7H12V7H{left}"));
        swatch.append(stripe.set("fill", colour(shade)));
    }
    swatch
}

/// A line with a white edge, and a dot where it lands.
fn jump((x1, y1): (f64, f64), (x2, y2): (f64, f64), ink: &str) -> Group {
    let stroked = |ink: &str, width: f64| {
        let line = Path::new().set("d", format!("M{x1} {y1}L{x2} {y2}"));
        let dot = Circle::new().set("cx", x2).set("cy", y2).set("r", 2.5);
        Group::new()
            .set("stroke", ink)
            .set("stroke-width", width)
            .add(line)
            .add(dot.set("fill", ink))
    };
    Group::new().set("stroke-linecap", "round").add(stroked("white", 8.0)).add(stroked(ink, 4.0))
}

fn badge((x, y): (f64, f64), letter: &str) -> Group {
    let disc =
        Circle::new().set("r", 9).set("fill", "white").set("stroke", INK).set("stroke-width", 2);
    let label = text(letter).set("y", 4.3).set("font-size", 12).set("font-weight", "bold");
    let placed = Group::new().set("transform", format!("translate({x} {y})"));
    Group::new().add(placed.add(disc).add(label.set("text-anchor", "middle")))
}
