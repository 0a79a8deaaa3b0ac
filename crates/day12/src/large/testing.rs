//! Test helpers: random systems of a chosen shape, and the brute-force solver's counts for them.

use fastrand::Rng;
use itertools::Itertools;
use puzzle_io::SILENT;

use super::layers::Sweep;
use super::network::Network;
use super::number::Counts;
use super::{MEMORY, fold, frontier, prune};
use crate::caves::{Kind, Rule};
use crate::{parse, plain};

pub(super) fn for_seeds(seeds: u64, test: impl Fn(Rng)) {
    (0..seeds).map(Rng::with_seed).for_each(test);
}

/// The system of `text`, pruned for part 2 and folded, but not split.
pub(super) fn network(text: &str, few_neighbours: usize) -> Network {
    let caves = parse(text).unwrap();
    fold::big_caves(&caves, prune::neighbours(&caves, Rule::OneTwice).unwrap(), few_neighbours)
}

/// Counts the paths through `network` without splitting it, and checks that every method agrees.
pub(super) fn count_whole(network: &Network, rule: Rule) -> Counts {
    let counts = Sweep::new(network, rule, MEMORY).unwrap().count(SILENT);
    for by_frontier in frontier::count_in_each_order(network, rule, MEMORY) {
        assert_eq!(by_frontier.as_ref(), Ok(&counts));
    }
    counts
}

/// A system under construction. Big caves are never joined, so its counts are finite.
pub(super) struct Sketch {
    pub(super) rng: Rng,
    lines: Vec<String>,
    caves: usize,
}

impl Sketch {
    pub(super) fn new(rng: Rng) -> Self {
        let lines = vec!["start-start".into(), "end-end".into()];
        Self { rng, lines, caves: 0 }
    }

    /// The name of a new cave.
    pub(super) fn cave(&mut self, kind: Kind) -> String {
        self.caves += 1;
        format!("{}{}", if kind == Kind::Big { 'B' } else { 's' }, self.caves)
    }

    pub(super) fn join(&mut self, a: &str, b: &str) {
        if !(a.starts_with('B') && b.starts_with('B')) {
            let place = self.rng.u32(..=self.lines.len() as u32);
            self.lines.insert(place as usize, format!("{a}-{b}"));
        }
    }

    pub(super) fn one_of(&mut self, caves: &[String]) -> String {
        caves[self.rng.u32(..caves.len() as u32) as usize].clone()
    }

    /// Adds `small` small caves and `big` big caves. Then adds random passages among the new caves
    /// and the `given` caves, including loops and repeated passages. Returns all of those caves.
    pub(super) fn tangle(&mut self, given: &[&str], small: u32, big: u32) -> Vec<String> {
        let mut caves = given.iter().map(|&cave| cave.to_owned()).collect_vec();
        caves.extend((0..small).map(|_| self.cave(Kind::Small)));
        caves.extend((0..big).map(|_| self.cave(Kind::Big)));
        self.scatter(&caves, 2 * (small + big));
        caves
    }

    /// Like `tangle`, but with fewer passages. The new caves are always connected to each other and
    /// to each of the `given` caves.
    pub(super) fn connected_tangle(&mut self, given: &[&str], small: u32, big: u32) -> Vec<String> {
        let mut caves = vec![self.cave(Kind::Small)];
        for index in 1..small + big {
            let older = self.one_of(&caves[..index.min(small) as usize]);
            let cave = self.cave(if index < small { Kind::Small } else { Kind::Big });
            self.join(&cave, &older);
            caves.push(cave);
        }
        for &cave in given {
            let inner = self.one_of(&caves[..small as usize]);
            self.join(cave, &inner);
            caves.push(cave.to_owned());
        }
        self.scatter(&caves, small + big + 1);
        caves
    }

    pub(super) fn scatter(&mut self, caves: &[String], passages: u32) {
        for _ in 0..passages {
            let (a, b) = (self.one_of(caves), self.one_of(caves));
            self.join(&a, &b);
        }
    }

    pub(super) fn text(&self) -> String {
        self.lines.join("\n")
    }

    pub(super) fn network(&self) -> Network {
        network(&self.text(), 2)
    }

    pub(super) fn plain_counts(&self) -> Counts {
        let text = self.text();
        let caves = parse(&text).unwrap();
        [Rule::Once, Rule::OneTwice].map(|rule| plain::count_paths(&caves, rule).unwrap().into())
    }

    /// Checks that, under both rules, every method finds as many paths in `network` as the
    /// brute-force solver finds in this sketch.
    pub(super) fn assert_methods_count(&self, network: &Network) {
        let (expected, text) = (self.plain_counts(), self.text());
        assert_eq!(count_whole(network, Rule::OneTwice), expected, "{text}");
        let [once, _] = expected;
        assert_eq!(count_whole(network, Rule::Once), [once.clone(), once], "{text}");
    }
}
