//! Every method against the plain solver, and against each other beyond its reach.

use itertools::Itertools;
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_io::Parts;

use super::layers;
use crate::large::frontier::{self, Plan};
use crate::large::number::{Number, Stop, TABLE_BYTES, Totals};
use crate::large::prune::Pruned;
use crate::{CountError, Rule, count_paths, generate, parse, part1, part2, paths, plain};

/// The outcomes of the sweep over sets and of the frontier.
fn by_each_method<N: Number>(
    pruned: &Pruned,
    rule: Rule,
    budget: usize,
) -> [Result<Totals, Stop>; 2] {
    let plan = Plan::find(pruned, rule, 1e7).unwrap();
    [
        layers::count::<N>(pruned, rule, budget, &|_, _| {}),
        frontier::count::<N>(&plan, rule, budget, &|_, _| {}),
    ]
}

/// Passages among so many caves of each size, with loops and repeats.
fn system(small: usize, big: usize, most: usize, joins_big: bool) -> impl Strategy<Value = String> {
    let names = ["start".into(), "end".into()].into_iter();
    let names = names
        .chain((0..small).map(|n| format!("s{n}")))
        .chain((0..big).map(|n| format!("B{n}")));
    let name = prop::sample::select(names.collect::<Vec<String>>());
    prop::collection::vec((name.clone(), name), 0..most).prop_map(move |passages| {
        let kept = passages
            .iter()
            .filter(|(a, b)| joins_big || !(a.starts_with('B') && b.starts_with('B')));
        format!(
            "start-start\nend-end\n{}",
            kept.map(|(a, b)| format!("{a}-{b}")).join("\n")
        )
    })
}

fn both_parts(text: &str) -> [String; 2] {
    let (one, two) = count_paths(&parse(text).unwrap(), Parts::Both, &|_, _| {});
    [one, two].map(|count| count.unwrap().unwrap().to_string())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(12), ..ProptestConfig::default() })]

    #[test]
    fn every_method_matches_the_plain_solver(
        text in prop_oneof![system(4, 3, 18, false), system(6, 2, 16, false), system(5, 3, 13, true), system(9, 2, 18, true)],
    ) {
        let caves = parse(&text).unwrap();
        let expected = [Rule::Once, Rule::OneTwice].map(|rule| plain::count_paths(&caves, rule));
        let (one, two) = count_paths(&caves, Parts::Both, &|_, _| {});
        prop_assert_eq!([&one, &two], [&Some(part1(&caves)), &Some(part2(&caves))]);
        prop_assert_eq!([one, two].map(|count| count.unwrap().ok()), expected.map(|count| count.map(BigUint::from)));

        for (rule, all) in [Rule::Once, Rule::OneTwice].into_iter().zip(expected) {
            let (Some(once), Some(all)) = (expected[0], all) else {
                prop_assert!(matches!(paths(&caves, rule), Err(CountError::Infinite(..))));
                continue;
            };
            for totals in by_each_method::<u128>(&Pruned::new(&caves, rule).unwrap(), rule, TABLE_BYTES) {
                prop_assert_eq!(totals, Ok(Totals { once: once.into(), all: all.into() }));
            }
            let listed = paths(&caves, rule).unwrap().collect_vec();
            prop_assert!(listed.len() as u64 == all && listed.is_sorted_by(|a, b| a < b));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(12), ..ProptestConfig::default() })]

    #[test]
    fn methods_agree_where_paths_are_too_many_to_walk(
        text in prop_oneof![system(12, 3, 40, false), system(7, 5, 45, false)],
    ) {
        let caves = parse(&text).unwrap();
        let pruned = Pruned::new(&caves, Rule::OneTwice).unwrap();
        let [sweep, frontier] = by_each_method::<u128>(&pruned, Rule::OneTwice, TABLE_BYTES);
        prop_assert_eq!(&sweep, &frontier);
        prop_assert_eq!(part2(&caves), Ok(sweep.unwrap().all));
    }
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
    let text = generate::grid(10, 10, 7);
    assert_eq!(
        part1(&parse(&text).unwrap()).unwrap().to_string(),
        "41044208702632496804"
    );
}

/// Parts one and two for `small` caves with `ways` between any two and `back` from each to itself.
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
fn dense_counts_are_exact_on_both_sides_of_128_bits() {
    // The formula is checked against the known answer for 20 small caves and 3 big ones.
    assert_eq!(
        uniform(20, 4, 3),
        [
            "13739092745542538476428022511684",
            "11010165448959151771547506540300804"
        ]
    );
    for (small, big) in [
        (14, 3),
        (10, 300),
        (10, 400),
        (10, 500),
        (10, 900),
        (10, 3000),
    ] {
        assert_eq!(
            both_parts(&generate::dense(small, big, 1)),
            uniform(small as u32, big as u32 + 1, big as u32)
        );
    }
}

#[test]
fn a_big_cave_with_hundreds_of_neighbours_is_counted() {
    let spokes = (0..300).map(|n| format!("HUB-s{n}")).join("\n");
    assert_eq!(
        both_parts(&format!("start-HUB\nHUB-end\n{spokes}")),
        uniform(300, 1, 1)
    );
}

#[test]
fn a_chain_of_thousands_is_counted_and_listed() {
    let links = (0..5000)
        .map(|n| format!("c{n}-c{0}\nc{n}-B{n}\nB{n}-c{0}", n + 1))
        .join("\n");
    let text = format!("start-c0\n{links}\nc5000-end");
    let caves = parse(&text).unwrap();
    assert_eq!(part1(&caves), Ok(BigUint::from(2u32).pow(5000)));
    assert_eq!(
        paths(&caves, Rule::Once)
            .unwrap()
            .next()
            .unwrap()
            .split(',')
            .count(),
        10_003
    );
}

#[test]
fn a_method_stops_at_its_budget_and_at_a_full_number() {
    let text = generate::grid(4, 4, 1);
    let pruned = Pruned::new(&parse(&text).unwrap(), Rule::OneTwice).unwrap();
    assert_eq!(
        by_each_method::<u128>(&pruned, Rule::OneTwice, 5_000),
        [Err(Stop::Memory), Err(Stop::Memory)]
    );

    let text = generate::grid(2, 140, 1);
    let pruned = Pruned::new(&parse(&text).unwrap(), Rule::Once).unwrap();
    assert_eq!(
        by_each_method::<u128>(&pruned, Rule::Once, TABLE_BYTES)[1],
        Err(Stop::Overflow)
    );
    assert_eq!(
        both_parts(&text)[0],
        BigUint::from(2u32).pow(139).to_string()
    );
}

#[test]
fn listing_does_not_exhaust_a_region_that_it_has_cut_off() {
    // The search enters thirty joined caves by `y` and `b`, with both ways out already visited.
    let clique = (0..30)
        .array_combinations()
        .map(|[a, b]| format!("z{a}-z{b}"))
        .join("\n");
    let text = format!("start-x\nx-a0\na0-y\ny-end\ny-b\nb-z0\nz1-a0\n{clique}");
    let caves = parse(&text).unwrap();
    assert_eq!(
        paths(&caves, Rule::Once).unwrap().next().unwrap(),
        "start,x,a0,y,end"
    );
}
