use gridgraph::{Direction, Grid, Point};
use proptest::prelude::*;

use crate::{grids, point_within, seeded};

#[test]
fn a_point_past_the_end_of_a_row_is_not_in_the_next_row() {
    let mut grid = Grid::from_cells(2, vec![1, 2, 3, 4]).unwrap();
    assert_eq!(grid.get(Point::new(0, 1)), Some(&3));
    assert_eq!(grid.get_mut(Point::new(0, 1)), Some(&mut 3));
    for outside in [Point::new(2, 0), Point::new(-1, 1), Point::new(0, i64::MIN)] {
        assert!(!grid.contains(outside));
        assert_eq!(grid.get(outside), None);
        assert_eq!(grid.get_mut(outside), None);
    }
    assert_eq!(grid.iter().last(), Some((grid.far_corner(), &4)));
}

#[test]
fn cells_must_make_whole_rows() {
    assert_eq!(Grid::from_cells(2, vec![1, 2, 3]), None);
    assert_eq!(Grid::from_cells(0, vec![1]), None);
}

#[test]
fn neighbours_go_clockwise_and_stay_inside() {
    let grid = Grid::filled(3, 3, ());
    let middle = Point::new(1, 1);
    assert!(grid.neighbours(middle).eq(Direction::ALL.map(|way| middle + way)));
    assert_eq!(grid.around(middle).count(), 8);
    assert_eq!(grid.around(Point::new(0, 0)).count(), 3);
    assert!(grid.neighbours(Point::new(-1, 0)).eq([Point::new(0, 0)]));
    assert_eq!(grid.around(Point::new(i64::MAX, i64::MIN)).count(), 0);
}

#[test]
fn a_grid_with_no_cells_has_nothing_to_find() {
    for grid in [Grid::filled(0, 2, 'x'), Grid::filled(2, 0, 'x')] {
        assert_eq!(grid.transpose().transpose(), grid);
        assert_eq!(grid.turn_right(), grid.transpose());
        assert_eq!(grid.to_string(), "");
        assert_eq!(grid.find('x'), None);
        assert!(grid.regions().is_empty());
        assert!(grid.junctions(&[Point::default()], |_, _| true).points().is_empty());
        assert_eq!(grid.shortest_path([Point::default()], |_, _| true, |_| true), None);
    }
}

#[test]
fn a_width_lines_up_the_columns() {
    let grid = Grid::from_cells(2, vec![1, 20, 300, 4]).unwrap();
    assert_eq!(format!("{grid:4}"), "   1  20\n 300   4");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn turning_right_is_transposing_and_reversing_each_row(grid in grids(5, any::<u8>())) {
        let mut turned = grid.transpose();
        for y in 0..turned.height() {
            turned.row_mut(y).unwrap().reverse();
        }
        prop_assert_eq!(turned.row_mut(grid.width()), None);
        prop_assert_eq!(grid.turn_right(), turned);
    }

    #[test]
    fn wrapping_moves_inside_by_whole_grids(grid in grids(5, Just(())), at in point_within(20)) {
        let moved = at - grid.wrap(at);
        prop_assert!(grid.contains(grid.wrap(at)));
        prop_assert_eq!((moved.x % grid.width() as i64, moved.y % grid.height() as i64), (0, 0));
    }

    #[test]
    fn transposing_swaps_x_and_y(grid in grids(5, any::<u8>())) {
        let turned = grid.transpose();
        prop_assert_eq!((turned.width(), turned.height()), (grid.height(), grid.width()));
        for (at, cell) in grid.iter() {
            prop_assert_eq!(&turned[Point::new(at.y, at.x)], cell);
        }
    }
}
