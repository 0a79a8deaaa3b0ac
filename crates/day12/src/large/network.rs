//! A cave system in which one passage can stand for many ways to go.

use itertools::Either::{Left, Right};
use num_bigint::BigUint;

use crate::caves::{END, Kind, START};

/// Caves and the links between them. The first two are `start` and `end`. No big caves are linked.
pub(super) struct Network {
    pub(super) caves: Vec<Cave>,
}

pub(super) struct Cave {
    pub(super) kind: Kind,
    /// For a big cave, how many big caves it stands for.
    pub(super) copies: u64,
    /// For a small cave, the ways to leave it and come back without meeting another of the network.
    pub(super) round_trips: BigUint,
    /// In rising order of the caves that they lead to, never this one.
    pub(super) links: Vec<Link>,
}

/// So many ways to go straight to a cave. There is only ever one way into or out of a big cave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) to: usize,
    pub(super) ways: u64,
}

impl Cave {
    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, copies: 1, round_trips: BigUint::ZERO, links: Vec::new() }
    }
}

impl Network {
    /// `caves`, which have no links yet, with so many ways between the two caves of each passage.
    /// Those from a cave to itself are round trips.
    pub(super) fn new(mut caves: Vec<Cave>, mut passages: Vec<(usize, usize, u64)>) -> Self {
        // In this order, each link goes at the end of its list.
        passages.sort_unstable_by_key(|&(a, b, _)| (a.min(b), a.max(b)));
        for (a, b, ways) in passages {
            if a == b && a > END {
                caves[a].round_trips += ways;
            } else if a != b && ways > 0 {
                for (from, to) in [(a, b), (b, a)] {
                    match caves[from].links.last_mut() {
                        Some(last) if last.to == to => last.ways += ways,
                        _ => caves[from].links.push(Link { to, ways }),
                    }
                }
            }
        }
        Self { caves }
    }

    /// The number of ways to go straight from one cave to another.
    pub(super) fn ways(&self, from: usize, to: usize) -> u64 {
        let links = &self.caves[from].links;
        let found = links.binary_search_by_key(&to, |link| link.to);
        found.map_or(0, |index| links[index].ways)
    }

    pub(super) fn neighbours(&self, cave: usize) -> impl Iterator<Item = usize> + Clone {
        self.caves[cave].links.iter().map(|link| link.to)
    }

    /// The caves of `kind` that have a link.
    pub(super) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.caves.len()).filter(move |&cave| {
            self.caves[cave].kind == kind && !self.caves[cave].links.is_empty()
        })
    }

    /// A network of the `inner` caves alone, which are in rising order, and two new mouths.
    ///
    /// `to_mouths` gives the ways from each of those caves to the new `start` and `end`.
    pub(super) fn part(&self, inner: &[usize], to_mouths: impl Fn(usize) -> [u64; 2]) -> Self {
        let mut caves = vec![Cave::new(Kind::Mouth), Cave::new(Kind::Mouth)];
        let mut passages = Vec::new();
        for (&cave, number) in inner.iter().zip(END + 1..) {
            let Cave { kind, copies, ref round_trips, ref links } = self.caves[cave];
            caves.push(Cave { copies, round_trips: round_trips.clone(), ..Cave::new(kind) });
            let [from_start, to_end] = to_mouths(cave);
            passages.extend([(START, number, from_start), (END, number, to_end)]);

            // A cave may be in very many parts, so go through whichever list is shorter.
            let earlier = &inner[..number - (END + 1)];
            let place = |link: &Link| Some((earlier.binary_search(&link.to).ok()?, link.ways));
            let found = if earlier.len() < links.len() {
                Left(earlier.iter().map(|&other| self.ways(cave, other)).enumerate())
            } else {
                Right(links.iter().filter_map(place))
            };
            passages.extend(found.map(|(index, ways)| (END + 1 + index, number, ways)));
        }
        Self::new(caves, passages)
    }
}
