//! A valid cave system.

use gridgraph::Graph;

/// The index of the cave `start`.
pub(crate) const START: usize = 0;
/// The index of the cave `end`.
pub(crate) const END: usize = 1;

/// A parsed cave system: its caves, which include `start` and `end`, and the passages between them.
/// It borrows the caves' names from the input text.
#[derive(Clone, Debug)]
pub struct Caves<'a> {
    pub(crate) graph: Graph<'a>,
}

/// How often a path may visit small caves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Each small cave may be visited at most once, as in part 1.
    Once,
    /// One small cave may be visited twice and the others at most once, as in part 2.
    OneTwice,
}

/// The kind of a cave, which decides how often a path may visit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `start` or `end`, the two *mouths* of the system. A path begins at one and stops at the
    /// other, and visits neither in between.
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
    /// The number of caves, including `start` and `end`.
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
