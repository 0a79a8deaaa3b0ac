//! Tests the different ways in which people save a track to a file, and files that are not tracks.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_io::{ByPart, Error, Input, MadeOf};

fn answers(bytes: &[u8]) -> Result<ByPart<u64>, Error> {
    let input =
        Input::from_bytes("day20", "in.txt", bytes)?.without_title(MadeOf::Marks, day20::parse);
    let track = input.parse(day20::parse)?;
    Ok([day20::part1(&track, 2), day20::part2(&track, 2, 20)])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(20), ..ProptestConfig::default() })]

    #[test]
    fn a_track_keeps_its_answers_however_it_is_saved(
        seed: u64,
        head in "\u{feff}?\n?(--- Day 20: Race Condition ---\n|#{1,6} Day 20\r\n|Input #2\n|My input[.]txt file\r)?(```text\n)?",
        gaps in prop::collection::vec("[ \t\u{a0}]{0,2}(\n|\r\n|\r){1,2}[ \t]{0,4}", 10),
        tail in "(\n```)?[ \r\n]{0,3}",
        is_lower: bool,
        is_utf16: bool,
    ) {
        let clean = day20::generate::branching(11, seed);
        let cased = if is_lower { clean.to_lowercase() } else { clean.clone() };
        let rows = itertools::interleave(cased.lines(), gaps.iter().map(String::as_str));
        let text = format!("{head}{}{tail}", rows.collect::<String>());
        let wide = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
        let bytes = if is_utf16 { wide.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into_bytes() };
        prop_assert_eq!(answers(&bytes).unwrap(), answers(clean.as_bytes()).unwrap());
    }

    #[test]
    fn a_damaged_first_row_is_never_dropped_as_a_title(
        row in "[#.]{4,12}", damage in "[a-d0-9]? [a-d0-9]?", at in 0..=4usize,
    ) {
        let text = format!("{}{damage}{}\nS{}E", &row[..at], &row[at..], ".".repeat(row.len() - 2));
        prop_assume!(text.lines().next().unwrap().trim() != row);
        prop_assert!(answers(text.as_bytes()).is_err());
    }

    #[test]
    fn any_bytes_give_answers_or_an_error_that_names_the_file(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "[#.SEs\n\r é]{0,30}".prop_map(String::into_bytes),
            "([#.]{4}\n){0,3}[#.]S[#.]{2}\n([#.]{4}\n){0,3}[#.]{3}E".prop_map(String::into_bytes),
        ],
    ) {
        match answers(&bytes) {
            Ok([short, long]) => prop_assert!(short <= long),
            Err(error) => prop_assert!(error.to_string().contains("in.txt")),
        }
    }
}

#[test]
fn the_shipped_input_is_the_generators() {
    let shipped = std::fs::read_to_string("../../inputs/day20/generated.txt").unwrap();
    assert!(shipped == day20::generate::corridor(141, 1));
}
