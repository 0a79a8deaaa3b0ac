//! The blocks and cut vertices of an undirected graph, by Hopcroft and Tarjan's depth-first search.

/// A block of a graph, also called a biconnected component. It is a part of the graph that stays
/// connected when any one node is removed, and that cannot be extended without losing this
/// property.
///
/// Every edge between two different nodes is in exactly one block. An edge that is not on any cycle
/// is a block by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// The first node of this block that you reach, if you start from the lowest-numbered node that
    /// is connected to the block.
    pub entrance: usize,
    /// The block's other nodes. There is at least one. A node is in the `beyond` list of at most
    /// one block.
    pub beyond: Vec<usize>,
}

/// Finds every [`Block`] of the undirected graph whose nodes are `0..nodes`. A block comes before
/// any block whose entrance is one of its `beyond` nodes.
///
/// `neighbours` must list each edge from both of its ends. Repeated edges, and edges from a node to
/// itself, do not affect the result. A node with no edge to another node is not in any block.
///
/// The search takes linear time. It does not use recursion, so a deep graph cannot overflow the
/// stack.
///
/// ```
/// // 0 - 1 - 2
/// //      \ /
/// //       3
/// let lists = [vec![1], vec![0, 2, 3], vec![1, 3], vec![1, 2]];
/// let blocks = gridgraph::blocks(lists.len(), |node| lists[node].iter().copied());
/// assert_eq!((blocks[0].entrance, &blocks[0].beyond[..]), (0, &[1][..]));
/// assert_eq!((blocks[1].entrance, &blocks[1].beyond[..]), (1, &[2, 3][..]));
/// ```
///
/// # Panics
/// If a neighbour is not less than `nodes`.
pub fn blocks<Next>(nodes: usize, mut neighbours: impl FnMut(usize) -> Next) -> Vec<Block>
where
    Next: IntoIterator<Item = usize>,
{
    const UNSEEN: usize = usize::MAX;
    let mut depth = vec![UNSEEN; nodes];
    // The least depth that a node, or any node below it, has an edge to.
    let mut least_depth = vec![UNSEEN; nodes];
    // The edges by which the search first came to each node, in the order that it took them.
    let mut descents = Vec::with_capacity(nodes);
    let mut stack = Vec::new();

    for root in 0..nodes {
        if depth[root] == UNSEEN {
            depth[root] = 0;
            stack.push((root, neighbours(root).into_iter()));
        }
        while let Some(&mut (node, ref mut untried)) = stack.last_mut() {
            match untried.next() {
                Some(next) if depth[next] == UNSEEN => {
                    depth[next] = stack.len();
                    descents.push((node, next));
                    stack.push((next, neighbours(next).into_iter()));
                }
                Some(next) => least_depth[node] = least_depth[node].min(depth[next]),
                None => {
                    stack.pop();
                }
            }
        }
    }
    for &(parent, child) in descents.iter().rev() {
        least_depth[parent] = least_depth[parent].min(least_depth[child]);
    }

    // A child is in its parent's block if it can reach a node above the parent without going
    // through the parent. Otherwise the child starts a new block.
    let mut blocks = Vec::new();
    let mut block_of = vec![0; nodes];
    for (parent, child) in descents {
        if least_depth[child] < depth[parent] {
            block_of[child] = block_of[parent];
        } else {
            block_of[child] = blocks.len();
            blocks.push(Block { entrance: parent, beyond: Vec::new() });
        }
        blocks[block_of[child]].beyond.push(child);
    }
    blocks
}

/// The nodes whose removal would disconnect two other nodes, in ascending order. These are the
/// nodes that are in more than one [`Block`].
///
/// The arguments are the same as for [`blocks`].
///
/// ```
/// let lists = [vec![1], vec![0, 2, 3], vec![1, 3], vec![1, 2]];
/// assert_eq!(gridgraph::cut_vertices(4, |node| lists[node].iter().copied()), [1]);
/// ```
pub fn cut_vertices<Next>(nodes: usize, neighbours: impl FnMut(usize) -> Next) -> Vec<usize>
where
    Next: IntoIterator<Item = usize>,
{
    let mut memberships = vec![0_usize; nodes];
    for block in blocks(nodes, neighbours) {
        memberships[block.entrance] += 1;
        for node in block.beyond {
            memberships[node] += 1;
        }
    }
    (0..nodes).filter(|&node| memberships[node] > 1).collect()
}
