use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;
use std::hash::Hash;

use gridgraph::{BestPath, Direction, Grid, GridState, Point, UNREACHED};
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{grids, points, seeded};

/// The cost of entering each cell, or `None` for a wall. The costs include 0, small numbers,
/// numbers just below and above the size of the queue's ring, and `u32::MAX`.
fn prices() -> impl Strategy<Value = Grid<Option<u32>>> {
    let palettes = vec![
        [1, 1, 1, 1],
        [0, 0, 1, 2],
        [1, 2, 5, 9],
        [1, 1023, 1024, 1025],
        [0, 700, 5000, u32::MAX],
    ];
    select(palettes)
        .prop_flat_map(|prices| grids(7, prop::option::weighted(0.85, select(prices.to_vec()))))
}

/// The move to `state`, unless that is a wall. A move off the grid is returned too, to test that
/// the search skips it.
fn enter<S: GridState>(grid: &Grid<Option<u32>>, state: S) -> Option<(S, u32)> {
    Some((state, (*grid.get(state.cell()).unwrap_or(&Some(0)))?))
}

/// `pathfinding`'s least cost from any of `starts` to each state that can be reached.
fn plain_costs<S: Copy + Eq + Hash>(
    starts: &[S],
    moves: impl Fn(&S) -> Vec<(S, u32)>,
) -> HashMap<S, u64> {
    let onward = |state: &Option<S>| {
        let moves =
            state.as_ref().map_or_else(|| starts.iter().map(|&to| (to, 0)).collect(), &moves);
        moves.into_iter().map(|(to, price)| (Some(to), u64::from(price)))
    };
    let reached = dijkstra_all(&None, onward).into_iter();
    reached.map(|(state, (_, cost))| (state.unwrap(), cost)).collect()
}

/// Checks that `path` is a real one, and as cheap as `pathfinding` can find.
fn check_path<S: Copy + Ord + Hash>(
    path: Option<BestPath<S>>,
    starts: &[S],
    moves: impl Fn(&S) -> Vec<(S, u32)>,
    is_goal: impl Fn(&S) -> bool,
) {
    let costs = plain_costs(starts, &moves).into_iter();
    let least = costs.filter(|(state, _)| is_goal(state)).map(|(_, cost)| cost).min();
    assert_eq!(path.as_ref().map(|path| path.cost), least);
    if let Some(BestPath { cost, states }) = path {
        assert!(starts.contains(&states[0]) && is_goal(states.last().unwrap()));
        assert_eq!(BTreeSet::from_iter(&states).len(), states.len());
        let price = |&[from, to]: &[S; 2]| moves(&from).iter().find(|step| step.0 == to).unwrap().1;
        assert_eq!(states.array_windows().map(price).map(u64::from).sum::<u64>(), cost);
    }
}

