//! Tracks of shapes that the generators do not make.

use gridgraph::{Grid, Point};

/// A borderless corridor that runs along `lanes` rows, turning at alternate ends.
pub(super) fn serpentine(width: usize, lanes: usize) -> String {
    let wall = "#".repeat(width - 1);
    let mut text = format!("S{}", ".".repeat(width - 1));
    for lane in 1..lanes {
        let turn = if lane % 2 == 1 { format!("{wall}.") } else { format!(".{wall}") };
        text += &format!("\n{turn}\n{}", ".".repeat(width));
    }
    let end = text.len() - if lanes % 2 == 1 { 1 } else { width };
    text.replace_range(end..=end, "E");
    text
}

/// `text` with a wall above and to the left. A [`serpentine`] of odd width is then on a lattice.
pub(super) fn behind_a_wall(text: &str) -> String {
    let top = "#".repeat(text.lines().next().unwrap().len());
    [top.as_str()].into_iter().chain(text.lines()).map(|row| format!("#{row}\n")).collect()
}

/// A random corridor that can turn at any cell. It is not on a lattice, and its length may be odd
/// or even.
pub(super) fn wandering(width: usize, height: usize, seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut tiles = Grid::filled(width, height, '#');
    let mut trail = vec![Point::new(0, 0)];
    let mut longest = Vec::new();
    while let Some(&here) = trail.last() {
        tiles[here] = '.';
        let is_clear = |next: &Point| {
            tiles.get(*next) == Some(&'#')
                && next.neighbours().filter(|&n| tiles.get(n) == Some(&'.')).count() == 1
        };
        match rng.choice(here.neighbours().filter(is_clear).collect::<Vec<_>>()) {
            Some(next) => trail.push(next),
            None if trail.len() > longest.len() => longest = trail.clone(),
            None => drop(trail.pop()),
        }
    }
    let mut tiles = Grid::filled(width, height, '#');
    for &point in &longest {
        tiles[point] = '.';
    }
    tiles[longest[0]] = 'S';
    tiles[longest[longest.len() - 1]] = 'E';
    tiles.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
}
