//! An order for systems that would be a tree without a few *hubs*. A hub is a cave with links to
//! many parts of the tree.
//!
//! Each cave is finished after all the caves below it, and the hubs are finished last. Strands can
//! then only begin at a hub, so there are far fewer states than the width of the frontier suggests.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use crate::caves::{Kind, START};
use crate::large::network::Network;

/// A cave with more links than this is a hub. The number is about half of a frontier's `SLOTS`.
const HUB_LINKS: usize = 16;

/// The small caves and mouths, from the leaves of a tree up to `start`.
pub(super) fn order(network: &Network) -> Vec<usize> {
    let links = |cave: usize| network.caves[cave].links.len();
    // The tree grows from the cave with the fewest links, so it takes no short cut through a hub.
    let mut children = vec![Vec::new(); network.caves.len()];
    let mut is_in_tree = vec![false; network.caves.len()];
    is_in_tree[START] = true;
    let mut top_down = Vec::new();
    let mut queue = BinaryHeap::from([Reverse((0, START))]);
    while let Some(Reverse((_, cave))) = queue.pop() {
        top_down.push(cave);
        for next in network.neighbours(cave) {
            if !mem::replace(&mut is_in_tree[next], true) {
                children[cave].push(next);
                queue.push(Reverse((links(next), next)));
            }
        }
    }

    // A cave stays in the frontier from the moment that its first child is finished. So the child
    // with the largest subtree is finished first.
    let mut sizes = vec![1; network.caves.len()];
    for &cave in top_down.iter().rev() {
        children[cave].sort_by_key(|&child| Reverse(sizes[child]));
        sizes[cave] += children[cave].iter().map(|&child| sizes[child]).sum::<usize>();
    }
    let (mut order, mut stack) = (Vec::new(), vec![START]);
    while let Some(cave) = stack.pop() {
        order.push(cave);
        stack.extend(&children[cave]);
    }
    order.reverse();
    order.retain(|&cave| network.caves[cave].kind != Kind::Big);
    order.sort_by_key(|&cave| links(cave) > HUB_LINKS);
    order
}