/// Checks both searches by cost on one problem.
fn check<S: GridState + Ord + Hash + Debug>(
    grid: &Grid<Option<u32>>,
    starts: &[S],
    moves: impl Fn(&S) -> Vec<(S, u32)>,
    goals: &[Point],
) {
    let is_goal = |state: &S| {
        assert!(grid.contains(state.cell()));
        goals.contains(&state.cell())
    };
    let inside = Vec::from_iter(starts.iter().copied().filter(|start| grid.contains(start.cell())));
    let priced = |from: &S| {
        Vec::from_iter(moves(from).into_iter().filter(|(to, _)| grid.contains(to.cell())))
    };
    let path = grid.cheapest_path(starts.to_vec(), &moves, is_goal);
    let least = path.as_ref().map(|path| path.cost);
    check_path(path, &inside, priced, is_goal);

    // A state is on a cheapest path if the costs before it and after it add up to the least.
    let before = plain_costs(&inside, priced);
    let mut backward: HashMap<S, Vec<(S, u32)>> = HashMap::new();
    for &from in before.keys() {
        for (to, price) in priced(&from) {
            backward.entry(to).or_default().push((from, price));
        }
    }
    let ends = Vec::from_iter(before.keys().copied().filter(is_goal));
    let after = plain_costs(&ends, |to| backward.get(to).cloned().unwrap_or_default());
    let plain = after.keys().filter(|state| Some(before[state] + after[state]) == least);
    let mut found = grid.on_cheapest_paths(starts.to_vec(), &moves, is_goal);
    assert!(found.is_sorted_by_key(|state| before[state]));
    found.sort();
    assert!(found.iter().eq(BTreeSet::from_iter(plain)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn by_steps_that_climb_one_at_most(grid in grids(7, 0..4), starts in points(4), goals in points(6)) {
        let can_step = |from: Point, to: Point| grid[to] <= grid[from] + 1;
        let is_goal = |at: &Point| goals.contains(at);
        let path = grid.shortest_path(starts.clone(), can_step, is_goal);
        let moves = |&at: &Point| {
            grid.neighbours(at).filter(|&to| can_step(at, to)).map(|to| (to, 1)).collect()
        };
        let inside = Vec::from_iter(starts.into_iter().filter(|&start| grid.contains(start)));
        check_path(path, &inside, moves, is_goal);
    }

    #[test]
    fn over_cells(grid in prices(), starts in points(4), goals in points(6)) {
        let moves = |at: &Point| at.neighbours().filter_map(|to| enter(&grid, to)).collect();
        check(&grid, &starts, moves, &goals);
    }

    #[test]
    fn with_a_price_on_turning(
        grid in prices(), starts in points(4), goals in points(6), turn in select(vec![0, 1, 1000]),
    ) {
        let moves = |&(at, facing): &(Point, Direction)| {
            let turns = [facing.turn_left(), facing.turn_right()].map(|to| ((at, to), turn));
            enter(&grid, (at + facing, facing)).into_iter().chain(turns).collect()
        };
        check(&grid, &Vec::from_iter(starts.into_iter().zip(Direction::ALL)), moves, &goals);
    }

    #[test]
    fn with_a_limit_on_straight_runs(grid in prices(), starts in points(4), goals in points(6)) {
        let moves = |&(at, facing, run): &(Point, Direction, u8)| {
            let ways = [(facing, run + 1), (facing.turn_left(), 1), (facing.turn_right(), 1)];
            let allowed = ways.into_iter().filter(|&(_, run)| run <= 2);
            allowed.filter_map(|(to, run)| enter(&grid, (at + to, to, run))).collect()
        };
        let starts = Vec::from_iter(starts.into_iter().map(|at| (at, Direction::Down, 0)));
        check(&grid, &starts, moves, &goals);
    }

    #[test]
    fn with_jumps_that_run_out(grid in prices(), starts in points(4), goals in points(6)) {
        let moves = |&(at, jumps): &(Point, u8)| {
            let jump = jumps.checked_sub(127).map(|left| (at + Point::new(2, 1), left));
            let steps = at.neighbours().map(|to| (to, jumps));
            steps.chain(jump).filter_map(|to| enter(&grid, to)).collect()
        };
        check(&grid, &Vec::from_iter(starts.into_iter().map(|at| (at, u8::MAX))), moves, &goals);
    }

    #[test]
    fn distances_reach_every_open_cell(grid in prices(), x in 0..3_i64, y in 0..3_i64) {
        let start = Point::new(x, y);
        let moves = |&at: &Point| {
            grid.neighbours(at).filter(|&to| grid[to].is_some()).map(|to| (to, 1)).collect()
        };
        let plain = plain_costs(grid.contains(start).then_some(start).as_slice(), moves);
        for (at, &steps) in grid.distances(start, Option::is_some).iter() {
            prop_assert_eq!(steps, plain.get(&at).map_or(UNREACHED, |&cost| cost as u32));
        }
    }
}

#[test]
fn the_dearest_moves_add_up_without_wrapping() {
    let row = Grid::filled(1000, 1, ());
    let moves = |&at: &Point| [(at + Direction::Right, u32::MAX)];
    let path = row.cheapest_path([Point::new(0, 0)], moves, |at| at.x == 999);
    assert_eq!(path.unwrap().cost, 999 * u64::from(u32::MAX));
}

#[test]
fn a_search_may_start_everywhere_twice_and_find_nothing() {
    let grid = Grid::filled(3, 2, ());
    let starts = || grid.find_all(()).chain(grid.find_all(()));
    assert_eq!(grid.shortest_path(starts(), |_, _| true, |_| false), None);
    assert_eq!(grid.cheapest_path(starts(), |&at| [(at, 0)], |_| false), None);
}
