//! A picture of any grid.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use gridgraph::Grid;
use itertools::Itertools;
use svg::node::element::{Group, Path, Rectangle};

use super::frame::{BLUE, GREY, INK, ORANGE, Picture, SKY, VERMILION};

/// From the commonest symbol to the rarest, so that what is rare stands out.
const COLOURS: [&str; 6] = [GREY, INK, ORANGE, SKY, VERMILION, BLUE];
/// The longer side of the drawing, and the most that one cell takes of it, in pixels.
const SIDE: f64 = 720.0;
const MAX_CELL: f64 = 32.0;

/// A picture of `grid` with a colour for each `symbol`, and a legend that names them.
///
/// Up to six symbols get colours that stand apart. More, such as heights, go from light to dark.
pub fn of_grid<T>(title: &str, grid: &Grid<T>, symbol: impl Fn(&T) -> char) -> Picture {
    // For each symbol, its number of cells and an outline around each run of them.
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
        // `.` is open ground in most puzzles, so it is the lightest even where walls outnumber it.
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
