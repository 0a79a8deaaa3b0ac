//! Every method, at every vector level that this machine has, against the plain solver.

use fearless_simd::{Level, Simd};
use gridgraph::{Grid, Point};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_io::SILENT;

use crate::corridor::Corridor;
use crate::{Rules, Track, any_track, count_cheats, generate, histogram, parse, plain, scalar};

fn rules(min_saving: u64, max_cheat: u64) -> Rules {
    Rules {
        min_saving,
        max_cheat,
    }
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        best.as_sse4_2()
            .map(Simd::level)
            .into_iter()
            .chain(best.as_avx2().map(Simd::level)),
    );
    levels
}

#[track_caller]
fn assert_every_method_gives(expected: u64, track: &Track, rules: Rules) {
    assert_eq!(count_cheats(track, rules, SILENT), expected, "{rules:?}");
    let Some(limits) = track.limits(rules) else {
        return;
    };
    for level in levels() {
        assert_eq!(
            any_track::count(level, &track.tiles, track.times(), limits, SILENT),
            expected,
            "scan, {level:?}, {rules:?}"
        );
        let walked = Corridor::walk(level, &track.tiles);
        assert_eq!(walked.is_some(), track.corridor.is_some(), "{level:?}");
        if let Some(corridor) = walked.filter(|corridor| corridor.cost(limits) < u64::MAX) {
            let counted = corridor.count(level, &track.tiles, limits, SILENT);
            assert_eq!(counted, expected, "corridor, {level:?}, {rules:?}");
        }
    }
}

fn listed(track: &Track, rules: Rules) -> u64 {
    histogram(track, rules, SILENT)
        .iter()
        .map(|&(_, cheats)| cheats)
        .sum()
}

#[track_caller]
fn check(text: &str, min_saving: u64, max_cheat: u64) {
    let (track, rules) = (parse(text).unwrap(), rules(min_saving, max_cheat));
    let expected = plain::count_cheats(&track, rules);
    assert_every_method_gives(expected, &track, rules);
    assert_eq!(listed(&track, rules), expected, "histogram, {rules:?}");
}

/// All pairs and the near ones, by the loops of `lib.rs`.
fn scalar_pairs(track: &Track, rules: Rules) -> [u64; 2] {
    let is_track = track.tiles.grid.map(|&tile| tile != b'#');
    let mut route: Vec<_> = is_track.find_all(true).collect();
    route.sort_by_key(|&cell| track.times().from_start[cell]);
    [
        scalar::all_pairs(&is_track, rules.max_cheat as i64) as u64,
        scalar::near_pairs(&route, rules.min_saving, rules.max_cheat),
    ]
}

#[test]
fn the_worked_example_has_the_pairs_that_it_claims() {
    let track = parse("S#...\n.#.#.\n...#E").unwrap();
    let rules = rules(4, 3);
    assert_eq!(scalar_pairs(&track, rules), [37, 33]);
}

/// A borderless corridor that runs along `lanes` rows, turning at alternate ends.
fn serpentine(width: usize, lanes: usize) -> String {
    let wall = "#".repeat(width - 1);
    let mut text = format!("S{}", ".".repeat(width - 1));
    for lane in 1..lanes {
        let turn = if lane % 2 == 1 {
            format!("{wall}.")
        } else {
            format!(".{wall}")
        };
        text += &format!("\n{turn}\n{}", ".".repeat(width));
    }
    let end = text.len() - if lanes % 2 == 1 { 1 } else { width };
    text.replace_range(end..=end, "E");
    text
}

/// A corridor that wanders by single cells, so that it is on no lattice and of either parity.
fn wandering(width: usize, height: usize, seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut tiles = Grid::filled(width, height, '#');
    let (mut trail, mut longest) = (vec![Point::new(0, 0)], Vec::new());
    while let Some(&here) = trail.last() {
        tiles[here] = '.';
        let is_clear = |next: &Point| {
            tiles.get(*next) == Some(&'#')
                && next
                    .neighbours()
                    .filter(|&n| tiles.get(n) == Some(&'.'))
                    .count()
                    == 1
        };
        match rng.choice(here.neighbours().filter(is_clear).collect::<Vec<_>>()) {
            Some(next) => trail.push(next),
            None if trail.len() > longest.len() => longest = trail.clone(),
            None => drop(trail.pop()),
        }
    }
    let mut tiles = Grid::filled(width, height, '#');
    longest.iter().for_each(|&point| tiles[point] = '.');
    (tiles[longest[0]], tiles[longest[longest.len() - 1]]) = ('S', 'E');
    tiles
        .rows()
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect()
}

