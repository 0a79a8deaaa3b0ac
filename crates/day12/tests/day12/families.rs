//! Systems whose paths a person can count on paper, but which a program can only count if it makes
//! use of their structure.

use std::iter;

use day12::{BigUint, Rule};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use puzzle_io::{Parts, SILENT};

type Passages = Vec<[String; 2]>;

fn named(letter: char, count: usize) -> Vec<String> {
    (0..count).map(|number| format!("{letter}{number}")).collect()
}

fn passage(a: &str, b: &str) -> [String; 2] {
    [a.into(), b.into()]
}

fn corridor(from: &str, caves: &[String], to: &str) -> Passages {
    let row = iter::once(from).chain(caves.iter().map(String::as_str)).chain([to]);
    row.tuple_windows().map(|(a, b)| passage(a, b)).collect()
}

fn clique(caves: &[String]) -> Passages {
    caves.iter().cloned().array_combinations().collect()
}

/// A row of small caves. Each cave is joined to the next only through `big` big caves.
fn big_chain(small: usize, big: usize) -> Passages {
    let gaps = corridor("start", &named('p', small), "end");
    let big_caves = iter::zip(gaps.iter().cycle(), named('B', big * gaps.len()));
    big_caves.flat_map(|([a, b], via)| [passage(a, &via), passage(&via, b)]).collect()
}

/// A clique, and then a corridor to the end.
fn lollipop(size: usize, length: usize) -> Passages {
    let caves = named('c', size);
    let stick = corridor(&caves[size - 1], &named('p', length), "end");
    [vec![passage("start", "c0")], clique(&caves), stick].concat()
}

/// Cliques in a row, each sharing one cave with the next.
fn clique_chain(count: usize, size: usize) -> Passages {
    let caves = named('c', count * (size - 1) + 1);
    let inner = caves.windows(size).step_by(size - 1).flat_map(clique);
    inner.chain([passage("start", "c0"), passage(&caves[caves.len() - 1], "end")]).collect()
}

/// Big caves that share all the small ones.
fn hubs(big: usize, small: usize) -> Passages {
    let spokes = iproduct!(named('B', big), named('s', small)).map(<[String; 2]>::from);
    spokes.chain([passage("start", "B0"), passage(&format!("B{}", big - 1), "end")]).collect()
}

/// A binary tree whose leaves all lead to the end.
fn leaf_tree(depth: u32) -> Passages {
    let caves = named('t', 1 << depth);
    let tree = (2..caves.len()).map(|child| passage(&caves[child / 2], &caves[child]));
    let leaves = caves[caves.len() / 2..].iter().map(|leaf| passage(leaf, "end"));
    tree.chain(leaves).chain([passage("start", "t1")]).collect()
}

/// Renames the caves of `system` so that it can be combined with other systems. `start` and `end`
/// get the given names, and every other name gets `number` as a suffix.
fn placed(system: Passages, number: usize, start: &str, end: &str) -> Passages {
    let rename = |cave: String| match cave.as_str() {
        "start" => start.into(),
        "end" => end.into(),
        _ => format!("{cave}{number:03}"),
    };
    system.into_iter().map(|caves| caves.map(rename)).collect()
}

fn text(passages: &Passages) -> String {
    passages.iter().map(|[a, b]| format!("{a}-{b}")).join("\n")
}

/// Both counts, with the lines in a random order and direction.
fn counts(mut passages: Passages) -> [BigUint; 2] {
    let mut rng = Rng::with_seed(12);
    rng.shuffle(&mut passages);
    for caves in &mut passages {
        rng.shuffle(caves);
    }
    let text = text(&passages);
    day12::count(&day12::parse(&text).unwrap(), Parts::Both, SILENT)
        .map(|count| count.unwrap().unwrap())
}

