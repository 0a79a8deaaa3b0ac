use std::iter::successors;
use std::panic::catch_unwind;

use gridgraph::{Direction, Point};
use proptest::prelude::*;

use crate::{point_within, seeded};

#[test]
fn turning_does_not_wrap() {
    let corner = Point::new(i64::MIN, i64::MIN);
    assert!(catch_unwind(|| corner.turn_left()).is_err());
    assert!(catch_unwind(|| corner.turn_right()).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn chebyshev_counts_the_steps_by_signum(from in point_within(9), to in point_within(9)) {
        let walk = successors(Some(from), |&at| Some(at + (to - at).signum()));
        let steps = walk.take(20).position(|at| at == to);
        prop_assert_eq!(steps, Some(from.chebyshev(to) as usize));
    }

    #[test]
    fn a_point_turns_as_its_directions_do(at in point_within(99)) {
        let turned = |turn: fn(Direction) -> Direction| {
            turn(Direction::Right) * at.x + turn(Direction::Down) * at.y
        };
        prop_assert_eq!(at.turn_right(), turned(Direction::turn_right));
        prop_assert_eq!(at.turn_left(), turned(Direction::turn_left));
    }
}
