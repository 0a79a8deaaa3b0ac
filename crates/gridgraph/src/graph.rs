//! A graph whose nodes have names.

use rustc_hash::FxHashMap;

/// How many names, counted from the first, are packed into integers and found in a small table.
///
/// It is the first power of two that holds the dozen caves of a real input to 2021 day 12. A later
/// name pays for both that table and the hash map. To weigh another number, compare `just bench day12`.
const PACKED_NAMES: usize = 16;

/// The slots in that table: so many that most searches end at their first, and all at an empty one.
const SLOTS: usize = 2 * PACKED_NAMES;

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
    /// Most puzzles have few names, and short ones, which are found sooner here than in a hash map.
    packed: [u64; PACKED_NAMES],
    /// A hash table of the packed names: one more than a name's number, or 0 for an empty slot.
    slots: [u8; SLOTS],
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
        let early = pack(name).and_then(|name| self.search(name).ok());
        early.or_else(|| if self.numbers.is_empty() { None } else { self.find_hashed(name) })
    }

    /// The number of a packed name, or else the empty slot where it belongs.
    #[inline(always)]
    fn search(&self, name: u64) -> Result<usize, usize> {
        // Multiplying by 2^64 over the golden ratio mixes every byte into the top bits.
        let mut slot = (name.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize;
        while let Some(number) = usize::from(self.slots[slot]).checked_sub(1) {
            if self.packed[number] == name {
                return Ok(number);
            }
            slot = (slot + 1) % SLOTS;
        }
        Err(slot)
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

    /// The edges as they were added, repeats included. Use these where edges run one way.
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
