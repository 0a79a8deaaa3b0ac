use gridgraph::{blocks, cut_vertices};
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;

use crate::seeded;

const NODES: usize = 9;

/// Neighbour lists, with loops and repeated edges.
fn graphs() -> impl Strategy<Value = Vec<Vec<usize>>> {
    prop::collection::vec((0..NODES, 0..NODES), 0..16).prop_map(|edges| {
        let mut lists = vec![Vec::new(); NODES];
        for (a, b) in edges {
            lists[a].push(b);
            lists[b].push(a);
        }
        lists
    })
}

fn joined(lists: &[Vec<usize>], a: usize, b: usize, without: Option<usize>) -> bool {
    let onward = |&node: &usize| lists[node].iter().copied().filter(|&next| Some(next) != without);
    bfs_reach(a, onward).any(|node| node == b)
}

/// Whether removing `cut` disconnects `a` from `b`.
fn parts(lists: &[Vec<usize>], cut: usize, a: usize, b: usize) -> bool {
    cut != a && cut != b && joined(lists, a, b, None) && !joined(lists, a, b, Some(cut))
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..NODES).flat_map(|a| (0..a).map(move |b| (a, b)))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_cut_vertex_parts_two_others(lists in graphs()) {
        let plain = (0..NODES).filter(|&cut| pairs().any(|(a, b)| parts(&lists, cut, a, b)));
        prop_assert_eq!(cut_vertices(NODES, |node| lists[node].clone()), Vec::from_iter(plain));
    }

    #[test]
    fn two_nodes_share_a_block_if_no_third_parts_them(lists in graphs()) {
        let blocks = blocks(NODES, |node| lists[node].clone());
        for (a, b) in pairs() {
            let shared = blocks.iter()
                .filter(|block| [a, b].iter().all(|n| block.entrance == *n || block.beyond.contains(n)));
            let plain = joined(&lists, a, b, None) && !(0..NODES).any(|cut| parts(&lists, cut, a, b));
            prop_assert_eq!(shared.count(), usize::from(plain));
        }
    }

    #[test]
    fn a_block_is_entered_from_an_earlier_one_or_from_the_lowest_node(lists in graphs()) {
        let mut passed = Vec::new();
        for block in blocks(NODES, |node| lists[node].clone()) {
            let is_lowest = !(0..block.entrance).any(|low| joined(&lists, low, block.entrance, None));
            prop_assert_ne!(is_lowest, passed.contains(&block.entrance));
            prop_assert!(!block.beyond.iter().any(|node| passed.contains(node)));
            passed.extend(block.beyond);
        }
    }
}

#[test]
fn a_long_chain_does_not_overflow_the_stack() {
    let last = 200_000;
    let beside = |node: usize| [node.saturating_sub(1), last.min(node + 1)];
    assert_eq!(cut_vertices(last + 1, beside).len(), last - 1);
}