#[test]
fn every_family_has_its_counts() {
    let rows = include_str!("families.tsv").lines().skip(1).collect_vec();
    assert_eq!(rows.len(), 9);
    for row in rows {
        let (system, one, two) = row.split('\t').collect_tuple().unwrap();
        let (family, sizes) = system.split_once(' ').unwrap();
        let sizes = sizes.split(' ').map(|size| size.parse().unwrap()).collect_vec();
        let passages = match (family, &sizes[..]) {
            ("bigchain", &[small, big]) => big_chain(small, big),
            ("lollipop", &[size, length]) => lollipop(size, length),
            ("cliquechain", &[count, size]) => clique_chain(count, size),
            ("hubs", &[big, small]) => hubs(big, small),
            ("leaftree", &[depth]) => leaf_tree(depth as u32),
            _ => panic!("no such system: {system}"),
        };
        assert_eq!(counts(passages).map(|count| count.to_string()), [one, two], "{system}");
    }
}

fn one_of_each() -> [Passages; 5] {
    [big_chain(30, 9), lollipop(40, 25), clique_chain(3, 30), hubs(5, 45), leaf_tree(9)]
}

#[test]
fn families_side_by_side_add_up() {
    let apart = one_of_each().map(counts);
    let together = iter::zip(one_of_each(), 0..)
        .flat_map(|(system, number)| placed(system, number, "start", "end"));
    let sums = [0, 1].map(|part| apart.iter().map(|counts| &counts[part]).sum());
    assert_eq!(counts(together.collect()), sums);
}

#[test]
fn families_in_a_row_multiply() {
    // A path may visit the caves that join two systems twice, unlike `start` and `end`. So each
    // system is counted between two small caves, which replace its own `start` and `end`.
    let between = |system, number, from: &str, to: &str| {
        let (entrance, exit) = (format!("in{number}"), format!("out{number}"));
        let ends = vec![passage(from, &entrance), passage(&exit, to)];
        [placed(system, number, &entrance, &exit), ends].concat()
    };
    let joints = corridor("start", &named('j', 4), "end");
    let mut row = Vec::new();
    let mut once = BigUint::from(1_u8);
    let mut twice = BigUint::ZERO;
    for (number, (system, [from, to])) in iter::zip(one_of_each(), joints).enumerate() {
        let [one, all] = counts(between(system.clone(), number, "start", "end"));
        twice = twice * &one + &once * (all - &one);
        once *= one;
        row.extend(between(system, number, &from, &to));
    }
    assert_eq!(counts(row), [once.clone(), once + twice]);
}

#[test]
fn a_system_that_hangs_from_a_cave_adds_its_round_trips() {
    // A round trip goes through the system in either direction, or in and out by one passage.
    let [through, _] = counts(clique_chain(8, 40));
    let hanging = placed(clique_chain(8, 40), 0, "a", "a");
    let passages = [corridor("start", &["a".into()], "end"), hanging].concat();
    assert_eq!(counts(passages), [1_u8.into(), 1_u8 + 2_u8 * through + 2_u8]);
}

#[test]
fn a_row_of_thousands_is_counted_and_listed() {
    let passages = big_chain(20_000, 2);
    let text = text(&passages);
    let caves = day12::parse(&text).unwrap();
    let first = day12::paths(&caves, Rule::Once).unwrap().next().unwrap();
    assert_eq!(first.split(',').count(), 40_003);
    assert_eq!(counts(passages)[0], BigUint::from(2_u8).pow(20_001));
}

#[test]
fn listing_does_not_exhaust_a_region_that_it_has_cut_off() {
    // A long corridor leads into a clique whose only other way out is back to `start`.
    let short = vec![passage("start", "a"), passage("a", "end"), passage("start", "c1")];
    let tail = corridor("a", &named('b', 50_000), "c0");
    let text = text(&[short, tail, clique(&named('c', 30))].concat());
    let caves = day12::parse(&text).unwrap();
    let first = |rule| day12::paths(&caves, rule).unwrap().next().unwrap();
    assert_eq!(first(Rule::Once), "start,a,end");
    assert_eq!(first(Rule::OneTwice), "start,a,b0,a,end");
}
