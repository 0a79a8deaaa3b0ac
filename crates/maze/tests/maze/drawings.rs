//! Drawings: as they are written, as people save them, and damaged.

use gridgraph::Point;
use itertools::Itertools;
use maze::{Error, Maze, MazeId, Options};
use proptest::prelude::*;
use puzzle_io::{Input, MadeOf};

use crate::mock::Mock;
use crate::plain::World;
use crate::{ANSWERS, EXAMPLE, answers, crawl, run, run_with, seeded};

/// Reads `bytes` as the binary reads a file.
fn read(bytes: &[u8]) -> Result<Maze, String> {
    let input = Input::from_bytes("maze", "m.txt", bytes).map_err(|error| error.to_string())?;
    let input = input.without_title(MadeOf::Marks, maze::parse);
    input.parse(maze::parse).map_err(|error| error.to_string())
}

fn draw(world: World) -> Result<String, Error> {
    let maze = crawl(&Mock::of(world).url, Options::default())?;
    maze.draw(Some(&maze.route()?))
}

#[test]
fn a_crawl_is_drawn_with_its_route_and_unseen_cells_and_reads_back() {
    let drawing = "\
+--+--+--+--+--+
|p. q. k. e. f.|
+--+--+--+--+  +
|??|k. q. n |z.|
+  +  +  +  +  +
|p |r.|f.|t |v.|
+  +  +  +  +  +
|i. d.|t.|a |y.|
+  +--+  +--+  +
|k* ??|b. r. m.|
+--+--+--+--+--+
";
    run(&["--id", "123456.5", "--draw"]).prints(drawing);
    run(&["--id", "123456.5", "--draw", "--lookahead"]).prints(drawing);
    run_with(&["-"], drawing, &[]).prints(ANSWERS);
    run_with(&["-", "--draw"], drawing, &[]).prints(drawing);
}

#[test]
fn a_start_that_is_not_top_left_is_marked() {
    let westward = |is_end| {
        World::default().with((0, 0), "a", is_end, &[(-1, 0)]).with((-1, 0), "b", true, &[(0, 0)])
    };
    assert_eq!(draw(westward(false)).unwrap(), "+--+--+\n|b* a@|\n+--+--+\n");
    assert_eq!(draw(westward(true)).unwrap(), "+--+--+\n|?? a&|\n+--+--+\n");
}

#[test]
fn what_a_drawing_cannot_express_is_refused() {
    for (letter, end, back, fault) in [
        ("b", (1, 0), &[][..], "from (0,0) to (1,0) is one-way"),
        ("b", (2, 0), &[(0, 0)], "from (0,0) to (2,0) does not lead next door"),
        ("bc", (1, 0), &[(0, 0)], "\"bc\" at (1,0) is not one letter"),
        ("|", (1, 0), &[(0, 0)], "\"|\" at (1,0) is not one letter"),
    ] {
        let world = World::default().with((0, 0), "a", false, &[end]).with(end, letter, true, back);
        run(&[&Mock::of(world).url, "--draw"]).fails(1).says(fault);
    }
}

#[test]
fn an_unseen_cell_that_could_hide_a_better_route_is_an_error() {
    let route = |row| maze::parse(&format!("+--+--+--+\n{row}\n+--+--+--+")).unwrap().route();
    assert_eq!(route("|?? a@ b*|"), Err(Error::Unseen(Point::new(0, 0))));
    assert_eq!(route("|??|a@ b*|").unwrap().letters(), "ab");
    assert_eq!(route("|a  b |c*|"), Err(Error::NoEnd));
}

