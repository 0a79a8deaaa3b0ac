//! Tests the whole of `large` against the brute-force solver. On systems that are too large for
//! brute force, the counting methods are tested against each other.

use itertools::Itertools;
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_io::{Parts, SILENT};

use super::frontier::{self, Stop};
use super::layers::Sweep;
use super::testing::{count_whole, network};
use super::{MEMORY, choose, count, count_under};
use crate::{CountError, Rule, generate, parse, paths, plain};

const RULES: [Rule; 2] = [Rule::Once, Rule::OneTwice];

/// Random passages among `small` small caves and `big` big caves, including loops and repeats.
fn system(small: usize, big: usize, most: usize, joins_big: bool) -> impl Strategy<Value = String> {
    let names = ["start".into(), "end".into()].into_iter();
    let names =
        names.chain((0..small).map(|n| format!("s{n}"))).chain((0..big).map(|n| format!("B{n}")));
    let name = prop::sample::select(names.collect::<Vec<String>>());
    prop::collection::vec((name.clone(), name), 0..most).prop_map(move |passages| {
        let kept = passages
            .iter()
            .filter(|(a, b)| joins_big || !(a.starts_with('B') && b.starts_with('B')));
        let lines = kept.map(|(a, b)| format!("{a}-{b}")).join("\n");
        format!("start-start\nend-end\n{lines}")
    })
}

