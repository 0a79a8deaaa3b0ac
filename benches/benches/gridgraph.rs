//! Compares gridgraph's searches with those of the `pathfinding` crate. Each search goes from one
//! corner of a 141x141 grid to the opposite corner.
//!
//! Both libraries get the same states and moves, and both return a path. Each problem cycles
//! through several grids, so that the branch predictor cannot learn a single grid.

use std::hash::Hash;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use fastrand::Rng;
use gridgraph::{Direction, Grid, GridState, Point};
use pathfinding::prelude::{bfs, dijkstra};

/// The width and height of a grid, as in the real inputs of 2023 day 17 and 2024 day 16.
const SIDE: usize = 141;
const START: Point = Point::new(0, 0);
const END: Point = Point::new(SIDE as i64 - 1, SIDE as i64 - 1);
const WALL: u8 = 0;

/// Digits from 1 to 9.
fn digits(rng: &mut Rng) -> Grid<u8> {
    Grid::filled(SIDE, SIDE, ()).map(|()| rng.u8(1..=9))
}

/// An open field in which a fifth of the cells are walls.
fn field(rng: &mut Rng) -> Grid<u8> {
    Grid::filled(SIDE, SIDE, ()).map(|()| u8::from(rng.u8(..5) > 0))
}

/// Winding corridors, with some walls knocked through to make loops.
fn maze(rng: &mut Rng) -> Grid<u8> {
    let mut maze = Grid::filled(SIDE, SIDE, WALL);
    let mut doors = vec![(START, START)];
    while let Some((door, room)) = doors.pop() {
        if maze.get(room) == Some(&WALL) {
            maze[door] = 1;
            maze[room] = 1;
            let mut ways = Direction::ALL;
            rng.shuffle(&mut ways);
            doors.extend(ways.map(|way| (room + way, room + way * 2)));
        } else if maze.contains(room) && rng.u8(..10) == 0 {
            maze[door] = 1;
        }
    }
    maze
}

/// Eight grids in which `END` can be reached.
fn solvable(make: fn(&mut Rng) -> Grid<u8>) -> Vec<Grid<u8>> {
    let grids = (0..).map(|seed| make(&mut Rng::with_seed(seed)));
    let is_solvable =
        |grid: &Grid<u8>| grid.distances(START, |&cell| cell != WALL)[END] != gridgraph::UNREACHED;
    grids.filter(is_solvable).take(8).collect()
}

fn is_open(grid: &Grid<u8>, at: Point) -> bool {
    grid.get(at).is_some_and(|&cell| cell != WALL)
}

/// A step costs the digit that it lands on.
fn by_digit(grid: &Grid<u8>, at: Point) -> impl Iterator<Item = (Point, u32)> {
    grid.neighbours(at).map(|to| (to, grid[to].into()))
}

/// A step costs 1 and a turn 1000, as in 2024 day 16.
fn by_turning(
    grid: &Grid<u8>,
    (at, facing): (Point, Direction),
) -> impl Iterator<Item = ((Point, Direction), u32)> {
    let step = is_open(grid, at + facing).then_some(((at + facing, facing), 1));
    let turns = [facing.turn_left(), facing.turn_right()].map(|to| ((at, to), 1000));
    step.into_iter().chain(turns)
}

/// A step costs the digit that it lands on, and a path may take at most three steps in a straight
/// line, as in 2023 day 17.
fn by_short_runs(
    grid: &Grid<u8>,
    (at, facing, run): (Point, Direction, u8),
) -> impl Iterator<Item = ((Point, Direction, u8), u32)> {
    let ways = [(facing, run + 1), (facing.turn_left(), 1), (facing.turn_right(), 1)];
    let allowed = ways.into_iter().filter(|&(_, run)| run <= 3);
    allowed.filter_map(move |(to, run)| Some(((at + to, to, run), (*grid.get(at + to)?).into())))
}

/// Checks that two searches find the same cost on every grid, and then times them.
fn compare<'a>(
    criterion: &mut Criterion,
    name: &str,
    grids: &'a [Grid<u8>],
    ours: impl Fn(&'a Grid<u8>) -> Option<u64>,
    theirs: impl Fn(&'a Grid<u8>) -> Option<u64>,
) {
    for grid in grids {
        assert_eq!(ours(grid), Some(theirs(grid).expect("there is a path")));
    }
    let mut group = criterion.benchmark_group(format!("gridgraph {name}"));
    group.sampling_mode(SamplingMode::Flat);
    let mut rotation = grids.iter().cycle().map(black_box);
    group.bench_function("ours", |b| b.iter(|| rotation.next().map(&ours)));
    group.bench_function("pathfinding", |b| b.iter(|| rotation.next().map(&theirs)));
}

fn beside_bfs(criterion: &mut Criterion, name: &str, grids: &[Grid<u8>]) {
    let is_goal = |&at: &Point| at == END;
    let ours = |grid: &Grid<u8>| grid.shortest_path([START], |_, to| grid[to] != WALL, is_goal);
    let theirs = |grid: &Grid<u8>| {
        let moves = |&at: &Point| grid.neighbours(at).filter(|&to| grid[to] != WALL);
        bfs(&START, moves, is_goal)
    };
    compare(
        criterion,
        name,
        grids,
        |grid| black_box(ours(grid)).map(|path| path.cost),
        |grid| black_box(theirs(grid)).map(|path| path.len() as u64 - 1),
    );
}

fn beside_dijkstra<'a, S: GridState + Eq + Hash, Moves: Iterator<Item = (S, u32)>>(
    criterion: &mut Criterion,
    name: &str,
    grids: &'a [Grid<u8>],
    start: S,
    moves: impl Fn(&'a Grid<u8>, S) -> Moves,
) {
    let is_goal = |state: &S| state.cell() == END;
    let ours = |grid: &'a Grid<u8>| grid.cheapest_path([start], |&from| moves(grid, from), is_goal);
    let theirs = |grid| dijkstra(&start, |&from| moves(grid, from), is_goal);
    compare(
        criterion,
        name,
        grids,
        |grid| black_box(ours(grid)).map(|path| path.cost),
        |grid| black_box(theirs(grid)).map(|(_, cost)| cost.into()),
    );
}

fn main() {
    let criterion = &mut Criterion::default()
        .without_plots()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let [digits, fields, mazes] = [digits, field, maze].map(solvable);
    let east = Direction::Right;
    beside_bfs(criterion, "bfs, maze", &mazes);
    beside_bfs(criterion, "bfs, field", &fields);
    beside_dijkstra(criterion, "dijkstra, digits", &digits, START, by_digit);
    beside_dijkstra(criterion, "dijkstra, turning", &mazes, (START, east), by_turning);
    beside_dijkstra(criterion, "dijkstra, runs", &digits, (START, east, 0), by_short_runs);
    criterion.final_summary();
}
