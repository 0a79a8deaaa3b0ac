use std::io::{BufRead, BufReader};
use std::process::Stdio;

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
    let output = player.run("run 2023 7 example.txt", 2, "note: solving example.txt --size 5\n");
    assert!(output.contains("Part 1: 5\n") && output.contains("Part 1: 71\n"), "{output}");
    let output = player.run("run 2023 7 example.txt --size 6", 0, "Part 1: 6\n");
    assert_eq!(output.matches("Part 1").count(), 1);
}

#[test]
fn a_run_whose_flags_are_refused_is_not_called_wrong() {
    let output = player("part2 = 4").run("run example.txt --svg a.svg", 2, "has no picture");
    assert!(!output.contains('✗'), "{output}");
}

#[test]
fn an_example_for_part_two_alone_skips_part_one() {
    let player = player("part2 = 4");
    player.write(EXAMPLE, "! 4");
    player.run("run example.txt", 0, "✓ example.txt: part 2 is `4`\n");
    player.run("run example.txt --part 1", 101, "it broke");
    player.write(EXAMPLE, "3 4");
    player.write(EXAMPLE_ANSWERS, "part1 = 5");
    assert!(player.run("run example.txt", 1, "Part 2: 4").contains("part 1 gave `3`, but "));
}

#[test]
fn the_examples_come_first_with_one_marked_line_for_each_part() {
    let player =
        player("run = [{ flags = ['-s7'], part1 = 7, part2 = 4 }, { part1 = 70, part2 = 4 }]");
    player.write("inputs/day07_2023/example2.txt", "5 wait");
    player.write("inputs/day07_2023/example2.answers.toml", "part1 = 5");
    let output = player.run("run 2023 7", 1, "Part 1: 71\n");
    let lines = [
        "✓ example.txt --size 7: part 1 is `7`",
        "✓ example.txt --size 7: part 2 is `4`",
        "✗ example.txt: part 1 gave `71`, but the expected answer is `70`",
        "✓ example.txt: part 2 is `4`",
        "✓ example2.txt: part 1 is `5`",
        "? example2.txt: part 2 was stopped after 3 seconds",
    ];
    let marked = output.lines().filter_map(|line| Some(&line[line.find(['✓', '✗', '?'])?..]));
    assert!(marked.eq(lines), "{output}");
    assert!(output.contains(": just run day07_2023 example2.txt\n"), "{output}");
    assert!(output.contains(r#"  > {"part1":0}"#) && !output.contains("Finished"), "{output}");
}

#[test]
fn docs_builds_the_two_libraries_pages_alone() {
    let output = Player::new().run("docs", 0, r#""--package=puzzle-io", "--no-deps", "--offline""#);
    let manual = output.lines().next().unwrap().strip_prefix("The manual is in ").unwrap();
    assert!(std::path::Path::new(manual).join("cookbook.md").exists());
}

#[test]
fn a_day_that_floods_its_output_fails_with_the_last_of_it() {
    let player = Player::with_input("flood 2");
    assert!(player.run("submit", 1, "> line 199999\n").len() < 2000);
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
    let is_named =
        |line: &String| line.contains("still running part 1") && line.contains("input.txt");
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
        expect(&mut watch, 0, r#""run", "--watched", "2023", "7", "--size", "$(x)", "--release"]"#);
    assert!(
        ["--shell=none", "--clear", "--ignore=*.answers.toml"].iter().all(|it| words.contains(it))
    );
    player.run("watch 2023 8", 1, "did you mean day07_2023");

    // When `watch` is killed, as it is when its terminal closes, watchexec's standard input ends.
    let mut watch = watch.env("WATCHING", "1").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("--stdin-quit") && watch.try_wait().unwrap().is_none());
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_eq!(lines.next().unwrap(), "watchexec quits");
}
