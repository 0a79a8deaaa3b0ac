//! Cave systems in the forms in which people save them, and bytes that are not a cave system.

use day12::{Count, generate};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_io::{Error, Input, MadeOf};

fn counts(bytes: &[u8]) -> Result<[Count; 2], Error> {
    let input = Input::from_bytes("day12", "in.txt", bytes)?;
    let input = input.without_title(MadeOf::Words, |line| day12::parse(line).map(drop));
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
        (a, b) in ("[a-d]{1,12}[0-9]?", "[A-D]{1,12}|[f-h]{1,12}"),
        gap in " | to | -> |, | — |_| - - ",
        (before, after) in ("(# |1[.] |My input: )?", "( # first passage| [(]my first line[)])?"),
        is_capitalised: bool,
    ) {
        let first = if is_capitalised { a[..1].to_uppercase() + &a[1..] } else { a.clone() };
        let damaged = format!("{before}{first}{gap}{b}{after}\nstart-{a}\n{a}-end");
        let error = counts(damaged.as_bytes()).unwrap_err().to_string();
        prop_assert!(error.contains("neither data nor clearly a title"), "{}", error);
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

const TITLES: [&str; 12] = [
    "Day 12",
    "day 12",
    "Passage Pathing",
    "Day 12 - Passage Pathing",
    "AoC 2021 - day 12",
    "Input for 2021-12-12",
    "My puzzle input",
    "# Advent of Code",
    "Day 12 - My input",
    "my input",
    "Hand-made test input",
    "# Caves",
];

#[test]
fn a_first_line_that_names_no_cave_is_a_title() {
    let caves = "start-kitchen\nkitchen-HALL\nHALL-end";
    for title in TITLES {
        let titled = counts(format!("{title}\n{caves}").as_bytes());
        assert_eq!(titled.unwrap(), counts(caves.as_bytes()).unwrap(), "{title}");
    }
}

#[test]
fn names_that_are_run_together_or_split_are_no_title() {
    for damaged in ["st artA", "startA x", "# startA", "Ab # first passage"] {
        let saved = format!("{damaged}\nstart-b\nA-b\nA-end");
        assert!(counts(saved.as_bytes()).is_err(), "{damaged}");
    }
}

#[test]
fn a_valid_first_passage_is_kept_though_nothing_below_names_its_caves() {
    assert_eq!(counts(b"start - end\na-b").unwrap()[0], Ok(1u8.into()));
}

#[test]
fn the_shipped_input_is_the_generators() {
    let shipped = std::fs::read_to_string("../../inputs/day12/generated.txt").unwrap();
    assert_eq!(shipped, generate::random(7, 5));
}
