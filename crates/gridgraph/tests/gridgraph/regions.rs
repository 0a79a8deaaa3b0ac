use std::collections::BTreeSet;

use gridgraph::Point;
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;

use crate::{grids, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_region_is_all_that_its_first_cell_reaches(grid in grids(8, 0..3)) {
        let alike = |&at: &Point| {
            let grid = &grid;
            at.neighbours().filter(move |&next| grid.get(next) == grid.get(at))
        };
        let mut regions = grid.regions().into_iter();
        let mut covered = BTreeSet::new();
        for (first, _) in grid.iter() {
            if !covered.contains(&first) {
                let mut region = regions.next().unwrap();
                prop_assert_eq!(region[0], first);
                region.sort();
                let reached: BTreeSet<Point> = bfs_reach(first, alike).collect();
                prop_assert!(region.iter().eq(&reached));
                covered.extend(reached);
            }
        }
        prop_assert_eq!(regions.next(), None);
    }
}
