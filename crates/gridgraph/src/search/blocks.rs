//! Where an undirected graph comes apart, by Hopcroft and Tarjan's depth-first search.

/// A largest piece of a graph that stays in one piece whichever node is taken out of it.
///
/// Every edge between two different nodes is in just one block. An edge on no cycle is a block
/// by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// The node by which the block is entered, coming from the lowest node connected to it.
    pub entrance: usize,
    /// The block's other nodes, at least one. A node is beyond the entrance of at most one block.
    pub beyond: Vec<usize>,
}

/// The blocks of the undirected graph whose nodes are `0..nodes`, each listed before any that is
/// entered from it.
///
/// `neighbours` must give each edge from both of its ends. Repeated edges and loops change
/// nothing, and a node with no edge to another is in no block. The time is linear, and there is
/// no recursion, so the graph may be of any depth.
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
/// If a neighbour is not below `nodes`.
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

    // A child shares its parent's block if it has a way round the parent. If not, it starts one.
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

/// The nodes whose loss would part two others, in rising order: those in more than one block.
///
/// The graph is given as for [`blocks`].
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
