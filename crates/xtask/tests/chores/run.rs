use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::player::{EXAMPLE, EXAMPLE_ANSWERS, Player};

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
