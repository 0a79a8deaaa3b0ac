//! Compares every method with the brute-force solver, using each SIMD level that this machine has.

mod corridor_limits;
mod shapes;

use std::mem;

use fearless_simd::Level;
use gridgraph::Point;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_io::{SILENT, parse_grid};

use crate::any_track::{scan, sweep};
use crate::corridor::Corridor;
use crate::{Rules, Track, generate, parse, plain, scalar, seconds_to_visit};
use shapes::{serpentine, wandering};

fn rules(min_saving: u64, max_cheat: u64) -> Rules {
    Rules { min_saving, max_cheat }
}

/// Each SIMD level (instruction set) that this processor has, once.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let named = [
        #[cfg(target_arch = "x86_64")]
        best.as_sse4_2().map(fearless_simd::Simd::level),
        #[cfg(target_arch = "x86_64")]
        best.as_avx2().map(fearless_simd::Simd::level),
        Some(Level::baseline()),
        Some(best),
    ];
    named.into_iter().flatten().unique_by(mem::discriminant).collect()
}

#[cfg(target_arch = "aarch64")]
#[test]
fn on_arm_the_kernels_are_tested_with_neon() {
    let dispatched =
        |level| fearless_simd::dispatch!(level, simd => std::any::type_name_of_val(&simd));
    let names: Vec<&str> = levels().into_iter().map(dispatched).collect();
    assert!(names.contains(&std::any::type_name::<fearless_simd::Neon>()), "{names:?}");
}

#[track_caller]
fn assert_every_method_gives(expected: u64, track: &Track, rules: Rules) {
    assert_eq!(track.count(rules), expected, "{rules:?}");
    let Some(limits) = track.limits(rules) else {
        return;
    };
    let tiles = &track.tiles;
    let times = track.times();
    for level in levels() {
        let counted =
            [scan::count, sweep::count].map(|count| count(level, tiles, times, limits, SILENT));
        assert_eq!(counted, [expected; 2], "scan and sweep, {level:?}, {rules:?}");
    }
    if track.corridor.is_some() {
        assert_corridor_gives(expected, track, rules);
    }
}

/// Walks `track` and counts its cheats, at every SIMD level.
#[track_caller]
fn assert_corridor_gives(expected: u64, track: &Track, rules: Rules) {
    let limits = track.limits(rules).unwrap();
    for level in levels() {
        let corridor = Corridor::walk(level, &track.tiles).unwrap();
        let counted = corridor.count(level, &track.tiles, limits, SILENT);
        assert_eq!(counted, expected, "corridor, {level:?}, {rules:?}");
    }
}

fn listed(track: &Track, rules: Rules) -> u64 {
    track.cheats(rules).count() as u64
}

#[track_caller]
fn check(text: &str, min_saving: u64, max_cheat: u64) {
    let track = parse(text).unwrap();
    let rules = rules(min_saving, max_cheat);
    let expected = plain::count_cheats(&track, rules);
    assert_every_method_gives(expected, &track, rules);
    assert_eq!(listed(&track, rules), expected, "listed, {rules:?}");
}

/// The numbers of all pairs and of near pairs, from the simple loops in `lib.rs`.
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