fn limit() -> impl Strategy<Value = u64> {
    prop_oneof![4 => 1..6u64, 4 => 1..40u64, 2 => 1..300u64, 1 => Just(u64::MAX)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(20), ..ProptestConfig::default() })]

    #[test]
    fn corridors_match_the_plain_solver(
        width in 2..70usize, height in 1..30usize, seed: u64, min_saving in limit(), max_cheat in limit(),
    ) {
        let text = wandering(width, height, seed);
        let track = parse(&text).unwrap();
        prop_assert!(track.corridor.is_some());
        check(&text, min_saving, max_cheat);
        let rules = Rules { min_saving: min_saving.min(300), max_cheat: max_cheat.min(40) };
        let [all, near] = scalar_pairs(&track, rules);
        assert_every_method_gives(all - near, &track, rules);
    }

    #[test]
    fn damaged_corridors_and_open_rooms_match_the_plain_solver(
        width in 2..40usize, height in 1..20usize, seed: u64, min_saving in 1..8u64, max_cheat in limit(),
        holes in prop_oneof![1..4usize, 1..400usize],
    ) {
        let mut bytes = wandering(width, height, seed).into_bytes();
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..holes {
            let at = rng.usize(..bytes.len());
            if bytes[at] == b'#' {
                bytes[at] = b'.';
            }
        }
        check(str::from_utf8(&bytes).unwrap(), min_saving, max_cheat);
    }

    #[test]
    fn generated_tracks_match_the_plain_solver(
        side in 5..40usize, seed: u64, min_saving in limit(), max_cheat in limit(),
    ) {
        let text = generate::corridor(side, seed);
        prop_assert!(parse(&text).unwrap().corridor.is_some());
        check(&text, min_saving, max_cheat);
        check(&generate::branching(side, seed), min_saving, max_cheat);
    }
}

#[test]
fn a_track_of_real_size_matches_the_plain_solver() {
    for max_cheat in [2, 20] {
        check(&generate::corridor(141, 1), 100, max_cheat);
    }
}

#[test]
fn a_closed_loop_beside_a_corridor_is_not_counted() {
    let text = "S#E#...\n.#.#.#.\n...#...";
    assert!(parse(text).unwrap().corridor.is_none());
    check(text, 1, 20);
}

#[test]
fn wrapped_coordinates_are_exact_on_both_sides_of_the_limit_of_bytes() {
    for text in [
        serpentine(300, 3),
        wandering(280, 12, 1),
        wandering(12, 280, 2),
    ] {
        for (min_saving, max_cheat) in [(194, 20), (248, 2), (245, 3), (2, 84), (65, 63), (62, 64)]
        {
            for nudge in 0..4 {
                check(&text, min_saving + nudge - 1, max_cheat);
            }
        }
    }
}

#[test]
fn a_full_diagonal_is_exact_on_both_sides_of_the_limit_of_bytes() {
    // A staircase, whose diagonals are solid track, and a way back beside it.
    let size = 140;
    let mut tiles = Grid::filled(size + 3, size + 3, '#');
    for step in 0..size as i64 {
        for (x, y) in [(step, step), (step + 1, step), (size as i64 + 2, step + 2)] {
            tiles[Point::new(x, y)] = '.';
        }
    }
    let last = size as i64;
    for (x, y, tile) in [
        (last, last, '.'),
        (last, last + 1, '.'),
        (last + 1, last + 1, '.'),
        (0, 0, 'S'),
        (last + 2, 2, 'E'),
    ] {
        tiles[Point::new(x, y)] = tile;
    }
    let rows: Vec<String> = tiles.rows().map(String::from_iter).collect();
    for text in [rows.join("\n"), rows.iter().rev().join("\n")] {
        assert!(parse(&text).unwrap().corridor.is_some());
        for max_cheat in [125, 126, 127, 128, 253, 254, 255, 256, 257] {
            check(&text, 1, max_cheat);
        }
    }
}

#[test]
fn times_are_exact_on_both_sides_of_16_bits() {
    for (width, lanes, length) in [
        (127, 256, 32_767),
        (255, 256, 65_535),
        (256, 256, 65_791),
        (65, 993, 65_537),
    ] {
        let track = parse(&serpentine(width, lanes)).unwrap();
        assert_eq!(track.best_time() + 1, length);
        for (min_saving, max_cheat) in [(1, 2), (2, 2), (3, 2), (4, 5), (5, 5), (6, 5), (100, 20)] {
            let rules = rules(min_saving, max_cheat);
            assert_every_method_gives(listed(&track, rules), &track, rules);
        }
    }
}

#[test]
fn a_cell_with_more_cheats_than_a_lane_holds_is_counted() {
    // A detour of 400 steps from S, then a room of 36,100 cells, each a cheat away from S.
    let room = format!("\n{}", ".".repeat(190)).repeat(189);
    let detour = serpentine(190, 3).replace('E', ".");
    let text = format!("{detour}\n{}.\n{}E{room}", "#".repeat(189), ".".repeat(189));
    let (track, rules) = (parse(&text).unwrap(), rules(1, u64::MAX));
    assert_every_method_gives(listed(&track, rules), &track, rules);
}
