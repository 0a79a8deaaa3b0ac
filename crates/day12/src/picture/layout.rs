//! Where to draw each cave: on a lattice, so that labels cannot collide, by simulated annealing.

use fastrand::Rng;
use gridgraph::{Grid, Point};

use crate::caves::END;

/// About how many pairs of a passage and a cave or passage are looked at in all.
const EFFORT: usize = 60_000_000;
const MAX_MOVES: usize = 60_000;
/// What a crossing costs, and a passage that runs behind a cave, in squared lattice steps.
const CROSSING: f64 = 5.0;
const HIDDEN: f64 = 80.0;

/// The lattice's size, and each cave's place on it, with `start` at the left and `end` at the right.
pub(super) fn arrange(
    neighbours: &[Vec<usize>],
    passages: &[(usize, usize)],
) -> (Point, Vec<Point>) {
    let caves: usize = neighbours.len();
    let rows: i64 = ((2 * caves).isqrt() as i64).max(3) | 1;
    let size: Point = Point::new((3 * caves as i64 / rows).max(2) + 2, rows);
    let inner = (1..size.x - 1).flat_map(|x| (0..size.y).map(move |y| Point::new(x, y)));
    let mouths: [Point; 2] = [Point::new(0, rows / 2), Point::new(size.x - 1, rows / 2)];
    let mut places: Vec<Point> = mouths.into_iter().chain(inner).take(caves).collect();
    let mut holders: Grid<Option<usize>> = Grid::filled(size.x as usize, size.y as usize, None);
    (0..caves).for_each(|cave| holders[places[cave]] = Some(cave));

    let mut rng: Rng = Rng::with_seed(12);
    let looks_a_move: usize = 8 * (1 + passages.len() / caves) * (caves + passages.len());
    let moves: usize = if caves > 2 {
        (EFFORT / looks_a_move).clamp(20 * caves, MAX_MOVES)
    } else {
        0
    };
    for done in 0..moves {
        let temperature: f64 = 12.0 * (1.0 - done as f64 / moves as f64).powi(2);
        let cave: usize = rng.u32(END as u32 + 1..caves as u32) as usize;
        let (from, to): (Point, Point) = (
            places[cave],
            Point::new(rng.i64(1..size.x - 1), rng.i64(0..size.y)),
        );
        let other: Option<usize> = holders[to].filter(|&other| other != cave);
        let mess_with = |places: &mut [Point], here: Point, there: Point| -> f64 {
            places[cave] = here;
            other.into_iter().for_each(|other| places[other] = there);
            other
                .into_iter()
                .chain([cave])
                .map(|cave| mess(cave, &neighbours[cave], passages, places))
                .sum()
        };
        let gain: f64 = mess_with(&mut places, from, to) - mess_with(&mut places, to, from);
        if rng.f64() < (gain / temperature).exp() {
            (holders[from], holders[to]) = (other, Some(cave));
        } else {
            places[cave] = from;
            other.into_iter().for_each(|other| places[other] = to);
        }
    }
    (size, places)
}

/// How untidy `cave` and its passages are.
fn mess(cave: usize, neighbours: &[usize], passages: &[(usize, usize)], places: &[Point]) -> f64 {
    let here: Point = places[cave];
    let lines = || passages.iter().map(|&(a, b)| (places[a], places[b]));
    let mut mess: f64 = HIDDEN * lines().filter(|&line| runs_behind(line, here)).count() as f64;
    for line in neighbours.iter().map(|&next| (here, places[next])) {
        mess += dot(line.1 - here, line.1 - here) as f64;
        mess += HIDDEN
            * places
                .iter()
                .filter(|&&place| runs_behind(line, place))
                .count() as f64;
        mess += CROSSING
            * lines()
                .filter(|&other| splits(line, other) && splits(other, line))
                .count() as f64;
    }
    mess
}

/// Whether the line from `a` to `b` passes within two fifths of a step of `place`, between its ends.
fn runs_behind((a, b): (Point, Point), place: Point) -> bool {
    dot(a - place, b - place) < 0 && 25 * cross(b - a, place - a).pow(2) < 4 * dot(b - a, b - a)
}

/// Whether `c` and `d` lie on opposite sides of the line through `a` and `b`.
fn splits((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    cross(b - a, c - a) * cross(b - a, d - a) < 0
}

fn dot(a: Point, b: Point) -> i64 {
    a.x * b.x + a.y * b.y
}

fn cross(a: Point, b: Point) -> i64 {
    a.x * b.y - a.y * b.x
}
