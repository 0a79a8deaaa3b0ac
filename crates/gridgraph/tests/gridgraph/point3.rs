use std::panic::catch_unwind;

use gridgraph::{Point3, breadth_first};
use proptest::prelude::*;

use crate::seeded;

fn points() -> impl Strategy<Value = Point3> {
    (-9..9_i64, -9..9_i64, -9..9_i64).prop_map(|(x, y, z)| Point3::new(x, y, z))
}

#[test]
fn an_overflow_panics() {
    let low = Point3::new(i64::MIN, i64::MIN, 0);
    let high = Point3::new(i64::MAX, i64::MAX, 0);
    assert!(catch_unwind(|| high + high).is_err());
    assert!(catch_unwind(|| high - low).is_err());
    assert!(catch_unwind(|| high * 2).is_err());
    assert!(catch_unwind(|| low.rotations()).is_err());
    assert!(catch_unwind(|| low.manhattan(high)).is_err());
    assert!(catch_unwind(|| low.distance_squared(high)).is_err());
}

#[test]
fn the_sides_are_one_step_turned_every_way() {
    assert!(Point3::new(0, 0, 1).rotations().iter().all(|step| Point3::SIDES.contains(step)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn arithmetic_goes_axis_by_axis(a in points(), b in points(), times in -9..9_i64) {
        let [x, y, z] = [a.x - b.x, a.y - b.y, a.z - b.z];
        prop_assert_eq!(a.manhattan(b), (x.abs() + y.abs() + z.abs()) as u64);
        prop_assert_eq!(a.distance_squared(b), (x * x + y * y + z * z) as u128);
        let mut moved = a;
        moved -= b;
        prop_assert_eq!(moved * times, Point3::new(x * times, y * times, z * times));
        moved += -a;
        prop_assert_eq!(moved, b * -1);
    }

    #[test]
    fn rotations_are_all_that_quarter_turns_reach_in_one_order(a in points(), b in points()) {
        let about_x = |at: Point3| Point3::new(at.x, -at.z, at.y);
        let about_z = |at: Point3| Point3::new(-at.y, at.x, at.z);
        let reached = breadth_first([a, b], |pair| [pair.map(about_x), pair.map(about_z)]);
        let mut expected: Vec<_> = reached.map(|([a, b], _)| (a, b)).collect();
        expected.sort();

        let mut found: Vec<_> = a.rotations().into_iter().zip(b.rotations()).collect();
        prop_assert_eq!(found[0], (a, b));
        found.sort();
        found.dedup();
        prop_assert_eq!(found, expected);
    }
}
