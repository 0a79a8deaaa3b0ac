//! Draws the caves and their passages. Each kind of cave has its own shape and its own colour.

mod layout;

use gridgraph::Point;
use puzzle_io::picture::{BLUE, INK, ORANGE, Picture, SKY, text};
use puzzle_io::{Error, shortened};
use svg::Node;
use svg::node::element::{Circle, Group, Line, Polygon, Rectangle, Title};

use crate::caves::{Caves, END, Kind, START};

/// The maximum numbers of caves and passages in a picture. A larger picture would be unreadable.
const MAX_CAVES: usize = 400;
const MAX_PASSAGES: usize = 2_000;
/// The distance in pixels between neighbouring points of the lattice.
const STEP: f64 = 92.0;
const PASSAGE: &str = "#7d8590";

/// Draws `caves`. Returns an error if there are more than 400 caves or more than 2,000 passages.
pub fn picture(caves: &Caves) -> Result<Picture, Error> {
    let neighbours = caves.graph.neighbours();
    let passages: Vec<_> = neighbours
        .iter()
        .enumerate()
        .flat_map(|(a, around)| around.iter().filter(move |&&b| a <= b).map(move |&b| (a, b)))
        .collect();
    if caves.cave_count() > MAX_CAVES || passages.len() > MAX_PASSAGES {
        return Err(Error::new(format!(
            "the system is too large to draw: the limit is {MAX_CAVES} caves and {MAX_PASSAGES} passages"
        )));
    }
    let places = layout::arrange(&neighbours, &passages);
    let extent =
        |along: fn(&Point) -> i64| (places.iter().map(along).max().unwrap_or(0) + 1) as f64 * STEP;
    let pixel = |cave: usize| {
        let Point { x, y } = places[cave];
        ((x as f64 + 0.5) * STEP, (y as f64 + 0.5) * STEP)
    };

    let mut lines = Group::new().set("stroke", PASSAGE).set("stroke-width", 2).set("fill", "none");
    for &(a, b) in &passages {
        let (x1, y1) = pixel(a);
        let (x2, y2) = pixel(b);
        if a == b {
            lines.append(Circle::new().set("cx", x1 + 16.0).set("cy", y1 - 24.0).set("r", 15));
        } else {
            lines.append(Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2));
        }
    }
    let mut drawing = Group::new().set("text-anchor", "middle").add(lines);
    for cave in 0..caves.cave_count() {
        let (x, y) = pixel(cave);
        drawing.append(labelled(caves, cave).set("transform", format!("translate({x} {y})")));
    }

    let title =
        format!("Passage Pathing: {} caves, {} passages", caves.cave_count(), passages.len());
    let sample = |cave: usize, kind: Kind| {
        Group::new().add(shape(cave, kind).set("transform", "scale(0.36)"))
    };
    let passage =
        Line::new().set("x1", -12).set("x2", 12).set("stroke", PASSAGE).set("stroke-width", 2);
    Ok(Picture::new(title, extent(|place| place.x), extent(|place| place.y), drawing)
        .legend(sample(START, Kind::Mouth), "start")
        .legend(sample(END, Kind::Mouth), "end")
        .legend(sample(END + 1, Kind::Small), "small cave")
        .legend(sample(END + 1, Kind::Big), "big cave")
        .legend(passage, "passage"))
}

/// A cave's shape with its name, which is shortened to fit. A tooltip shows the whole name.
fn labelled(caves: &Caves, cave: usize) -> Group {
    let name = shortened(caves.name(cave), 7);
    let kind = caves.kind(cave);
    let room = if kind == Kind::Mouth { 80 } else { 58 };
    let size = (room / name.chars().count()).min(17);
    let label =
        text(&name).set("y", size as f64 * 0.35).set("font-size", size).set("font-weight", "bold");
    let ink = if kind == Kind::Mouth { "white" } else { INK };
    Group::new()
        .add(Title::new(caves.name(cave)))
        .add(shape(cave, kind))
        .add(label.set("fill", ink))
}

fn shape(cave: usize, kind: Kind) -> Group {
    let outlined = Group::new().set("stroke", INK).set("stroke-width", 1.5);
    let polygon = |points: &str, fill: &str| Polygon::new().set("points", points).set("fill", fill);
    match kind {
        Kind::Mouth if cave == START => {
            outlined.add(polygon("-32,-22 20,-22 38,0 20,22 -32,22", BLUE))
        }
        Kind::Mouth => outlined.add(polygon("-34,0 -19,-24 19,-24 34,0 19,24 -19,24", INK)),
        Kind::Small => outlined.add(Circle::new().set("r", 22).set("fill", SKY)),
        Kind::Big => {
            let square =
                Rectangle::new().set("x", -26).set("y", -26).set("width", 52).set("height", 52);
            outlined.add(square.set("rx", 7).set("fill", ORANGE))
        }
    }
}
