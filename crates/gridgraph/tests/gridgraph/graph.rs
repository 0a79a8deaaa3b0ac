//! A graph's names, against a plain list.

use gridgraph::Graph;
use proptest::prelude::*;

use crate::seeded;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn names_are_numbered_in_the_order_that_they_are_first_met(
        names in prop::collection::vec("[a-f]{0,2}|[ab]{7,8}", 0..60),
    ) {
        let mut graph = Graph::default();
        let mut list = Vec::new();
        for name in &names {
            let known = list.iter().position(|known| known == name);
            prop_assert_eq!(graph.find(name), known);
            prop_assert_eq!(graph.node(name), known.unwrap_or(list.len()));
            if known.is_none() {
                list.push(name.as_str());
            }
        }
        prop_assert_eq!(graph.names(), list);
    }
}
