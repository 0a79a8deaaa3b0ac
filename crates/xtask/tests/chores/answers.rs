use std::fs;
use std::panic::catch_unwind;

use itertools::Itertools;
use puzzle_io::recorded::assert_answers;

use crate::player::{ANSWERS, DAY, INPUT, Player};

const RECORD: &str = "record day07_2023";

#[test]
fn verify_and_the_test_pass_only_while_the_answers_hold() {
    let player = Player::with_input("1 2");
    player.run("verify", 1, "nothing was checked");
    player.run(RECORD, 0, "Part 1: 1\nPart 2: 2\n");
    let table = player.run("verify day07_2023", 0, "Puzzle");
    let row = table.lines().nth(1).unwrap().split_whitespace().join(" ");
    assert_eq!(row, "day07_2023 input.txt 1 2 1.00ms 2.00ms ok");

    let binary = player.path("target/debug").join(DAY);
    let folder = player.path("inputs").join(DAY);
    assert_answers(&binary, &folder);
    for (input, fault) in [
        ("1 3", "part 2 gave `3`, but `2` is recorded"),
        ("- 2", "part 1 gave no answer, but `1` is recorded"),
        ("1 !", "it broke"),
    ] {
        player.write(INPUT, input);
        assert!(player.run("verify", 1, fault).contains("FAILED"));
        let failure = catch_unwind(|| assert_answers(&binary, &folder)).unwrap_err();
        assert!(failure.downcast_ref::<String>().unwrap().contains(fault));
    }
    player.write("crates/day07_2023/src/main.rs", "fn");
    player.run("verify", 1, "does not build");
    fs::remove_file(player.path(INPUT)).unwrap();
    player.run("verify", 1, "has no input");
}

#[test]
fn one_failure_does_not_hide_the_other_runs() {
    let player = Player::with_input("1 !");
    player.write(
        ANSWERS,
        "version = 1\n[[run]]\nflags = ['--negate']\npart1 = '-1'",
    );
    player.write("inputs/day07_2023/a.txt", "1 2");
    player.write("inputs/day07_2023/a.answers.toml", "version = 9");
    assert!(
        player
            .run("verify", 1, "1 of 2 checks failed")
            .contains("input.txt --negate")
    );
}

#[test]
fn different_answers_are_replaced_only_on_request() {
    let player = Player::with_input("1 -");
    player.run(RECORD, 0, "part 2 has no answer");
    let recorded = player.read(ANSWERS);
    assert!(recorded.ends_with("version = 1\n\n[[run]]\nflags = []\npart1 = \"1\"\n"));
    for (input, fault) in [
        ("5 2", "add --replace"),
        ("- -", "neither part"),
        ("1 !", "it broke"),
    ] {
        player.write(INPUT, input);
        player.run(RECORD, 1, fault);
        assert_eq!(player.read(ANSWERS), recorded);
    }
    player.write(INPUT, "5 2");
    player.run("record day07_2023 --replace", 0, "was recorded as 1");
    assert!(
        player
            .read(ANSWERS)
            .ends_with("part1 = \"5\"\npart2 = \"2\"\n")
    );
}

#[test]
fn recording_keeps_comments_and_other_runs() {
    let player = Player::with_input("1 2");
    let other =
        "# Mine.\nversion = 1 # one\n\n# Why.\n[[run]]\nflags = ['--negate']\npart1 = '-1'\n";
    for (before, after) in [
        (
            format!("\u{feff}{other}# End.\n").replace('\n', "\r\n"),
            format!("{other}\n[[run]]\nflags = []\npart1 = \"1\"\npart2 = \"2\"\n# End.\n"),
        ),
        (
            "version = 1\nrun = [{ part2 = '2'}] # short\n".to_owned(),
            "version = 1\nrun = [{ part2 = '2', part1 = \"1\" }] # short\n".to_owned(),
        ),
        (
            "version = 1\nrun = []\n".to_owned(),
            "version = 1\nrun = [{ flags = [], part1 = \"1\", part2 = \"2\" }]\n".to_owned(),
        ),
    ] {
        player.write(ANSWERS, before);
        player.run(RECORD, 0, "recorded in");
        assert_eq!(player.read(ANSWERS), after);
    }
}

#[test]
fn a_name_must_be_a_puzzle_or_one_of_its_inputs() {
    let player = Player::with_input("1 2");
    for chore in [
        "verify xtask",
        "record ../crates/day07_2023",
        "generate day7",
    ] {
        player.run(chore, 1, "the puzzles are day07_2023");
    }
    player.run("record day07_2023 ../a.txt", 1, "bare name");
    player.run("record day07_2023 a.txt", 1, "cannot find");
}

#[test]
fn generate_runs_the_days_example_or_says_how_to_add_one() {
    let player = Player::with_input("");
    player.run("generate day07_2023", 1, "generate_day07_2023.rs");
    player.write(
        "crates/day07_2023/examples/generate_day07_2023.rs",
        r#"fn main() { print!("{:?}", std::env::args().skip(1).collect::<Vec<_>>()) }"#,
    );
    let output = player.run("generate day07_2023 --size 3 --seed $(x)", 0, "--size");
    assert_eq!(output, r#"["--size", "3", "--seed", "$(x)"]"#);
}
