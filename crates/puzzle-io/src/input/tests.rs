//! The shared reader: what it hands over, what it refuses, and where its errors point.

use crate::{Input, MadeOf, decode, parse_grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(bytes: impl AsRef<[u8]>) -> Result<Input, String> {
    Input::from_bytes("day20", "in.txt", bytes.as_ref()).map_err(|error| error.to_string())
}

fn grid_error(text: &str) -> String {
    let input = read(text).unwrap().skip_title(|line| line.contains('#'));
    let parsed = input.parse(|text| parse_grid(text, "a wall", |c| (c == '#').then_some(())));
    parsed.unwrap_err().to_string()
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
fn a_title_goes_only_if_the_puzzle_says_that_it_is_not_data() {
    let text = |saved, is_data| read(saved).unwrap().skip_title(|_| is_data).text().to_owned();
    assert_eq!(text("My input\n~~~\n##\n~~~", false), "##\n");
    assert_eq!(text("My input\n##", true), "My input\n##\n");
    assert_eq!(text("404 Not Found", false), "404 Not Found\n");
    assert_eq!(text("Input\n##", false), "Input\n##\n");
}

fn walls(saved: &str) -> Result<usize, String> {
    let parse = |text: &str| parse_grid(text, "a tile", |c| "#.".contains(c).then_some(()));
    let input = read(saved)?.without_title(MadeOf::Marks, parse);
    let grid = input.parse(parse).map_err(|error| error.to_string())?;
    Ok(grid.height())
}

#[test]
fn a_title_shares_no_two_marks_with_the_drawing_below() {
    for title in ["Day 20", "## Day 20 ##", "# Track", "My input.txt file", "--- Day 20 ---"] {
        assert_eq!(walls(&format!("{title}\n#.#\n###")), Ok(2), "{title}");
    }
    for doubtful in ["#.# first row", "my row: ..#", "#ab cd#", "## a.", "Input", "# #.# top"] {
        let error = walls(&format!("{doubtful}\n#.#\n###")).unwrap_err();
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
fn every_encoding_gives_the_same_text() {
    let units = || "a–b\u{a0}\n".encode_utf16();
    let little: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect();
    for bytes in [&little, &big, "\u{feff}a–b\u{a0}".as_bytes(), b"a\x96b\xa0"] {
        assert_eq!(decode(bytes).as_deref(), Some("a–b\u{a0}\n"));
    }
    assert_eq!(decode(b"a\0b\0").as_deref(), Some("ab\n"));
}

#[test]
fn damaged_text_is_pointed_at_and_never_handed_on() {
    let bytes = b"a\xe2\x80\x93b\n\xff";
    assert_eq!(decode(bytes), None);
    let error = read(bytes).unwrap_err();
    assert!(error.contains("damaged") && error.contains("in.txt:2:1"), "{error}");
}

#[test]
fn what_is_not_an_input_is_named() {
    let cases: [(&[u8], &str); 8] = [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"\xff\xfea\0b", "damaged"),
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
    let error = grid_error("My input\r\n```\r\n\r\n  ###\r\n  #é#\r\n```");
    let expected = "error: expected a wall, found 'é'\n --> in.txt:5:4\n  |\n5 |   #é#\n  |    ^";
    assert_eq!(error, expected);
}

#[test]
fn a_short_first_row_takes_the_blame_itself() {
    let error = grid_error("##\n###\n###");
    assert!(error.contains("too short") && error.contains("in.txt:1:3"), "{error}");
}

#[test]
fn a_long_line_is_cut_around_the_spot_and_keeps_its_column() {
    let error = grid_error(&format!("{0}x{0}", "#".repeat(5000)));
    assert!(error.contains("in.txt:1:5001") && error.len() < 500, "{error}");
    assert_eq!(error.lines().count(), 5, "{error}");
    let column = |mark| error.lines().skip(2).find_map(|line| line.find(mark));
    assert!(column('^').is_some() && column('^') == column('x'), "{error}");
}

#[test]
fn an_escape_sequence_in_the_input_does_not_reach_the_terminal() {
    let error = grid_error("#\x1b[2J\u{9b}\u{202e}#");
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
        let outcome = read(&bytes).and_then(|input| {
            let input = input.skip_title(|_| false);
            let grid = input.parse(|text| parse_grid(text, "#", |c| (c == '#').then_some(())));
            grid.map_err(|error| error.to_string())
        });
        match outcome {
            Ok(grid) => prop_assert!(grid.width() > 0 && grid.height() > 0),
            Err(error) => prop_assert!(error.contains("in.txt"), "{}", error),
        }
    }
}
