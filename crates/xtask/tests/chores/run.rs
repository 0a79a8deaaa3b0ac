use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use crate::player::{ANSWERS, EXAMPLE, EXAMPLE_ANSWERS, INPUT, Player, STUB, expect};

fn player(runs: &str) -> Player {
    let player = Player::with_input("size 2");
    player.write(EXAMPLE, "size 4");
    player.write(EXAMPLE_ANSWERS, format!("version = 1\n{runs}"));
    player
}

#[test]
fn a_file_is_solved_with_its_recorded_flags_unless_others_are_typed() {
    let player = player("[[run]]\nflags = ['--size', '7', '--negate']");
    player.run("run 2023 7", 0, "Part 1: 71\n");
    assert!(player.run("run 2023 7 example.txt", 0, "Part 1: 7\n").contains("Part 2: -4\n"));
    for typed in ["--size 9", "--size=9 --negate", "-- --size 9"] {
        let output = player.run(&format!("run day07_2023 example.txt {typed}"), 0, "Part 1: 9\n");
        assert!(output.contains("Part 2: -4\n"), "{output}");
    }
    assert!(!player.run("run 2023 7 --part 2", 0, "Part 2: 2\n").contains("Part 1"));
    player.run("run 2023 7 --wrong", 2, "unexpected argument '--wrong'");
    player.run("run 2023 7 other.txt", 1, "cannot find");
    player.run("run 2023 7 ./example.txt", 1, "cargo run -p day07_2023 -- PATH");
    player.run(&format!("run 2023 7 {EXAMPLE}"), 0, "Part 2: -4\n");
    player.run("run 2023 7 --size 9 example.txt", 0, "Part 2: -4\n");
}

#[test]
fn each_recorded_run_is_shown_once_even_after_one_fails() {
    let player = player("run = [{ flags = ['--size', 'x'] }, { flags = ['--size', '5'] }, {}]");
    let output = player.run("run 2023 7 example.txt", 2, "note: example.txt --size 5\n");
    assert!(output.contains("Part 1: 5\n") && output.contains("Part 1: 71\n"), "{output}");
    let output = player.run("run 2023 7 example.txt --size 6", 0, "Part 1: 6\n");
    assert_eq!(output.matches("Part 1").count(), 1);
}

#[test]
fn with_no_puzzle_it_takes_the_one_edited_last() {
    let player = player("");
    player.add_day("day08_2023");
    player.write("inputs/day08_2023/input.txt", "8 8");
    let edit = |file: &str, hours: u64| {
        player.write(file, "");
        let file = File::options().write(true).open(player.path(file)).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_hours(hours)).unwrap();
    };
    edit("crates/day08_2023/src/main.rs", 1);
    assert!(player.run("run", 0, "day08_2023 was edited last").contains("Part 1: 8\n"));
    edit("crates/day07_2023/src/deep/down.rs", 2);
    edit("crates/day08_2023/src/.main.rs.swp", 3);
    assert!(player.run("run example.txt", 0, "day07_2023 was edited").contains("Part 2: 4\n"));
    player.run("run --release --size 3", 0, "Part 1: 3\n");
    player.run("run --release 2023 8", 0, "Part 1: 8\n");
    assert_eq!(player.read("builds").matches("--profile release").count(), 2);
}

#[test]
fn an_example_for_part_two_alone_skips_part_one() {
    let player = player("part2 = 4");
    player.write(EXAMPLE, "! 4");
    player.run("run example.txt", 0, "part 2 is `4`, as recorded");
    player.run("run example.txt --part 1", 101, "it broke");
    player.write(EXAMPLE, "3 4");
    player.write(EXAMPLE_ANSWERS, "part1 = 5");
    assert!(player.run("run example.txt", 0, "Part 2: 4").contains("part 1 is `3`, but "));
}

#[test]
fn a_day_that_floods_its_output_fails_with_the_last_of_it() {
    let player = Player::with_input("flood 2");
    assert!(player.run("record 2023 7", 1, "> line 199999\n").len() < 2000);
}

#[test]
fn verify_shows_each_row_at_once_and_names_a_day_that_is_slow() {
    let player = player("part2 = 4");
    player.write(INPUT, "wait 2");
    player.write(ANSWERS, "part1 = 1");
    let (reader, writer) = std::io::pipe().unwrap();
    let mut verify = player.command("verify");
    let mut child = verify.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(verify);
    let mut lines = BufReader::new(reader).lines().map(Result::unwrap);
    let is_named = |line: &String| line.contains("still running") && line.ends_with("input.txt");
    let before: Vec<_> = lines.by_ref().take_while(|line| !is_named(line)).collect();
    player.write("go", "");
    assert!(before.last().unwrap().contains("example.txt"), "{before:?}");
    assert!(lines.last().unwrap().ends_with(" ok") && child.wait().unwrap().success());
}

#[test]
fn watch_hands_run_to_watchexec_with_no_shell() {
    let player = player("");
    let mut watch = player.command("watch 2023 7 --size $(x) --release");
    watch.env("PATH", player.path("home")).stdin(Stdio::null());
    expect(&mut watch, 1, "cargo install --locked watchexec-cli");
    let program = player.path("home/watchexec").with_extension(std::env::consts::EXE_EXTENSION);
    #[cfg(unix)]
    std::os::unix::fs::symlink(STUB, program).unwrap();
    #[cfg(not(unix))]
    std::fs::copy(STUB, program).unwrap();
    let words =
        expect(&mut watch, 0, r#""run", "--release", "--", "2023", "7", "--size", "$(x)"]"#);
    assert!(words.contains("--shell=none"), "{words}");
    player.run("watch 2023 8", 1, "the nearest is day07_2023");
}
