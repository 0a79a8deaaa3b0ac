//! A graph whose nodes have names.

use rustc_hash::FxHashMap;

/// How many names, counted from the first, are found by a scan rather than by hashing.
///
/// It is the first power of two that holds the dozen caves of a real input to 2021 day 12. A later
/// name pays for both the scan and the hash. To weigh another number, compare `just bench day12`.
const SCANNED_NAMES: usize = 16;

/// An undirected graph of named nodes, numbered from 0 in the order that they are first named.
///
/// ```
/// let mut graph = gridgraph::Graph::default();
/// let (hall, attic) = (graph.node("hall"), graph.node("attic"));
/// graph.join(hall, attic);
/// graph.join(attic, hall);
/// assert_eq!(graph.node("hall"), hall);
/// assert_eq!(graph.neighbours(), [[attic], [hall]]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Graph<'a> {
    names: Vec<&'a str>,
    /// The first names, each packed into an integer, or 0 where one is too long for that.
    /// Most puzzles have few names, and short ones, which are found sooner here than by hashing.
    packed: [u64; SCANNED_NAMES],
    /// The numbers of all other names.
    numbers: FxHashMap<&'a str, usize>,
    edges: Vec<(usize, usize)>,
}

/// A name of up to seven bytes as an integer: a 1, so that its length counts, and then the bytes.
#[inline]
fn pack(name: &str) -> Option<u64> {
    let append = |packed: u64, byte: u8| packed << 8 | u64::from(byte);
    (name.len() < size_of::<u64>()).then(|| name.bytes().fold(1, append))
}

impl<'a> Graph<'a> {
    /// An empty graph with room for so many nodes and edges.
    #[inline]
    pub fn with_capacity(nodes: usize, edges: usize) -> Self {
        Self {
            names: Vec::with_capacity(nodes),
            edges: Vec::with_capacity(edges),
            ..Self::default()
        }
    }

    /// The number of the node called `name`, which is added if it is new.
    #[inline]
    pub fn node(&mut self, name: &'a str) -> usize {
        self.find(name).unwrap_or_else(|| self.add(name))
    }

    /// The number of the node called `name`, if there is one.
    #[inline(always)]
    pub fn find(&self, name: &str) -> Option<usize> {
        let early = pack(name).and_then(|name| self.packed.iter().position(|&known| known == name));
        early.or_else(|| self.find_hashed(name))
    }

    /// Cold, so that [`Graph::find`] stays small enough to sit in a parser's loop.
    #[cold]
    #[inline]
    fn find_hashed(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    #[inline]
    fn add(&mut self, name: &'a str) -> usize {
        let number = self.names.len();
        self.names.push(name);
        if let (Some(slot), Some(packed)) = (self.packed.get_mut(number), pack(name)) {
            *slot = packed;
        } else {
            self.numbers.insert(name, number);
        }
        number
    }

    /// Adds an edge between two numbers that [`Graph::node`] gave, which may be the same.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) {
        self.edges.push((a, b));
    }

    /// Each node's name.
    #[inline]
    pub fn names(&self) -> &[&'a str] {
        &self.names
    }

    /// The edges as they were added, repeats included.
    #[inline]
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// Each node's neighbours, in rising order and without repeats.
    #[inline]
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); self.names.len()];
        for &(a, b) in &self.edges {
            lists[a].push(b);
            lists[b].push(a);
        }
        for list in &mut lists {
            list.sort_unstable();
            list.dedup();
        }
        lists
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_any_length_keep_their_numbers() {
        let odd = ["", "\0", "\0\0", "1234567", "12345678", "012345678", "é"].map(String::from);
        let names: Vec<String> = odd.into_iter().chain((0..40).map(|n| n.to_string())).collect();
        let mut graph = Graph::default();
        for (number, name) in names.iter().enumerate() {
            assert_eq!(graph.find(name), None);
            assert_eq!(graph.node(name), number);
        }
        assert!(names.iter().map(|name| graph.node(name)).eq(0..names.len()));
    }
}
