use std::fs;
use std::panic::catch_unwind;

use itertools::Itertools;
use puzzle_io::recorded::assert_answers;

use crate::player::{ANSWERS, DAY, EXAMPLE, EXAMPLE_ANSWERS, GUESSES, INPUT, Player, STUB};

const RECORD: &str = "record day07_2023";

/// The first row of `table`, with `TIME` for each time.
fn first_row(table: &str) -> String {
    let is_time = |word: &str| word.starts_with(char::is_numeric) && word.ends_with('s');
    let words = table.lines().nth(1).unwrap().split_whitespace();
    words.map(|word| if is_time(word) { "TIME" } else { word }).join(" ")
}

#[test]
fn verify_and_the_test_pass_only_while_the_answers_hold() {
    let player = Player::with_input("1 2");
    player.run("verify", 1, "nothing was checked");
    player.run("record", 0, "Part 2: 2\n");
    let table = player.run("verify day07_2023", 0, "Puzzle");
    assert_eq!(first_row(&table), "day07_2023 input.txt 1 2 TIME TIME ok");

    let folder = player.path("inputs").join(DAY);
    assert_answers(STUB, &folder);
    for (input, fault) in [
        ("1 3", "part 2 gave `3`, but the expected answer is `2`"),
        ("- 2", "part 1 gave no answer, but the expected answer is `1`"),
        ("1 !", "it broke"),
    ] {
        player.write(INPUT, input);
        assert!(player.run("verify", 1, fault).contains("FAILED"));
        let failure = catch_unwind(|| assert_answers(STUB, &folder)).unwrap_err();
        assert!(failure.downcast_ref::<String>().unwrap().contains(fault));
    }
    let player = player.with_cargo();
    player.run("verify", 1, "did not finish (exit");
    player.write("crates/day07_2023/src/main.rs", "fn");
    player.run("verify", 1, "does not build");
    fs::remove_file(player.path(INPUT)).unwrap();
    player.run("verify", 1, "has no input");
}

#[test]
fn one_failure_does_not_hide_the_other_runs() {
    let player = Player::with_input("1 !");
    player.write(ANSWERS, "version = 1\n[[run]]\nflags = ['--negate']\npart1 = '-1'");
    player.write("inputs/day07_2023/a.txt", "1 2");
    player.write("inputs/day07_2023/a.answers.toml", "version = 9");
    assert!(player.run("verify", 1, "1 of 2 checks failed").contains("input.txt --negate"));
}

#[test]
fn different_answers_are_replaced_only_on_request() {
    let player = Player::with_input("1 -");
    player.run(RECORD, 0, "Part 2 is not written yet.");
    let recorded = player.read(ANSWERS);
    assert!(recorded.ends_with("version = 1\n\n[[run]]\nflags = []\npart1 = \"1\"\n"));
    for (input, fault) in [("5 2", "add --replace"), ("- -", "neither part"), ("1 !", "it broke")] {
        player.write(INPUT, input);
        player.run(RECORD, 1, fault);
        assert_eq!(player.read(ANSWERS), recorded);
    }
    player.write(INPUT, "5 2");
    player.run("record day07_2023 --replace", 0, "in place of `1`");
    assert!(player.read(ANSWERS).ends_with("part1 = \"5\"\npart2 = \"2\"\n"));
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
            "version = 1\nrun = [{ flags = [], part1 = \"1\" , part2 = \"2\" }]\n".to_owned(),
        ),
    ] {
        player.write(ANSWERS, before);
        player.run(RECORD, 0, "is saved in");
        assert_eq!(player.read(ANSWERS), after);
    }
}

#[test]
fn a_name_must_be_a_puzzle_or_one_of_its_inputs() {
    let player = Player::with_input("1 2");
    for chore in ["verify xtask", "record ../crates/day07_2023", "generate day7"] {
        player.run(chore, 1, "the puzzles are day07_2023");
    }
    player.run("record day07_2023 ../a.txt", 1, "give the name of a .txt file");
    player.run("record day07_2023 a.txt", 1, "cannot find");
}

