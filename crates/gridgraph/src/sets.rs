//! Union-find.

/// A union-find structure. Each item starts in a set of its own, and [`Sets::join`] merges two
/// sets.
///
/// Items are numbered from 0, like the nodes of a [`Graph`](crate::Graph). A method panics if it is
/// given an item number that is out of range.
///
/// ```
/// // Ferries between five islands, cheapest first. Take a ferry only if it joins two groups.
/// let ferries = [(2, 0, 1), (3, 2, 3), (4, 1, 0), (5, 1, 3), (6, 0, 2)];
/// let mut islands = gridgraph::Sets::new(5);
/// let needed = ferries.into_iter().filter(|&(_fare, a, b)| islands.join(a, b));
/// assert_eq!(needed.map(|(fare, _, _)| fare).sum::<u64>(), 2 + 3 + 5);
/// assert_eq!(islands.sizes(), [4, 1]);
/// assert_eq!(islands.root(0), islands.root(3));
/// ```
#[derive(Clone, Debug)]
pub struct Sets {
    /// Each set is a tree, whose root is its own parent.
    parents: Vec<usize>,
    /// For a root, the size of its set.
    sizes: Vec<usize>,
}

impl Sets {
    /// Creates the items `0..items`, each in a set of its own.
    #[inline]
    pub fn new(items: usize) -> Self {
        Self { parents: (0..items).collect(), sizes: vec![1; items] }
    }

    /// The item that represents the set containing `item`. Two items are in the same set if they
    /// have the same root. The root may change when the set is joined to another set.
    #[inline]
    pub fn root(&self, mut item: usize) -> usize {
        while self.parents[item] != item {
            item = self.parents[item];
        }
        item
    }

    /// Merges the sets that contain `a` and `b`. Returns `false` if they were already the same set.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            // Attach the smaller tree to the larger, so a tree of n items is at most log2(n) deep.
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large;
            self.sizes[large] += self.sizes[small];
        }
        a != b
    }

    /// The size of each set, in the order of their roots.
    #[inline]
    pub fn sizes(&self) -> Vec<usize> {
        let roots = (0..self.parents.len()).filter(|&item| self.parents[item] == item);
        roots.map(|root| self.sizes[root]).collect()
    }
}
