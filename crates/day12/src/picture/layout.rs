//! Chooses where to draw each cave, by simulated annealing. Caves are placed on a lattice, so that
//! their labels cannot overlap.

use fastrand::Rng;
use gridgraph::{Grid, Point};

use crate::caves::END;

/// Roughly how many comparisons of a passage with a cave, or with another passage, the whole layout
/// makes. This decides how long a large picture takes. To tune it, time `--svg` on the generator's
/// `random` shape with size 200.
const EFFORT: usize = 300_000_000;
/// The maximum number of moves to try. To tune it, count the crossings in pictures of generated
/// systems of size 7.
const MAX_MOVES: usize = 150_000;
/// The penalties for two passages that cross, and for a passage that runs behind a cave. The unit
/// is a squared lattice step. They were chosen by looking at pictures of size 7.
const CROSSING: f64 = 5.0;
const HIDDEN: f64 = 80.0;

/// Each cave's place on a lattice, with `start` at the left and `end` at the right.
pub(super) fn arrange(neighbours: &[Vec<usize>], passages: &[(usize, usize)]) -> Vec<Point> {
    let caves = neighbours.len();
    let rows = (2 * caves).isqrt().max(3) | 1;
    let mut holders = Grid::filled((3 * caves / rows).max(2) + 2, rows, None);
    let corner = holders.far_corner();
    let inner: Vec<Point> = holders
        .iter()
        .map(|(place, _)| place)
        .filter(|place| (1..corner.x).contains(&place.x))
        .collect();
    let mouths = [0, corner.x].map(|x| Point::new(x, corner.y / 2));
    let mut places: Vec<Point> = mouths.iter().chain(&inner).copied().take(caves).collect();
    for (cave, &place) in places.iter().enumerate() {
        holders[place] = Some(cave);
    }

    let mut rng = Rng::with_seed(12);
    let looks_a_move = 8 * (1 + passages.len() / caves) * (caves + passages.len());
    let moves = (EFFORT / looks_a_move).clamp(20 * caves, MAX_MOVES);
    for done in 0..moves {
        // Move a cave next to one of its neighbours, or anywhere, swapping with whatever is there.
        let cave = rng.u32(..caves as u32) as usize;
        let from = places[cave];
        let step = Point::AROUND[rng.u32(..8) as usize];
        let to = match rng.choice(&neighbours[cave]) {
            Some(&next) if rng.bool() => places[next] + step,
            _ => inner[rng.u32(..inner.len() as u32) as usize],
        };
        if cave <= END || to == from || !(1..corner.x).contains(&to.x) || holders.get(to).is_none()
        {
            continue;
        }
        let other = holders[to];
        let mut mess_with = |here: Point, there: Point| -> f64 {
            places[cave] = here;
            if let Some(other) = other {
                places[other] = there;
            }
            let moved = other.into_iter().chain([cave]);
            moved.map(|cave| mess(cave, &neighbours[cave], passages, &places)).sum()
        };
        let gain = -mess_with(to, from) + mess_with(from, to);
        let temperature = (3.0 * caves as f64).powf(1.0 - done as f64 / moves as f64);
        if rng.f64() < (gain / temperature).exp() {
            holders[from] = other;
            holders[to] = Some(cave);
            places[cave] = to;
            if let Some(other) = other {
                places[other] = from;
            }
        }
    }
    let top = Point::new(0, places.iter().map(|place| place.y).min().unwrap_or(0));
    places.into_iter().map(|place| place - top).collect()
}

/// How untidy `cave` and its passages are.
fn mess(cave: usize, neighbours: &[usize], passages: &[(usize, usize)], places: &[Point]) -> f64 {
    let here = places[cave];
    let lines = || passages.iter().map(|&(a, b)| (places[a], places[b]));
    let mut mess = HIDDEN * lines().filter(|&line| runs_behind(line, here)).count() as f64;
    for line in neighbours.iter().map(|&next| (here, places[next])) {
        mess += dot(line.1 - here, line.1 - here) as f64;
        mess += HIDDEN * places.iter().filter(|&&place| runs_behind(line, place)).count() as f64;
        mess += CROSSING
            * lines().filter(|&other| splits(line, other) && splits(other, line)).count() as f64;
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