fn both_parts(text: &str) -> [String; 2] {
    count(&parse(text).unwrap(), Parts::Both, SILENT)
        .map(|count| count.unwrap().unwrap().to_string())
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(12);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_and_lists_match_the_plain_solver(
        text in prop_oneof![system(4, 3, 18, false), system(6, 2, 16, false), system(5, 3, 13, true), system(9, 2, 18, true)],
    ) {
        let caves = parse(&text).unwrap();
        let expected = RULES.map(|rule| plain::count_paths(&caves, rule));
        let counts = count(&caves, Parts::Both, SILENT);
        prop_assert_eq!(&count(&caves, Parts::One, SILENT), &[counts[0].clone(), None]);
        prop_assert_eq!(&count(&caves, Parts::Two, SILENT), &[None, counts[1].clone()]);
        prop_assert_eq!(counts.map(|count| count.unwrap().ok()), expected.map(|count| count.map(BigUint::from)));

        for (rule, expected) in RULES.into_iter().zip(expected) {
            match paths(&caves, rule) {
                Ok(listed) => {
                    let listed = listed.collect_vec();
                    prop_assert!(Some(listed.len() as u64) == expected && listed.is_sorted_by(|a, b| a < b));
                }
                Err(error) => prop_assert!(expected.is_none() && matches!(error, CountError::Infinite(..))),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn methods_agree_where_paths_are_too_many_to_walk(
        text in prop_oneof![system(12, 3, 36, false), system(7, 5, 45, false), system(13, 0, 40, false)],
    ) {
        let reduced = count_under(&parse(&text).unwrap(), Rule::OneTwice, SILENT);
        prop_assert_eq!(reduced, Ok(count_whole(&network(&text, 1), Rule::OneTwice)));
    }
}

#[test]
fn methods_agree_on_overlapping_cliques() {
    for seed in 0..6 {
        let text = generate::cliques(15, seed);
        let reduced = count_under(&parse(&text).unwrap(), Rule::OneTwice, SILENT);
        assert_eq!(reduced, Ok(count_whole(&network(&text, 1), Rule::OneTwice)));
    }
}

#[test]
fn methods_agree_where_ways_and_round_trips_are_many_digits_wide() {
    let mut network = network(&generate::random(7, 3), 1);
    for (number, cave) in (0_u32..).zip(&mut network.caves).skip(2) {
        cave.copies = 300_000;
        cave.round_trips = BigUint::from(7_u8).pow(30 * number);
    }
    let [one, two] = count_whole(&network, Rule::OneTwice);
    assert!(one.bits() > 64 && two.bits() > 500);
}

#[test]
fn grids_have_their_known_counts() {
    let known = [
        (4, 4, "184", "1400"),
        (5, 5, "8512", "115340"),
        (3, 40, "181724236262774142878", "12549750160160848362982"),
        (8, 8, "789360053252", "33315857682508"),
    ];
    for (width, height, one, two) in known {
        assert_eq!(both_parts(&generate::grid(width, height, 7)), [one, two]);
    }
    let part_one =
        |text: String| count_under(&parse(&text).unwrap(), Rule::Once, SILENT).unwrap()[0].clone();
    assert_eq!(part_one(generate::grid(10, 10, 7)).to_string(), "41044208702632496804");
    assert_eq!(part_one(generate::grid(2, 500, 7)), BigUint::from(2_u8).pow(499));
}

/// Both answers for a system of `small` small caves, with `ways` ways between any two caves and
/// `back` ways from each small cave to itself.
fn uniform(small: u32, ways: u32, back: u32) -> [String; 2] {
    let (mut once, mut twice, mut orders) = (BigUint::ZERO, BigUint::ZERO, BigUint::from(1u32));
    for visited in 0..=small {
        let paths = &orders * BigUint::from(ways).pow(visited + 1);
        twice += &paths * (visited * back + visited * visited.saturating_sub(1) / 2 * ways);
        once += paths;
        orders *= small - visited;
    }
    [once.to_string(), (once + twice).to_string()]
}

#[test]
fn dense_counts_are_exact_at_every_width() {
    // The formula is checked against the known answer for 20 small caves and 3 big ones.
    assert_eq!(
        uniform(20, 4, 3),
        ["13739092745542538476428022511684", "11010165448959151771547506540300804"]
    );
    for (small, big) in (1..=60).map(|small| (small, 3)).chain([(40, 0), (10, 400), (10, 3000)]) {
        let text = generate::dense(small as usize, big as usize, 1);
        assert_eq!(both_parts(&text), uniform(small, big + 1, big));
    }
}

#[test]
fn a_big_cave_with_hundreds_of_neighbours_is_counted() {
    let spokes = (0..300).map(|n| format!("HUB-s{n}")).join("\n");
    assert_eq!(both_parts(&format!("start-HUB\nHUB-end\n{spokes}")), uniform(300, 1, 1));
}

#[test]
fn neither_method_passes_its_budget() {
    let grid = network(&generate::grid(4, 4, 1), 1);
    let by_frontier =
        |budget| frontier::count(&grid, Rule::OneTwice, budget, f64::INFINITY, SILENT);
    assert!(matches!(by_frontier(5_000), Err(Stop::Full | Stop::WillFill)));
    assert!(Sweep::new(&grid, Rule::OneTwice, 5_000).is_none());
    assert!(by_frontier(MEMORY).is_ok() && Sweep::new(&grid, Rule::OneTwice, MEMORY).is_some());
}

#[test]
fn a_refusal_gives_its_own_reason() {
    let refusal = |side, budget| {
        let grid = network(&generate::grid(side, side, 1), 1);
        choose::count(&grid, Rule::Once, budget, SILENT).unwrap_err().to_string()
    };
    assert!(refusal(7, 100).contains(
        "47 small caves are too many to count by subsets, and counting cave by cave filled"
    ));
    assert!(refusal(16, 1 << 20).contains("was on course to outgrow"));
    assert!(refusal(30, MEMORY).contains("no order that keeps the frontier within 28 small caves"));
}

#[test]
fn a_long_name_is_cut_in_a_message() {
    let name = "B".repeat(10_000);
    let text = format!("start-{name}\n{name}-{name}\n{name}-end");
    let error = count_under(&parse(&text).unwrap(), Rule::Once, SILENT).unwrap_err();
    assert!(error.to_string().len() < 200);
}
