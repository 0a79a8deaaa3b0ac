//! Tests the corridor's kernels just below and just above each limit: the range of a byte, the
//! range of 16 bits, and the size of a task.

use fearless_simd::Level;
use gridgraph::{Grid, Point};
use itertools::{Itertools, iproduct};
use puzzle_io::SILENT;

use super::shapes::{behind_a_wall, serpentine, wandering};
use super::{assert_corridor_gives, listed, rules};
use crate::{Rules, generate, parse, plain};

#[test]
fn near_pairs_are_exact_however_few_stops_the_last_task_has() {
    let cells = [(63, 64, 4_095), (682, 6, 4_097), (40, 101, 4_140)]
        .map(|(width, lanes, length)| (serpentine(width, lanes), length));
    let nodes = [(125, 65, 4_095), (127, 64, 4_096), (33, 241, 4_097), (89, 92, 4_140)]
        .map(|(width, lanes, nodes)| (behind_a_wall(&serpentine(width, lanes)), 2 * nodes - 1));
    for (text, length) in cells.into_iter().chain(nodes) {
        let track = parse(&text).unwrap();
        assert_eq!(track.best_time() + 1, length);
        for rules in [Rules::PART2, rules(50, 20), rules(300, 5), rules(300, 6)] {
            assert_corridor_gives(listed(&track, rules), &track, rules);
        }
    }
}

#[test]
fn tallies_of_nodes_are_exact_on_both_sides_of_a_full_lane() {
    // The rows of this track are short, so nodes stay within reach for many hops.
    let track = parse(&behind_a_wall(&serpentine(13, 30))).unwrap();
    for min_saving in 120..=132 {
        let rules = rules(min_saving, 40);
        assert_corridor_gives(plain::count_cheats(&track, rules), &track, rules);
    }
    let track = parse(&behind_a_wall(&serpentine(8_189, 6))).unwrap();
    let corridor = track.corridor.as_ref().unwrap();
    for rules in [rules(32_764, 10), rules(32_768, 10)] {
        let limits = track.limits(rules).unwrap();
        let counted = corridor.count(Level::new(), &track.tiles, limits, SILENT);
        assert!(counted > 0 && counted == listed(&track, rules));
    }
}

#[test]
fn wrapped_coordinates_are_exact_on_both_sides_of_the_limit_of_bytes() {
    for text in [
        serpentine(300, 3),
        wandering(280, 12, 1),
        wandering(12, 280, 2),
        generate::corridor(41, 3),
    ] {
        let track = parse(&text).unwrap();
        let longest = [(248, 2), (245, 3), (194, 20), (152, 34), (65, 63), (62, 64), (2, 84)];
        for ((min_saving, max_cheat), nudge) in iproduct!(longest, 0..4) {
            let rules = rules(min_saving + nudge - 1, max_cheat);
            assert_corridor_gives(plain::count_cheats(&track, rules), &track, rules);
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
        let track = parse(&text).unwrap();
        for max_cheat in [125, 126, 127, 128, 253, 254, 255, 256, 257] {
            let rules = rules(1, max_cheat);
            assert_corridor_gives(plain::count_cheats(&track, rules), &track, rules);
        }
    }
}

#[test]
fn numbers_are_exact_on_both_sides_of_16_bits() {
    for (width, lanes, nodes) in [(193, 337, 32_689), (253, 258, 32_766), (255, 257, 32_896)] {
        let track = parse(&behind_a_wall(&serpentine(width, lanes))).unwrap();
        assert_eq!(track.best_time() / 2 + 1, nodes);
        assert_eq!(track.corridor.as_ref().unwrap().numbers.is_some(), nodes < 32_766);
        for (min_saving, max_cheat) in [(1, 2), (3, 2), (100, 6)] {
            let rules = rules(min_saving, max_cheat);
            assert_corridor_gives(listed(&track, rules), &track, rules);
        }
    }
}

#[test]
fn near_pairs_are_exact_on_both_sides_of_the_limit_of_16_bits() {
    let track = parse(&serpentine(6_600, 10)).unwrap();
    let corridor = track.corridor.as_ref().unwrap();
    let [last, past] = [65_465, 65_466].map(|min_saving| rules(min_saving, 23));
    let counted = corridor.count(Level::new(), &track.tiles, track.limits(last).unwrap(), SILENT);
    assert!(counted > 0 && counted == listed(&track, last));
    assert_eq!(corridor.cost(track.limits(past).unwrap()), f64::INFINITY);
}
