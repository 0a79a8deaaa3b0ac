//! Union-find.

/// Items in sets, which are joined by links that come one at a time (union-find).
///
/// Items are numbered from 0, as a [`Graph`](crate::Graph) numbers names. A method panics if it is
/// given a number that is no item's.
///
/// ```
/// // Ferries between five islands, cheapest first. Pay only for those that join something new.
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
    /// So many items, each in a set of its own.
    #[inline]
    pub fn new(items: usize) -> Self {
        Self { parents: (0..items).collect(), sizes: vec![1; items] }
    }

    /// The item that stands for all of `item`'s set, until that is joined to another.
    #[inline]
    pub fn root(&self, mut item: usize) -> usize {
        while self.parents[item] != item {
            item = self.parents[item];
        }
        item
    }

    /// Makes the sets of two items one, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            // With the smaller under the larger, a tree of n items is at most log2(n) deep.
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
