use gridgraph::{Point, draw_points};
use proptest::prelude::*;

use crate::{grids, point_within, seeded};

#[test]
fn no_points_or_distant_points_are_an_error() {
    let draw = |xs: &[i64]| draw_points(xs.iter().map(|&x| Point::new(x, i64::MIN)));
    assert_eq!(draw(&[]), Err("there are no points to draw"));
    assert_eq!(draw(&[1, 1000]).unwrap().len(), 1000);
    for ends in [[0, 1000], [i64::MIN, i64::MAX]] {
        assert_eq!(draw(&ends), Err("the points are too far apart to draw"));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_drawing_is_the_same_wherever_its_points_are(
        lit in grids(5, any::<bool>()),
        shift in point_within(9999),
    ) {
        // With two opposite corners lit, nothing is cropped.
        let mut picture = lit.map(|&is_lit| if is_lit { '#' } else { '.' });
        picture[Point::default()] = '#';
        picture[lit.far_corner()] = '#';
        let points = picture.find_all('#').map(|at| at + shift);
        prop_assert_eq!(draw_points(points), Ok(picture.to_string()));
    }
}