#[test]
fn generate_runs_the_days_example_or_says_how_to_add_one() {
    let player = Player::with_input("").with_cargo();
    player.run("generate day07_2023", 1, "generate_day07_2023.rs");
    player.write(
        "crates/day07_2023/examples/generate_day07_2023.rs",
        r#"fn main() { print!("{:?}", std::env::args().skip(1).collect::<Vec<_>>()) }"#,
    );
    let output = player.run("generate 2023 7 --size 3 --seed $(x)", 0, "--size");
    assert!(output.starts_with(r#"["--size", "3", "--seed", "$(x)"]"#), "{output}");
}

#[test]
fn the_table_shows_the_part_that_was_right_and_keeps_each_run_to_one_line() {
    let player = Player::with_input("");
    player.write(ANSWERS, "version = 1\n[[run]]\npart1 = 1\npart2 = \"#.\\n.#\"");
    let long = "9".repeat(9999);
    for (input, status, cells) in [
        (r"1 #.\n.#", 0, "1 [2 lines] TIME TIME ok"),
        (r"5 #.\n.#", 1, "5 (wrong) [2 lines] TIME TIME FAILED"),
        (r"1 ##\n..", 1, "1 [2 lines] (wrong) TIME TIME FAILED"),
        ("1 -", 1, "1 (no answer) TIME TIME FAILED"),
        ("1 !", 1, "1 (no answer) TIME - FAILED"),
        (r"! #.\n.#", 1, "(no answer) [2 lines] TIME - FAILED"),
    ] {
        player.write(INPUT, input);
        let table = player.run("verify 2023 7", status, "Puzzle");
        assert_eq!(first_row(&table), format!("{DAY} input.txt {cells}"));
    }
    player.write(INPUT, format!(r"{long} ##\n.."));
    let output = player.run("verify", 1, "> ##\n");
    assert!(output.contains("> .#\n") && output.len() < 2000, "{output}");
}

#[test]
fn every_row_keeps_to_its_columns() {
    let player = Player::with_input("1002 123456789012345678901234567890");
    player.write(ANSWERS, "part1 = 1001\npart2 = 5");
    player.write(EXAMPLE, "- 4");
    player.write(EXAMPLE_ANSWERS, "flags = ['-ns7']\npart1 = 1\npart2 = -4");
    let output = player.run("verify", 1, " 1002 (wrong) ");
    assert_eq!(output.matches("note: in day07_2023:\nerror: ").count(), 1, "{output}");
    let table = output.lines().take(3).map(|line| line.chars().collect_vec()).collect_vec();
    let starts = |line: &Vec<char>| {
        line.windows(3).positions(|it| it[..2] == [' ', ' '] && it[2] != ' ').collect_vec()
    };
    assert!(table.iter().map(starts).all_equal() && starts(&table[0]).len() == 6, "{output}");
}

#[test]
fn an_answer_that_follows_a_short_wrong_guess_is_shown_whole() {
    let player = Player::with_input("123456789012345678 2");
    player.write(GUESSES, "guess = [{ part = 1, answer = '0', verdict = 'wrong' }]");
    player.run("verify", 0, " 123456789012345678 (unknown) ");
}

#[test]
fn an_accepted_answer_does_not_cut_short_that_of_other_flags() {
    let long = "123456789012345678901234567890";
    let player = Player::with_input(&format!("{long} 2"));
    player.write(GUESSES, "guess = [{ part = 1, answer = '7', verdict = 'right' }]");
    player.write(ANSWERS, format!("flags = ['-n']\npart1 = '-{long}'"));
    player.run("verify", 1, &format!(" -{long} "));
}

#[test]
fn flags_are_recorded_with_their_answers() {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "3 4");
    player.write(EXAMPLE_ANSWERS, "version = 1\n[[run]]\nflags = []\n");
    player.run("record 2023 7 example.txt --negate --size 7 --part 1", 0, "Part 1: -3\n");
    let first = "version = 1\n[[run]]\nflags = [\"--negate\", \"--size\", \"7\"]\npart1 = \"-3\"\n";
    assert_eq!(player.read(EXAMPLE_ANSWERS), first);

    player.write(EXAMPLE, "5 4");
    player.run("record 2023 7 example.txt -- --negate --size=7", 1, "the expected answer is `-3`");
    player.run("record --replace 2023 7 example.txt --negate --size=7", 0, "in place of `-3`");
    player.run("record 2023 7 example.txt", 0, "is saved in");
    player.run("record 2023 7 --negate", 0, "input.answers.toml");
    let table = player.run("verify", 0, "input.txt --negate");
    assert!(first_row(&table).contains("example.txt --negate --size 7 -5 -4 "));
    assert_eq!(table.matches(" ok\n").count(), 3);

    player.run("record 2023 7 --time", 0, "Solve: ");
    assert!(!player.read(ANSWERS).contains("time"));
    player.run("record 2023 7 --part 3", 2, "--part");
}

#[test]
fn an_answer_written_as_a_number_stays_one_while_it_holds() {
    let player = Player::with_input("22 5");
    let written = "version = 1\n[[run]]\npart1 = 22 # mine\npart2 = 5\n";
    player.write(ANSWERS, written);
    player.site.judges("That's the right answer!");
    assert!(!player.run("submit 2023 7 1", 0, "is right").contains("replaces"));
    player.run(RECORD, 0, "is saved in");
    assert_eq!(player.read(ANSWERS), written);
    player.write(INPUT, "22 6");
    player.run(RECORD, 1, "gave `6`, but the expected answer is `5`");
    player.run("record day07_2023 --replace", 0, "in place of `5`");
    assert_eq!(player.read(ANSWERS), written.replace('5', "\"6\""));
}

#[test]
fn test_runs_one_puzzles_tests_and_ends_as_they_do() {
    let player = Player::with_input("").with_cargo();
    let tests = "#[test] fn passes() {} #[test] fn fails() { panic!() }";
    player.write("crates/day07_2023/tests/answers.rs", tests);
    player.run("test 2023 7 --test answers", 101, "1 passed; 1 failed");
    player.run("test 2023 7 --test answers -- passes", 0, "1 passed; 0 failed");
}

#[test]
fn flags_that_come_to_the_same_are_the_same_run() {
    let player = Player::with_input("1 2");
    let file = "version = 1\n[[run]]\nflags = ['--size', '7', '--negate']\npart2 = 284\n";
    player.write(ANSWERS, file);
    for flags in ["--negate --size 7", "--negate -s 07", "--size=+7 --negate"] {
        player.run(&format!("{RECORD} {flags}"), 1, "gave `-2`, but the expected answer is `284`");
    }
    assert_eq!(player.read(ANSWERS), file);
    player.run("record 2023 7 --negate --size 8", 0, "is saved in");
    assert_eq!(player.read(ANSWERS).matches("[[run]]").count(), 2);
}

#[test]
fn a_default_that_is_spelled_out_is_the_run_that_the_site_judges() {
    let player = Player::with_input("1 2");
    player.write(ANSWERS, "version = 1\n[[run]]\nflags = ['--size', '71']\npart1 = 6\n");
    player.site.judges("That's the right answer!");
    player.run("submit 2023 7 1", 0, "it replaces `6`");
    assert_eq!(player.read(ANSWERS).matches("[[run]]").count(), 1);
    player.write(INPUT, "5 2");
    player.run("record 2023 7 --replace --size 71", 1, "the site has said that 1 is right");
    player.run("record 2023 7 --size 70", 0, "Part 1: 5");
}

#[test]
fn a_drawing_is_the_same_with_or_without_line_ends_around_it() {
    let player = Player::with_input(r"\n7 \n#.\n.#\n");
    player.write(ANSWERS, "version = 1\n[[run]]\npart1 = 7\npart2 = '''\n#.\n.#\n'''");
    assert!(first_row(&player.run("verify", 0, "")).contains(" 7 [2 lines] "));
    assert!(player.run(RECORD, 0, "Part 1: 7\n").contains("Part 2:\n#.\n.#\n"));
}

#[test]
fn a_file_of_one_line_is_read_and_added_to() {
    let player = Player::with_input("1 2");
    player.write(ANSWERS, "part2 = 2\n");
    player.run("record 2023 7 --negate --part 1", 0, "is saved in");
    player.run(RECORD, 0, "is saved in");
    let both = "part2 = 2\npart1 = \"1\"\n\n[[run]]\nflags = [\"--negate\"]\npart1 = \"-1\"\n";
    assert_eq!(player.read(ANSWERS), both);
    assert_eq!(player.run("verify", 0, "").matches(" ok\n").count(), 2);
}
