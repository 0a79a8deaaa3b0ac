//! A picture of any grid.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use gridgraph::Grid;
use itertools::Itertools;
use svg::node::element::{Group, Path, Rectangle};

use super::frame::{BLUE, GREY, INK, ORANGE, Picture, SKY, VERMILION};

/// The colours in order, from the most common symbol to the rarest. The rare symbols get the bright
/// colours, so that they stand out.
const COLOURS: [&str; 6] = [GREY, INK, ORANGE, SKY, VERMILION, BLUE];
/// `SIDE` is the maximum length of the drawing's longer side, and `MAX_CELL` is the maximum size of
/// one cell. Both are in pixels.
const SIDE: f64 = 720.0;
const MAX_CELL: f64 = 32.0;

/// Draws `grid` as coloured squares. `symbol` returns a character for each cell, and cells with the
/// same character get the same colour. The legend lists the characters.
///
/// If there are at most six different characters, they get clearly different colours. If there are
/// more, as in a map of heights, they get shades of blue from light to dark, in character order.
pub fn of_grid<T>(title: &str, grid: &Grid<T>, symbol: impl Fn(&T) -> char) -> Picture {
    // For each symbol: the number of cells that have it, and an SVG path with one rectangle for
    // each horizontal run of those cells.
    let mut shapes: BTreeMap<char, (usize, String)> = BTreeMap::new();
    for (y, row) in grid.rows().enumerate() {
        let mut x = 0;
        for (length, symbol) in row.iter().map(&symbol).dedup_with_count() {
            let (cells, outline) = shapes.entry(symbol).or_default();
            *cells += length;
            let _ = write!(outline, "M{x} {y}h{length}v1h-{length}z");
            x += length;
        }
    }
    coloured(title, grid.width() as f64, grid.height() as f64, shapes)
}

fn coloured(title: &str, wide: f64, high: f64, shapes: BTreeMap<char, (usize, String)>) -> Picture {
    let mut shapes = Vec::from_iter(shapes);
    let colours: Vec<String> = if shapes.len() <= COLOURS.len() {
        // `.` is open ground in most puzzles, so it gets the lightest colour even if there are more
        // walls than open cells.
        shapes.sort_by_key(|&(symbol, (cells, _))| (symbol != '.', Reverse(cells)));
        COLOURS.map(str::to_owned).into()
    } else {
        let shade = |rank| format!("hsl(202, 70%, {}%)", 94 - 80 * rank / shapes.len());
        (0..shapes.len()).map(shade).collect()
    };

    let cell = MAX_CELL.min(SIDE / wide.max(high));
    let mut drawing = Group::new()
        .set("transform", format!("scale({cell})"))
        .set("shape-rendering", "crispEdges");
    let mut legend = Vec::new();
    for ((symbol, (_, outline)), colour) in shapes.into_iter().zip(colours) {
        drawing = drawing.add(Path::new().set("d", outline).set("fill", &*colour));
        let swatch = Rectangle::new().set("x", -7).set("y", -7);
        let swatch = swatch.set("width", 14).set("height", 14);
        legend.push((swatch.set("fill", colour), format!("{symbol:?}")));
    }
    let picture = Picture::new(title, wide * cell, high * cell, drawing);
    legend.into_iter().fold(picture, |picture, (swatch, name)| picture.legend(swatch, name))
}
