//! A breadth-first search that stays fast even if a service chooses coordinates to cause hash
//! collisions.

use std::hash::{BuildHasher, Hash, RandomState};

/// Like [`gridgraph::breadth_first`], but safe for nodes that were chosen to collide in the fast
/// hash which that function uses.
///
/// Each node is paired with a second hash of the node, made with a secret random key. A service
/// cannot predict that second hash, so it cannot predict the fast hash of the pair.
pub(crate) fn breadth_first<Node: Copy + Eq + Hash, Next: IntoIterator<Item = Node>>(
    start: Node,
    mut neighbours: impl FnMut(Node) -> Next,
) -> impl Iterator<Item = (Node, usize)> {
    let key = RandomState::new();
    let keyed = move |node: Node| (key.hash_one(node), node);
    let search = gridgraph::breadth_first(keyed(start), move |&(_, node)| {
        neighbours(node).into_iter().map(keyed.clone())
    });
    search.map(|((_, node), steps)| (node, steps))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::hash::Hasher;

    use super::*;

    /// A node that notes the state of the last hasher that it met.
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Witness<'a>(&'a Cell<u64>);

    impl Hash for Witness<'_> {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            self.0.set(hasher.finish());
        }
    }

    #[test]
    fn a_node_hashes_differently_in_each_search() {
        let hash = || {
            let state = Cell::new(0);
            breadth_first(Witness(&state), |_| []).for_each(drop);
            state.get()
        };
        assert_ne!(hash(), hash());
    }
}
