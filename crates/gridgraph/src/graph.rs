//! A graph whose nodes have names.

use rustc_hash::FxHashMap;

/// The first `PACKED_NAMES` names are packed into integers and looked up in a small table.
///
/// 16 is the first power of two that holds the dozen caves of a real input to 2021 day 12. Looking
/// up any later name costs a search of both the small table and the hash map. To try another value,
/// compare the results of `just bench day12`.
const PACKED_NAMES: usize = 16;

/// The number of slots in the small table. At least half are empty, so most searches end at the
/// first slot that they try, and every search ends.
const SLOTS: usize = 2 * PACKED_NAMES;

/// An undirected graph whose nodes have names. The nodes are numbered from 0, in the order in which
/// they are added.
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
    /// The first names, each packed into an integer. The entry is 0 if a name is too long to pack.
    /// Most puzzles have a few short names, which are faster to find here than in a hash map.
    packed: [u64; PACKED_NAMES],
    /// A hash table of the packed names. A slot holds a node's number plus 1, or 0 if it is empty.
    slots: [u8; SLOTS],
    /// The numbers of all other names.
    numbers: FxHashMap<&'a str, usize>,
    edges: Vec<(usize, usize)>,
}

/// Packs a name of up to seven bytes into an integer. The bytes follow a leading 1, so that names
/// of different lengths always differ.
#[inline]
fn pack(name: &str) -> Option<u64> {
    let append = |packed: u64, byte: u8| packed << 8 | u64::from(byte);
    (name.len() < size_of::<u64>()).then(|| name.bytes().fold(1, append))
}

impl<'a> Graph<'a> {
    /// An empty graph with room for the given numbers of nodes and edges.
    #[inline]
    pub fn with_capacity(nodes: usize, edges: usize) -> Self {
        Self {
            names: Vec::with_capacity(nodes),
            edges: Vec::with_capacity(edges),
            ..Self::default()
        }
    }

    /// The number of the node called `name`. If there is no such node yet, it is added.
    #[inline]
    pub fn node(&mut self, name: &'a str) -> usize {
        self.find(name).unwrap_or_else(|| self.add(name))
    }

    /// The number of the node called `name`, if there is one.
    #[inline(always)]
    pub fn find(&self, name: &str) -> Option<usize> {
        let early = pack(name).and_then(|name| self.search(name).ok());
        early.or_else(|| if self.numbers.is_empty() { None } else { self.find_hashed(name) })
    }

    /// Returns `Ok` with the number of a packed name, or `Err` with the empty slot where it
    /// belongs.
    #[inline(always)]
    fn search(&self, name: u64) -> Result<usize, usize> {
        // Multiplying by 2^64 divided by the golden ratio mixes every byte into the top bits.
        let mut slot = (name.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        while let Some(number) = usize::from(self.slots[slot]).checked_sub(1) {
            if self.packed[number] == name {
                return Ok(number);
            }
            slot = (slot + 1) % SLOTS;
        }
        Err(slot)
    }

    /// This is `#[cold]` so that [`Graph::find`] stays small enough to inline in a parser's loop.
    #[cold]
    #[inline]
    fn find_hashed(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    #[inline]
    fn add(&mut self, name: &'a str) -> usize {
        let number = self.names.len();
        self.names.push(name);
        if number < PACKED_NAMES
            && let Some(packed) = pack(name)
            && let Err(slot) = self.search(packed)
        {
            self.packed[number] = packed;
            self.slots[slot] = number as u8 + 1;
        } else {
            self.numbers.insert(name, number);
        }
        number
    }

    /// Adds an edge between two nodes, using their numbers from [`Graph::node`]. `a` may equal `b`.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) {
        self.edges.push((a, b));
    }

    /// Each node's name.
    #[inline]
    pub fn names(&self) -> &[&'a str] {
        &self.names
    }

    /// The edges in the order in which they were added, including repeats. Each edge is the
    /// `(a, b)` that was passed to [`Graph::join`], so you can use this list if your edges are
    /// directed.
    #[inline]
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// Each node's neighbours, in ascending order and without repeats.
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