#[test]
fn damage_is_reported_where_it_is() {
    for (from, to, place, fault) in [
        ("q  n", "#  n", "4:8", "expected a letter, found '#'"),
        ("q  n", "   n", "4:8", "expected a letter"),
        ("q  n", "?  n", "4:9", "`??`"),
        ("q  n", "qq n", "4:9", "one of the marks"),
        ("q  n", "q@ n@", "4:17", "too long"),
        ("q  n ", "q@ n@", "4:12", "a second start"),
        ("|v |k", "|v k", "4:16", "too short"),
        ("|v |k", "|v !k", "4:4", "`|` or a space"),
        ("|v |k", " v  k", "4:17", "too short"),
        ("z |", "z .", "4:16", "outer wall"),
        ("+  +--+  +--+", "+  +- +  +--+", "9:6", "`--` or two spaces"),
        ("+--+--+--+--+--+\n|p", "+--+  +--+--+--+\n|p", "1:5", "outer wall"),
        ("+--+--+--+--+--+\n|p", "my maze +--+--+--+\n|p", "1:1", "top wall"),
        ("m |\n+--+--+--+--+--+", "m |", "10:1", "bottom wall"),
    ] {
        let error = read(EXAMPLE.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(error.contains(&format!("m.txt:{place}\n")) && error.contains(fault), "{error}");
    }
    assert!(read(EXAMPLE.replace('*', " ").as_bytes()).unwrap_err().contains("has no end"));
    assert!(read(b"start-A\nA-end\n").unwrap_err().contains("the input of day12"));
}

#[test]
fn a_title_is_skipped_but_a_row_that_has_lost_its_top_wall_is_not() {
    let titled = format!("My first maze\n{EXAMPLE}");
    run_with(&["-"], &titled, &[]).prints(ANSWERS).says("skipped a title");
    let topless = "|a  b  c |\n+--+--+--+\n|d  e  f*|\n+--+--+--+\n";
    run_with(&["-"], topless, &[]).fails(1).says("top wall").says(":1:1");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_drawing_saved_in_any_form_is_the_same_maze(
        (seed, size) in (0..1000_u64, 2..7_usize),
        title in prop::sample::select(&["", "Maze 123456.5\n", "\n\n# My maze\n\n"][..]),
        fence in prop::sample::select(&["", "```\n", "~~~\n"][..]),
        indent in "[ \t]{0,4}",
        ends in prop::collection::vec("[ \t\u{a0}]{0,2}(\n|\r\n|\r){1,2}", 1..4),
        space in "[ \u{a0}]",
        (is_trimmed, encoding) in (any::<bool>(), 0..4),
    ) {
        let maze = Maze::from(MazeId::new(seed, size).unwrap());
        let drawing = maze.draw(None).unwrap().replace(' ', &space);
        let lines = drawing.lines().zip(ends.iter().cycle());
        let body = lines.map(|(line, end)| format!("{indent}{line}{end}")).join("");
        let text = format!("{title}{fence}{body}{fence}");
        let text = if is_trimmed { text.trim_end() } else { &text };
        let marked = format!("\u{feff}{text}");
        let bytes: Vec<u8> = match encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        prop_assert_eq!(read(&bytes), Ok(maze));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_are_an_error_or_a_maze_whose_drawing_has_the_same_answers(
        edits in prop::collection::vec(
            (
                0..EXAMPLE.len(),
                prop_oneof![8 => Just(None), 1 => prop::option::of(0..EXAMPLE.len())],
                prop_oneof![
                    8 => "[-+| *@&.?aé\n]|\\?\\?|  |--".prop_map(String::into_bytes),
                    1 => prop::collection::vec(any::<u8>(), 0..60),
                ],
            ),
            1..3,
        ),
    ) {
        let mut bytes = EXAMPLE.as_bytes().to_vec();
        for (at, cut, junk) in edits {
            let end = bytes.len().min(at + cut.unwrap_or(junk.len()));
            bytes.splice(at.min(end)..end, junk);
        }
        match read(&bytes) {
            Err(error) => prop_assert!(error.contains("m.txt"), "{}", error),
            Ok(maze) => if let Ok(route) = maze.route() {
                let redrawn = maze::parse(&maze.draw(Some(&route)).unwrap()).unwrap();
                prop_assert_eq!(answers(&redrawn), answers(&maze));
            },
        }
    }
}

#[test]
fn a_route_may_be_far_longer_than_a_stack_is_deep() {
    let wall = "+--".repeat(100_000) + "+";
    let corridor = format!("{wall}\n|{}z*|\n{wall}\n", "a  ".repeat(99_999));
    let maze = maze::parse(&corridor).unwrap();
    assert_eq!(answers(&maze), ("a".repeat(99_999) + "z", 99_999));
}

#[test]
fn a_drawing_is_refused_for_its_size_before_its_rows_are_read() {
    let fault = |width: usize| {
        let text = "+--".repeat(width) + "+\n" + &"|\n".repeat(2 * 2000);
        maze::parse(&text).unwrap_err().to_string()
    };
    assert!(fault(2000).contains("too long"));
    assert!(fault(2001).contains("at most 4000000 cells"));
}
