//! The shared reader: what it hands over, what it refuses, and where its errors point.

use crate::{Input, MadeOf, decode, parse_grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(bytes: impl AsRef<[u8]>) -> Result<Input, String> {
    Input::from_bytes("day20", "in.txt", bytes.as_ref()).map_err(|error| error.to_string())
}

/// The height of the grid of `#` and `.` that was `saved`, perhaps under a title.
fn walls(saved: impl AsRef<[u8]>) -> Result<usize, String> {
    let parse = |text: &str| parse_grid(text, "a tile", |c| "#.".contains(c).then_some(()));
    let input = read(saved)?.without_title(MadeOf::Marks, parse);
    let grid = input.parse(parse).map_err(|error| error.to_string())?;
    Ok(grid.height())
}

#[test]
fn blank_lines_and_spaces_reach_the_puzzle_intact() {
    let input = read("\r\n    [D]  \r\n\r\nmove 1 from 2\r~~~").unwrap();
    assert_eq!(input.text(), "\n    [D]  \n\nmove 1 from 2\n~~~\n");
}

#[test]
fn a_fence_goes_and_leaves_the_indentation() {
    assert_eq!(read("```text\n  a\n\n b\n```\n\n").unwrap().text(), "  a\n\n b\n");
}

#[test]
fn a_title_takes_its_fence_with_it_but_a_line_alone_is_no_title() {
    assert_eq!(walls("My input\n~~~\n##\n~~~"), Ok(1));
    assert!(walls("404 Not Found").unwrap_err().contains("in.txt:1:1"));
}

#[test]
fn a_title_shares_no_two_marks_with_the_drawing_below() {
    for title in ["Day 20", "## Day 20 ##", "# Track", "My input.txt file", "--- Day 20 ---"] {
        assert_eq!(walls(format!("{title}\n#.#\n###")), Ok(2), "{title}");
    }
    for doubtful in ["#.# first row", "my row: ..#", "#ab cd#", "## a.", "Input", "# #.# top"] {
        let error = walls(format!("{doubtful}\n#.#\n###")).unwrap_err();
        assert!(error.contains("neither data nor clearly a title"), "{error}");
    }
}

#[test]
fn a_stray_line_under_a_drawing_is_named_and_a_damaged_row_is_not() {
    assert!(walls("#.#\n###\n\n100").unwrap_err().contains("a setting goes in a flag"));
    assert!(!walls("#.#\n##x").unwrap_err().contains("help"));
}

#[test]
fn a_message_is_cut_whatever_it_quotes() {
    let long = "x".repeat(1 << 20);
    assert!(crate::Error::new(&long).help(&long).to_string().len() < 2000);
}

#[test]
fn every_marked_encoding_gives_the_same_text() {
    let units = || "a–b\u{a0}\n".encode_utf16();
    let little: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect();
    for bytes in [&little, &big, "\u{feff}a–b\u{a0}".as_bytes()] {
        assert_eq!(decode(bytes).as_deref(), Some("a–b\u{a0}\n"));
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_an_error_at_their_place() {
    let cases: [(&[u8], &str); 4] = [
        (b"a\r\n\xc3\xa9b\xe2\x80", "in.txt:2:3"), // Cut inside a character.
        (b"a\ncaf\xe9\nb\n", "in.txt:2:4"),        // Latin-1.
        (b"\xef\xbf\xbd\n\xff", "in.txt:2:1"),     // After a `�` that was saved as such.
        (b"\xff\xfea\0b", "in.txt:1:2"),           // UTF-16, cut inside a character.
    ];
    for (bytes, place) in cases {
        assert_eq!(decode(bytes), None);
        let error = read(bytes).unwrap_err();
        assert!(error.contains(place) && error.contains("save the file as UTF-8"), "{error}");
    }
}

#[test]
fn what_is_not_an_input_is_named() {
    let cases: [(&[u8], &str); 8] = [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"a\0b\0", "text that is not UTF-8"),
        (b"Puzzle inputs differ by user.  Please log in to get your puzzle input.", "log in again"),
        (b"Please don't repeatedly request this endpoint before it unlocks!", "wait until"),
        (b"\n<!DOCTYPE html>\n<html>", "HTML page"),
        (b"<!-- saved from a browser -->\n<html lang=\"en\">", "HTML page"),
    ];
    for (bytes, cause) in cases {
        let error = read(bytes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_error_counts_lines_and_columns_as_the_file_has_them() {
    let error = walls("My input\r\n```\r\n\r\n  ###\r\n  ##é\r\n```").unwrap_err();
    let expected = "error: expected a tile, found 'é'\n --> in.txt:5:5\n  |\n5 |   ##é\n  |     ^";
    assert_eq!(error, expected);
}

#[test]
fn a_short_first_row_takes_the_blame_itself() {
    let error = walls("##\n###\n###").unwrap_err();
    assert!(error.contains("too short") && error.contains("in.txt:1:3"), "{error}");
}

#[test]
fn a_long_line_is_cut_around_the_spot_and_keeps_its_column() {
    let error = walls(format!("{0}#{0}\n{0}x{0}", "#".repeat(5000))).unwrap_err();
    assert!(error.contains("in.txt:2:5001") && error.len() < 500, "{error}");
    assert_eq!(error.lines().count(), 5, "{error}");
    let column = |mark| error.lines().skip(2).find_map(|line| line.find(mark));
    assert!(column('^').is_some() && column('^') == column('x'), "{error}");
}

#[test]
fn an_escape_sequence_in_the_input_does_not_reach_the_terminal() {
    let error = walls("#\x1b[2J\u{9b}\u{202e}#").unwrap_err();
    assert!(error.contains("#␛[2J��#"), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_give_a_grid_or_an_error_that_names_the_file(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..40),
            "(```|~~~|#|a b|[\r\n\t \u{a0}é字\u{301}\x1b]){0,16}".prop_map(String::into_bytes),
        ],
    ) {
        match walls(bytes) {
            Ok(height) => prop_assert!(height > 0),
            Err(error) => prop_assert!(error.contains("in.txt"), "{}", error),
        }
    }
}
