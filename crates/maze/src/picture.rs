//! The picture that `--svg` saves.

use gridgraph::Point;
use itertools::Itertools;
use puzzle_io::picture::{BLUE, GREY, INK, ORANGE, Picture, SKY, VERMILION, text};
use puzzle_io::shortened;
use svg::Node;
use svg::node::element::{Circle, Group, Path, Rectangle};

use crate::error::Error;
use crate::model::{Cell, MAX_CELLS, Maze};
use crate::route::Route;

/// The side of a cell in the drawing's own units, which are scaled to fit.
const CELL: i64 = 20;
/// The length of the drawing's longer side, in pixels. A small maze is drawn smaller than this,
/// because of [`MAX_SCALE`].
const EXTENT: f64 = 720.0;
/// The maximum number of pixels per unit, so that a tiny maze does not fill the page.
const MAX_SCALE: f64 = 3.0;
/// Letters are shown only if the maze has at most this many seen cells. In a maze of 100 by 100
/// cells, a letter is already under four pixels high.
const MAX_LETTERS: usize = 10_000;
/// The maximum number of arrows: one per cell of the largest picture. Each arrow adds about 60
/// bytes to the file.
const MAX_ARROWS: usize = MAX_CELLS;

impl Maze {
    /// Draws an SVG picture of the walls, the letters and `route`. Unseen cells are grey.
    ///
    /// A one-way passage is drawn as an arrow. So is a passage between cells that are not
    /// neighbours.
    ///
    /// It is an error if the picture would span more than four million cells, or have more than
    /// four million arrows.
    pub fn picture(&self, title: &str, route: &Route) -> Result<Picture, Error> {
        let bounds = self.bounds()?;
        self.check_arrows(MAX_ARROWS)?;
        let (width, height) = (bounds.width as i64 * CELL, bounds.height as i64 * CELL);
        let centre = |at: Point| (at - bounds.corner) * CELL + Point::new(CELL / 2, CELL / 2);

        let mut floors = String::new();
        let mut walls = String::new();
        let mut arrows = String::new();
        let mut ends = String::new();
        let mut letters = Group::new().set("font-size", 10).set("text-anchor", "middle");
        for (&at, cell) in self.cells.iter().sorted_unstable_by_key(|&(at, _)| at) {
            let middle @ Point { x, y } = centre(at);
            floors += &format!("M{} {y}h{CELL}", x - CELL / 2);
            walls.extend(self.walls(at, cell).map(|side| wall(middle, side)));
            arrows.extend(self.arrows(at, cell).map(|next| arrow(middle, centre(next))));
            if cell.is_end {
                ends += &square(middle);
            }
            if self.cells.len() <= MAX_LETTERS {
                let letter = text(&shortened(&cell.letter, 3));
                letters.append(letter.set("x", x).set("y", y + 3));
            }
        }
        let stops = route.cells().iter().filter(|at| self.cells.contains_key(at));
        let stops = stops.map(|&at| centre(at));
        let way = stops.map(|at| format!("{} {}", at.x, at.y)).join(" ");
        let Point { x, y } = centre(self.start);

        let scale = (EXTENT / width.max(height) as f64).min(MAX_SCALE);
        let ground = Rectangle::new().set("width", width).set("height", height);
        let drawing = Group::new()
            .set("transform", format!("scale({scale})"))
            .add(ground.set("fill", GREY))
            // Rows of floor overlap a little, so that no grey shows between them.
            .add(line(&floors, "white", CELL as f64 + 0.2).set("stroke-linecap", "butt"))
            .add(route_line(&format!("M{way}")))
            .add(filled(&ends, ORANGE))
            .add(start_mark().set("transform", format!("translate({x} {y})")))
            .add(line(&walls, INK, 1.4))
            .add(line(&arrows, VERMILION, 1.0))
            .add(letters);

        let mut picture = Picture::new(title, width as f64 * scale, height as f64 * scale, drawing)
            .legend(start_mark(), "start")
            .legend(filled(&square(Point::default()), ORANGE), "end")
            .legend(route_line("M-8 0h16"), "shortest route")
            .legend(line("M-12 0h24", INK, 2.0), "wall");
        if self.cells.len() < bounds.width * bounds.height {
            picture = picture.legend(filled(&square(Point::default()), GREY), "unseen");
        }
        if !arrows.is_empty() {
            let sample = arrow(Point::new(-16, 0), Point::new(16, 0));
            picture = picture.legend(line(&sample, VERMILION, 1.5), "one-way or distant passage");
        }
        Ok(picture)
    }