fn limit() -> impl Strategy<Value = u64> {
    prop_oneof![4 => 1..6u64, 4 => 1..40u64, 2 => 1..300u64, 1 => Just(u64::MAX)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(20), ..ProptestConfig::default() })]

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

    #[test]
    fn lattices_match_the_plain_solver_with_or_without_their_far_walls(
        side in 5..48usize, seed: u64, trimmed in 0..2usize,
        min_saving in prop_oneof![(1..40u64).prop_map(|fours| 4 * fours), 1..160u64],
        max_cheat in prop_oneof![(1..16u64).prop_map(|twos| 2 * twos), 2..100u64],
    ) {
        let text = generate::corridor(side | 1, seed);
        let side = (side | 1) - trimmed;
        let track = parse(&text.lines().take(side).map(|row| &row[..side]).join("\n")).unwrap();
        prop_assert!(track.corridor.as_ref().unwrap().numbers.is_some());
        for rules in [Rules::part1(min_saving), rules(min_saving, max_cheat)] {
            if track.limits(rules).is_some() {
                assert_corridor_gives(plain::count_cheats(&track, rules), &track, rules);
            }
        }
    }

    #[test]
    fn rows_are_read_just_as_a_search_for_each_line_end_reads_them(
        text in "[ \n]{0,2}SE\\.(( ?(\n|\r\n|\r|\n\n)[ \u{a0}]?| |)([.#]{3}|[.#]{3}|[.#é \n]{1,4})){0,3}[ \n]{0,2}",
    ) {
        let tile = |found| "#.SE".contains(found).then_some(found as u8);
        let searched = parse_grid(&text, "a tile", tile).ok();
        let searched = searched.map(|grid| (grid.width(), grid.height()));
        let read = parse(&text).ok().map(|track| (track.tiles.width, track.tiles.height()));
        prop_assert_eq!(read, searched);
    }

    #[test]
    fn listed_cheats_are_true_and_in_order_and_make_up_the_histogram(
        side in 5..24usize, seed: u64, min_saving in 1..8u64, max_cheat in limit(),
    ) {
        let track = parse(&generate::branching(side, seed)).unwrap();
        let rules = rules(min_saving, max_cheat);
        let cheats: Vec<_> = track.cheats(rules).collect();
        for cheat in &cheats {
            let before = track.time_from_start(cheat.from);
            let after = track.time_to_end(cheat.to);
            let length = cheat.from.manhattan(cheat.to);
            prop_assert_eq!(before.unwrap() + length + after.unwrap() + cheat.saving, track.best_time());
            prop_assert!(length <= max_cheat && cheat.saving >= min_saving);
        }
        let places = cheats.iter().map(|cheat| (cheat.from.y, cheat.from.x, cheat.to.y, cheat.to.x));
        prop_assert!(places.is_sorted_by(|a, b| a < b));
        let savings = cheats.iter().map(|cheat| cheat.saving).sorted().dedup_with_count();
        let tally: Vec<_> = savings.map(|(count, saving)| (saving, count as u64)).collect();
        prop_assert_eq!(track.histogram(rules), tally);
    }
}

#[test]
fn a_track_of_real_size_matches_the_plain_solver() {
    let text = generate::corridor(141, 1);
    for max_cheat in [2, 20] {
        check(&text, 100, max_cheat);
    }
    let track = parse(&text).unwrap();
    let [all, near] = scalar_pairs(&track, Rules::PART2);
    assert_corridor_gives(all - near, &track, Rules::PART2);
}

#[test]
fn track_that_cannot_be_reached_leaves_a_corridor_a_corridor() {
    let on_lattice = "#########\n#S#E#...#\n#.#.#.#.#\n#...#...#\n#########";
    for text in ["S#E#...\n.#.#.#.\n...#...", "S#E#.\n.#.##\n...#.", on_lattice] {
        assert!(parse(text).unwrap().corridor.is_some());
        check(text, 1, 20);
    }
}

#[test]
fn the_scan_skips_no_block_that_a_cheat_can_reach() {
    for (seed, max_cheat) in iproduct!(1..4, [2, 15, 16, 17, 33]) {
        let track = parse(&generate::branching(101, seed)).unwrap();
        let rules = rules(10, max_cheat);
        assert_eq!(track.count(rules), listed(&track, rules), "{seed}, {rules:?}");
    }
}

#[test]
fn cheats_come_in_a_group_for_each_row() {
    let track = parse("S#E\n.#.\n...").unwrap();
    let rows: Vec<usize> = track.cheats_by_row(Rules::part1(1)).map(Iterator::count).collect();
    assert_eq!(rows, [1, 1, 0]);
}

#[test]
fn only_cells_that_a_racer_can_reach_have_times() {
    let track = parse("S#E#.\n.#.##\n...##").unwrap();
    assert_eq!([track.start(), track.end()], [Point::new(0, 0), Point::new(2, 0)]);
    let times = |x, y| {
        [Track::time_from_start, Track::time_to_end].map(|time| time(&track, Point::new(x, y)))
    };
    assert_eq!(times(0, 2), [Some(2), Some(4)]);
    for (x, y) in [(1, 0), (4, 0), (5, 0), (0, -1), (0, 3), (0, i64::MAX)] {
        assert_eq!(times(x, y), [None, None]);
    }
}

#[test]
fn the_sweep_is_exact_where_rows_need_all_four_digits() {
    for text in [serpentine(3, 2_200), serpentine(4_400, 2)] {
        let track = parse(&text).unwrap();
        let rules = rules(2, 7);
        assert_every_method_gives(listed(&track, rules), &track, rules);
    }
}

#[test]
fn only_a_huge_listing_is_expected_to_take_minutes() {
    let track = parse(&serpentine(1_401, 700)).unwrap();
    assert!(seconds_to_visit(&track, Rules::PART2) < 60.0);
    assert!(seconds_to_visit(&track, rules(100, 5_000)) > 600.0);
}
