use gridgraph::Sets;
use proptest::prelude::*;

use crate::seeded;

const ITEMS: usize = 9;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn joining_matches_relabelling(links in prop::collection::vec((0..ITEMS, 0..ITEMS), 0..12)) {
        let mut sets = Sets::new(ITEMS);
        let mut labels: [usize; ITEMS] = std::array::from_fn(|item| item);
        for (a, b) in links {
            prop_assert_eq!(sets.join(a, b), labels[a] != labels[b]);
            labels = labels.map(|label| if label == labels[a] { labels[b] } else { label });
        }
        prop_assert!((0..ITEMS).all(|item| labels[sets.root(item)] == labels[item]));

        let roots = (0..ITEMS).filter(|&item| sets.root(item) == item);
        let size = |root: usize| labels.iter().filter(|&&label| label == labels[root]).count();
        prop_assert_eq!(sets.sizes(), roots.map(size).collect::<Vec<_>>());
        prop_assert_eq!(sets.sizes().iter().sum::<usize>(), ITEMS);
    }
}