    /// The destinations of the passages from `cell` that need an arrow. A passage needs an arrow if
    /// it is one-way, or if it leads to a cell that is not a neighbour.
    fn arrows(&self, at: Point, cell: &Cell) -> impl Iterator<Item = Point> {
        let onward = cell.adjacent.iter().copied();
        onward.filter(move |&next| at.manhattan(next) > 1 || self.is_shut(next, at))
    }

    fn check_arrows(&self, most: usize) -> Result<(), Error> {
        match self.cells.iter().flat_map(|(&at, cell)| self.arrows(at, cell)).nth(most) {
            Some(_) => Err(Error::Undrawable(format!("it needs more than {most} arrows"))),
            None => Ok(()),
        }
    }

    /// The sides of `cell` that no passage crosses in either direction.
    fn walls(&self, at: Point, cell: &Cell) -> impl Iterator<Item = Point> {
        let is_open = move |side: Point| {
            let mut beyond = at.neighbours().filter(|&next| next - at == side);
            beyond.any(|next| cell.adjacent.contains(&next) || self.adjacent(next).contains(&at))
        };
        Point::SIDES.into_iter().filter(move |&side| !is_open(side))
    }
}

/// The path of the wall on `side` of the cell around `centre`.
fn wall(centre: Point, side: Point) -> String {
    let half = CELL / 2;
    match side.x {
        0 => format!("M{} {}h{CELL}", centre.x - half, centre.y + side.y * half),
        _ => format!("M{} {}v{CELL}", centre.x + side.x * half, centre.y - half),
    }
}

/// The SVG path of an arrow between the centres of two cells. The arrow is shortened at both ends,
/// so that it does not cover the letters.
fn arrow(from: Point, to: Point) -> String {
    let angle = ((to.y - from.y) as f64).atan2((to.x - from.x) as f64);
    let near = |point: Point, ahead: f64, aside: f64| {
        let x = point.x as f64 + ahead * angle.cos() - aside * angle.sin();
        let y = point.y as f64 + ahead * angle.sin() + aside * angle.cos();
        format!("{x:.1} {y:.1}")
    };
    let (tail, tip) = (near(from, 6.0, 0.0), near(to, -6.0, 0.0));
    let (left, right) = (near(to, -9.0, -2.5), near(to, -9.0, 2.5));
    format!("M{tail} {tip}M{left} {tip} {right}")
}

fn line(path: &str, colour: &str, width: f64) -> Path {
    Path::new()
        .set("d", path)
        .set("fill", "none")
        .set("stroke", colour)
        .set("stroke-width", width)
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
}

fn route_line(path: &str) -> Path {
    line(path, SKY, 12.0).set("stroke-opacity", 0.6)
}

fn start_mark() -> Circle {
    let ring = Circle::new().set("r", 7).set("fill", "white");
    ring.set("stroke", BLUE).set("stroke-width", 1.8)
}

/// The path of the square that marks the cell around `centre`.
fn square(centre: Point) -> String {
    format!("M{} {}h16v16h-16z", centre.x - 8, centre.y - 8)
}

fn filled(path: &str, colour: &str) -> Path {
    Path::new().set("d", path).set("fill", colour)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_on_arrows_counts_distant_passages_but_not_doors() {
        let mut maze = crate::parse("+--+--+\n|a  b*|\n+--+--+").unwrap();
        assert_eq!(maze.check_arrows(0), Ok(()));
        maze.cells.get_mut(&maze.start).unwrap().adjacent.push(Point::new(5, 5));
        assert_eq!(maze.check_arrows(1), Ok(()));
        assert!(maze.check_arrows(0).unwrap_err().to_string().contains("more than 0 arrows"));
    }
}
