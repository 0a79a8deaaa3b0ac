use rustc_hash::{FxBuildHasher, FxHashMap};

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
    numbers: FxHashMap<&'a [u8], usize>,
    edges: Vec<(usize, usize)>,
}

impl<'a> Graph<'a> {
    /// An empty graph with room for so many nodes and edges.
    #[inline]
    pub fn with_capacity(nodes: usize, edges: usize) -> Self {
        Self {
            names: Vec::with_capacity(nodes),
            numbers: FxHashMap::with_capacity_and_hasher(nodes, FxBuildHasher),
            edges: Vec::with_capacity(edges),
        }
    }

    /// The number of the node called `name`, which is added if it is new.
    #[inline]
    pub fn node(&mut self, name: &'a str) -> usize {
        *self.numbers.entry(name.as_bytes()).or_insert_with(|| {
            self.names.push(name);
            self.names.len() - 1
        })
    }

    /// The number of the node called `name`, if there is one.
    #[inline]
    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(name.as_bytes()).copied()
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
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut lists: Vec<Vec<usize>> = vec![Vec::new(); self.names.len()];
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
