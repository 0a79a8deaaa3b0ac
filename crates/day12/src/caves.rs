//! A valid cave system.

use gridgraph::Graph;

/// The number of the cave `start`.
pub(crate) const START: usize = 0;
/// The number of the cave `end`.
pub(crate) const END: usize = 1;

/// Caves and their passages, among them `start` and `end`. It borrows its names from the input.
#[derive(Clone, Debug)]
pub struct Caves<'a> {
    pub(crate) graph: Graph<'a>,
}

/// How often a path may visit small caves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Each at most once, as in part one.
    Once,
    /// One of them twice and the others at most once, as in part two.
    OneTwice,
}

/// What a cave is to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `start` or `end`, which a path never passes through.
    Mouth,
    Small,
    Big,
}

impl Rule {
    /// The number of times that a path may return to a small cave.
    pub(crate) fn revisits(self) -> usize {
        usize::from(self == Self::OneTwice)
    }
}

impl<'a> Caves<'a> {
    /// The number of caves, with `start` and `end`.
    pub fn cave_count(&self) -> usize {
        self.graph.names().len()
    }

    pub(crate) fn name(&self, cave: usize) -> &'a str {
        self.graph.names()[cave]
    }

    #[inline]
    pub(crate) fn kind(&self, cave: usize) -> Kind {
        match self.name(cave).as_bytes() {
            _ if cave <= END => Kind::Mouth,
            [b'a'..=b'z', ..] => Kind::Small,
            _ => Kind::Big,
        }
    }
}
