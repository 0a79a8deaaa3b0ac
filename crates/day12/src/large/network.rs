//! A cave system in which caves are joined by *links*. One link can stand for many ways to go
//! between its two caves.

use itertools::Either::{Left, Right};
use num_bigint::BigUint;

use crate::caves::{END, Kind, START};

/// Caves and the links between them. The first two caves are `start` and `end`. Two big caves are
/// never linked to each other.
pub(super) struct Network {
    pub(super) caves: Vec<Cave>,
}

pub(super) struct Cave {
    pub(super) kind: Kind,
    /// For a big cave, how many big caves it stands for.
    pub(super) copies: u64,
    /// For a small cave, the number of ways to leave it and come back without visiting any other
    /// cave of this network.
    pub(super) round_trips: BigUint,
    /// The links, sorted by the cave that they lead to. A cave never has a link to itself.
    pub(super) links: Vec<Link>,
}

/// A link to the cave `to`, with the number of ways to go straight there. A link into or out of a
/// big cave always has exactly one way.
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
    /// Builds a network from `caves`, which must have no links yet. Each passage is two caves and
    /// the number of ways between them. Ways from a cave to itself become round trips.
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

    /// Builds a network of only the `inner` caves, with a new `start` and `end`. `inner` must be
    /// sorted.
    ///
    /// `to_mouths` returns the numbers of ways from an inner cave to the new `start` and `end`.
    pub(super) fn part(&self, inner: &[usize], to_mouths: impl Fn(usize) -> [u64; 2]) -> Self {
        let mut caves = vec![Cave::new(Kind::Mouth), Cave::new(Kind::Mouth)];
        let mut passages = Vec::new();
        for (&cave, number) in inner.iter().zip(END + 1..) {
            let Cave { kind, copies, ref round_trips, ref links } = self.caves[cave];
            caves.push(Cave { copies, round_trips: round_trips.clone(), ..Cave::new(kind) });
            let [from_start, to_end] = to_mouths(cave);
            passages.extend([(START, number, from_start), (END, number, to_end)]);

            // One cave may belong to very many of these smaller networks, so loop over whichever is
            // shorter: its links, or the earlier inner caves.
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
