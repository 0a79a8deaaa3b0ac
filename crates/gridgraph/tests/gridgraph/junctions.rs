use gridgraph::{Direction, Grid, Point};
use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{grids, points, seeded};

fn mazes() -> impl Strategy<Value = Grid<char>> {
    grids(6, select(Vec::from_iter("............####^>v<".chars())))
}

fn may_leave(&cell: &char, way: Direction) -> bool {
    cell == '.' || Direction::from_char(cell) == Some(way)
}

fn is_open(maze: &Grid<char>, at: Point) -> bool {
    maze.get(at).is_some_and(|&cell| cell != '#')
}

fn steps(maze: &Grid<char>, at: Point) -> Vec<Point> {
    let ways = Direction::ALL.into_iter().filter(|&way| may_leave(&maze[at], way));
    ways.map(|way| at + way).filter(|&to| is_open(maze, to)).collect()
}

/// Tries every walk, cell by cell.
fn plain_most_steps(maze: &Grid<char>, at: Point, end: Point, behind: &[Point]) -> Option<u64> {
    if at == end {
        return Some(behind.len() as u64);
    }
    let behind = [behind, &[at]].concat();
    let onward = steps(maze, at).into_iter().filter(|next| !behind.contains(next));
    onward.filter_map(|next| plain_most_steps(maze, next, end, &behind)).max()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn junctions_are_forks_dead_ends_and_kept_cells(maze in mazes(), keep in points(6)) {
        let plain = maze.iter().map(|(at, _)| at).filter(|&at| {
            let ways = at.neighbours().filter(|&to| is_open(&maze, to)).count();
            is_open(&maze, at) && (ways != 2 || keep.contains(&at))
        });
        let junctions = maze.junctions(&keep, may_leave);
        prop_assert_eq!(junctions.points(), Vec::from_iter(plain));
    }

    #[test]
    fn corridors_keep_the_fewest_and_the_most_steps(maze in mazes(), ends: [Index; 2]) {
        let cells = Vec::from_iter(maze.iter().map(|(at, _)| at));
        let [start, end] = ends.map(|index| *index.get(&cells));
        let junctions = maze.junctions(&[start, end], may_leave);
        let most = junctions.most_steps(start, end);
        if let (Some(from), Some(to)) = (junctions.number(start), junctions.number(end)) {
            let by_corridor = dijkstra(&from, |&at| junctions.corridors(at).to_vec(), |&at| at == to);
            let by_cell = bfs(&start, |&at| steps(&maze, at), |&at| at == end);
            prop_assert_eq!(by_corridor.map(|way| way.1), by_cell.map(|way| way.len() as u64 - 1));
            prop_assert_eq!(most, plain_most_steps(&maze, start, end, &[]));
        } else {
            prop_assert!(maze[start] == '#' || maze[end] == '#');
            prop_assert_eq!(most, None);
        }
    }
}

#[test]
fn a_ring_leads_back_to_its_one_junction_both_ways_round() {
    let ring = Grid::filled(2, 2, '.');
    assert!(ring.junctions(&[], may_leave).points().is_empty());
    let junctions = ring.junctions(&[Point::new(1, 1)], may_leave);
    assert_eq!(junctions.corridors(0), [(0, 4), (0, 4)]);
}
