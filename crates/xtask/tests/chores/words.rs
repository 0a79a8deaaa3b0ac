//! What a player types, however it is ordered or spelled.

use crate::player::{ANSWERS, EXAMPLE, EXAMPLE_ANSWERS, GUESSES, INPUT, Player};

#[test]
fn the_file_is_found_after_any_flag() {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "rate 4");
    player.run("run 2023 7 --negate example.txt", 0, "Part 2: -4\n");
    player.run("run 2023 7 --rate=2 example.txt", 0, "Part 1: 2\n");
    player.run("run -n --release example.txt --json", 0, r#""part2":"-4""#);
    player.run("record 2023 7 -n example.txt", 0, "example.answers.toml");
    player.run("run 2023 7 example.txt input.txt", 2, "unexpected argument 'input.txt'");
    player.run("run 2023 7 --help", 0, "--negate");
    player.run("run --help", 0, "the current day");
}

#[test]
fn a_typed_flag_wins_however_it_is_spelled() {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "size rate");
    player.write(EXAMPLE_ANSWERS, "flags = ['-ns7', '--size=1', '--rate', '-.5', '--at=-1,2']");
    for (typed, one, two) in [
        ("--mode slow", "8", "-0.5"),
        ("--size 9", "9", "-0.5"),
        ("-s 2 -s3 --rate -.25", "5", "-0.25"),
        ("--at 3,4", "8", "-0.5"),
    ] {
        let json = format!(r#"{{"part1":"{one}","part2":"{two}"}}"#);
        player.run(&format!("run example.txt {typed} --json"), 0, &json);
    }
}

#[test]
fn a_default_is_the_same_run_in_any_spelling() {
    let player = Player::with_input("1 2");
    player.write(GUESSES, "version = 1\nguess = [{ part = 1, answer = '1', verdict = 'wrong' }]");
    for flags in ["--rate 0.50", "--rate=5e-1", "--mode FAST", "-s 071"] {
        player.run(&format!("record 2023 7 {flags}"), 1, "has said that 1 is wrong");
    }
    player.run("record 2023 7 --rate 0.51", 0, "is saved in");
}

#[test]
fn a_switch_of_the_chore_takes_no_value_but_may_stand_anywhere() {
    let player = Player::with_input("1 2");
    player.write(ANSWERS, "part1 = 5");
    player.run("record 2023 7 --replace=false", 2, "unexpected value 'false'");
    player.run("run 2023 7 --release=no", 2, "unexpected value 'no'");
    assert_eq!(player.read(ANSWERS), "part1 = 5");
    player.write(INPUT, "3 4");
    player.run("record --part=1 2023 7 --size 71 --replace input.txt", 0, "in place of `5`");
    player.run("verify 2023 --release 7", 0, " ok");
}

#[test]
fn a_slip_in_a_days_name_is_an_error_that_names_the_nearest() {
    let player = Player::with_input("1 2");
    player.add_day("day17_2023");
    for slip in ["day7_2023", "Day07_2023", "day07-2023", "dya07_2023", "2023_7", "-q day7_2023"] {
        player.run(&format!("test {slip}"), 1, "did you mean day07_2023");
    }
    player.run(
        "test -r 2023 7 -j 1 -- a",
        0,
        r#""--package", "day07_2023", "-j", "1", "--", "a"]"#,
    );
    player.run("test part2", 0, r#"["test", "part2", "--"]"#);
}
