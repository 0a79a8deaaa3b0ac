//! Cave systems as people save them, and bytes that are none.

use day12::{Count, could_be_passage, generate};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_io::{Error, Input};

fn counts(bytes: &[u8]) -> Result<[Count; 2], Error> {
    let input = Input::from_bytes("day12", "in.txt", bytes)?.skip_title(could_be_passage);
    let caves = input.parse(day12::parse)?;
    Ok([day12::part1(&caves), day12::part2(&caves)])
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), ..ProptestConfig::default() })]

    #[test]
    fn caves_keep_their_answers_however_they_are_saved(
        seed: u64,
        head in "(Day 12\n|\n--- Day 12: Passage Pathing ---\r)?(```\n)?",
        dash in "[ \t\u{a0}]{0,2}[-–][ \t]{0,2}",
        gap in "[ \t\u{a0}]{0,2}(\n|\r\n|\r){1,2}[ \t]{0,4}",
        (start, end) in ("[sS][tT]a[rR]t|START", "[eE][nN][dD]"),
        is_utf16: bool,
    ) {
        let clean = generate::random(6, seed);
        let body = clean.replace('-', &dash).replace("start", &start).replace("end", &end);
        let text = format!("\u{feff}{head}{}", body.trim_end().replace('\n', &gap));
        let saved: Vec<u8> = match is_utf16 {
            true => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.into(),
        };
        prop_assert_eq!(counts(&saved).unwrap(), counts(clean.as_bytes()).unwrap());
    }

    #[test]
    fn a_damaged_first_passage_is_never_dropped_as_a_title(
        line in "(start|ab|XY|c1)(-| - | )(end|cd|XY|B22)", stray in "[ -~] ?", at in 0..12usize,
        comment in "( # my first line)?",
    ) {
        let (before, after) = line.split_at(at.min(line.len()));
        let comment = if line.contains('-') { comment.as_str() } else { "" };
        let damaged = format!("{before}{stray}{after}{comment}\nstart-end");
        let input = Input::from_bytes("day12", "in.txt", damaged.as_bytes()).unwrap().skip_title(could_be_passage);
        prop_assert_eq!(input.text().trim(), damaged.trim());
    }

    #[test]
    fn any_bytes_give_counts_or_an_error_that_names_the_file(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "(start|end|[abAB1é –-]|\n){0,24}".prop_map(String::into_bytes),
            "((start|end|[abAB])-(start|end|[abAB])\n){0,9}".prop_map(String::into_bytes),
        ],
    ) {
        match counts(&bytes) {
            Ok([one, Ok(two)]) => prop_assert!(one.unwrap() <= two),
            Ok([_, Err(why)]) => prop_assert!(why.to_string().contains("infinitely many")),
            Err(error) => prop_assert!(error.to_string().contains("in.txt")),
        }
    }
}

#[test]
fn titles_are_told_from_passages() {
    let titles = [
        "Day 12",
        "day 12",
        "Passage Pathing",
        "Day 12 - Passage Pathing",
        "AoC 2021 - day 12",
        "Input for 2021-12-12",
        "my puzzle input",
        "My input",
        "# Advent of Code",
        "Day 12 - input",
        "Day 12 - My input",
        "Caves from start to end",
    ];
    for title in titles {
        assert!(!could_be_passage(title), "{title}");
    }
    for damaged in [
        "start A",
        "Start A",
        "ab cd",
        "ab - Cd",
        "a-b c-d",
        "a-b (my first line)",
        "ab — cd",
        "start to A",
        "Dc - Hn",
        "Abc - Def",
        "c1-A c2-A",
        "dc - HN kj - sa",
        "My input: b - d",
        "hall - attic # first passage",
    ] {
        assert!(could_be_passage(damaged), "{damaged}");
    }
}

#[test]
fn the_shipped_input_is_the_generators() {
    let shipped = std::fs::read_to_string("../../inputs/day12/generated.txt").unwrap();
    assert_eq!(shipped, generate::random(7, 5));
}
