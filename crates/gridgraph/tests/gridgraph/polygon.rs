use std::panic::catch_unwind;

use gridgraph::polygon::{is_inside, is_on_outline, points_inside, points_on_outline, twice_area};
use gridgraph::{Grid, Point};
use proptest::prelude::*;

use crate::seeded;

#[test]
fn a_polygon_with_no_area_has_nothing_inside() {
    assert_eq!((twice_area(&[]), points_on_outline(&[]), points_inside(&[])), (0, 0, 0));
    assert_eq!(points_inside(&[Point::new(0, 0), Point::new(5, 0)]), 0);
}

#[test]
fn an_area_is_exact_or_panics() {
    let square = |r: i64| [(-r, -r), (r, -r), (r, r), (-r, r)].map(|(x, y)| Point::new(x, y));
    assert_eq!(twice_area(&square(1 << 61)), 1 << 125);
    assert!(catch_unwind(|| twice_area(&square(i64::MAX))).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    /// Each polygon has one corner on each of eight rays from a centre, so it may be concave.
    #[test]
    fn the_counts_match_asking_of_every_point(
        spokes in prop::array::uniform8(1..5_i64),
        is_reversed in any::<bool>(),
    ) {
        let middle = Point::new(4, 4);
        let tips = Point::AROUND.into_iter().zip(spokes);
        let mut corners: Vec<_> = tips.map(|(step, length)| middle + step * length).collect();
        if is_reversed {
            corners.reverse();
        }
        let field = Grid::filled(9, 9, ());
        let count = |is_in: fn(&[Point], Point) -> bool| {
            field.iter().filter(|&(at, _)| is_in(&corners, at)).count() as i128
        };
        prop_assert_eq!(points_on_outline(&corners), count(is_on_outline));
        prop_assert_eq!(points_inside(&corners), count(is_inside));

        let wedges: i64 = (0..8).map(|spoke| spokes[spoke] * spokes[(spoke + 1) % 8]).sum();
        prop_assert_eq!(twice_area(&corners), wedges.into());
    }
}
