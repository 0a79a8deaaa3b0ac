//! Stating an example's answer.

use crate::pages::started;
use crate::player::{EXAMPLE, EXAMPLE_ANSWERS, GUESSES, Player, expect};

fn player() -> Player {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "-45 a,b");
    player.write(EXAMPLE_ANSWERS, "");
    player
}

#[test]
fn any_answer_is_stored_for_the_first_part_with_no_star_and_nothing_is_built() {
    let player = player();
    player.run("expect 2023 2023 7", 0, "should give `2023`.");
    player.run("expect 7", 0, "should give `7`");
    player.run("expect 45", 0, "day07_2023 example.txt: part 1 should give `45`");
    player.run("expect -45 2023 7 example.txt", 0, "`-45`, in place of `45`.");
    player.write(GUESSES, "guess = [{ part = 1, answer = '1', verdict = 'right' }]");
    player.run("expect a,b", 0, "part 2 should give `a,b`.");
    player.run("expect --part 1 -45", 0, "part 1 should give `-45`.");
    assert!(!player.path("builds").exists());
    let stored = "[[run]]\nflags = []\npart1 = \"-45\"\npart2 = \"a,b\"\n";
    assert_eq!(player.read(EXAMPLE_ANSWERS), stored);
    player.run("run", 0, "✓ example.txt: part 1 is `-45`\n✓ example.txt: part 2 is `a,b`\n");
}

#[test]
fn flags_are_stored_and_an_answer_without_any_joins_their_run() {
    let player = player();
    player.write(EXAMPLE, "! !");
    player.run("expect 7 -s7", 0, "example.txt --size 7: part 1");
    player.run("expect 8 --part 2", 0, "example.txt --size 7: part 2");
    player.run("expect 9 example.txt --size=07", 0, "in place of `7`");
    let stored = "[[run]]\nflags = [\"--size\", \"7\"]\npart1 = \"9\"\npart2 = \"8\"\n";
    assert_eq!(player.read(EXAMPLE_ANSWERS), stored);
    player.run(
        "expect 11 --size 11",
        0,
        "To remove that: just expect --forget day07_2023 example.txt --size 7 --part 1\n",
    );
    player.run("expect 12", 1, "several sets of flags: `--size 7`, `--size 11`");
}

#[test]
fn a_slip_stores_nothing() {
    let player = player();
    player.add_day("day25_2023");
    player.write("inputs/day25_2023/example.txt", "1 2");
    player.write(".aoc-day", "day07_2023");
    for (slip, status, phrase) in [
        ("expect", 1, "give the answer"),
        ("expect ", 1, "an empty answer"),
        ("expect example.txt 5", 1, "the answer comes first"),
        ("expect --size 7 5", 1, "the answer comes first"),
        ("expect 2023 7 64", 1, "the answer comes first"),
        ("expect 2023 7", 1, "names day07_2023, but gives no answer"),
        ("expect day07_2023", 1, "names day07_2023, but gives no answer"),
        ("expect 5 example", 1, "did you mean example.txt"),
        ("expect 5 example.txt 2", 1, "unexpected argument"),
        ("expect 5 input.txt", 1, "is not an example"),
        ("expect 5 --size x", 2, "invalid value"),
        ("expect 5 2023 25 --part 2", 1, "has no part 2"),
    ] {
        player.run(slip, status, phrase);
    }
    assert_eq!(player.read(EXAMPLE_ANSWERS), "");
}

#[test]
fn it_overrules_the_page() {
    let player = started();
    player.write(EXAMPLE, "870 -");
    player.site.judges("That's the right answer!");
    player.run("submit", 1, "the puzzle text highlights `30`");
    player.run("expect 870", 0, "the highlighted answer, `30`, is now ignored");
    player.run("run", 0, "✓ example.txt: part 1 is `870`");
    player.run("submit", 0, "7 is right");
}

#[test]
fn a_number_that_could_be_a_part_or_a_day_changes_nothing() {
    let player = player();
    player.add_day("day02_2023");
    player.write("inputs/day02_2023/example.txt", "1 2");
    player.write("inputs/day02_2023/example.answers.toml", "part1 = 8");
    player.write(".aoc-day", "day07_2023");
    let run = |words: &str, status: i32, phrase: &str| {
        expect(player.command(words).env("AOC_YEAR", "2023"), status, phrase)
    };
    for (slip, as_part, as_day) in [
        ("expect 58 2", "expect 58 --part 2", "expect 58 day02_2023"),
        ("expect 58 2 -s 7", "expect 58 --part 2 -s 7", "expect 58 day02_2023 -s 7"),
        ("expect --forget 2", "expect --forget --part 2", "expect --forget day02_2023"),
        ("record 2 --replace", "record --replace --part 2", "record --replace day02_2023"),
        ("expect 2 7", "expect 7 --part 2", "expect 2 day07_2023"),
    ] {
        let output = run(slip, 1, &format!(": just {as_part}\n"));
        assert!(output.contains(&format!(": just {as_day}\n")), "{output}");
    }
    assert_eq!(player.read("inputs/day02_2023/example.answers.toml"), "part1 = 8");
    assert_eq!(player.read(EXAMPLE_ANSWERS), "");
    run("expect 58 2 --part 2", 0, "day02_2023 example.txt: part 2");
    run("expect 58 7", 0, "day07_2023 example.txt: part 1");
}

#[test]
fn an_answer_that_lacks_its_flags_can_be_forgotten() {
    let player = player();
    player.site.judges("That's the right answer!");
    player.write(EXAMPLE, "size 4");
    player.run("expect 15", 0, "should give");
    for chore in ["run", "submit"] {
        let hint = "add that flag to: just expect 15 day07_2023 example.txt --part 1\n";
        assert_eq!(player.run(chore, 1, hint).matches(": just ").count(), 1);
    }
    player.run("expect 15 day07_2023 example.txt --part 1 --size 15", 0, "should give");
    let hint = "just expect --forget day07_2023 example.txt --part 1\n";
    player.run("run", 1, hint);
    player.run("submit", 1, hint);
    player.run("expect --forget", 0, "example.txt: part 1 no longer has to give `15`.");
    assert_eq!(player.read(EXAMPLE_ANSWERS).matches("[[run]]").count(), 1);
    player.run(
        "expect --forget",
        1,
        "just expect --forget day07_2023 example.txt --size 15 --part 1\n",
    );
    player.run("submit", 0, "1 is right");
}

#[test]
fn forgetting_removes_one_answer_and_keeps_the_comments() {
    let player = player();
    for (before, flags, after) in [
        ("part1 = 1\npart2 = 2\n", "--part 2", "part1 = 1\n"),
        ("# Mine.\nflags = ['-s7']\npart1 = 1\n", "--size 07", "# Mine.\n"),
        ("# Mine.\n[[run]]\npart1 = 1\n", "example.txt", "# Mine.\n"),
        ("part1 = 1\n[[run]]\npart1 = 1\npart2 = 2\n", "2023 7", "[[run]]\npart2 = 2\n"),
        ("run = [{ part1 = 1 }, { flags = ['-n'], part1 = 2 }]\n", "-n", "run = [{ part1 = 1 }]\n"),
        ("[[run]]\nflags = ['--gone', '3']\npart1 = 1\n", "--gone 3", ""),
    ] {
        player.write(EXAMPLE_ANSWERS, before);
        player.run(&format!("expect --forget {flags}"), 0, "no longer has to give");
        assert_eq!(player.read(EXAMPLE_ANSWERS), after);
    }
    player.run("expect --forget 150", 1, "leave out the answer");
}

#[test]
fn the_only_example_is_taken_when_the_first_is_deleted() {
    let player = player();
    player.write(EXAMPLE_ANSWERS, "part1 = 3");
    std::fs::rename(player.path(EXAMPLE), player.path("inputs/day07_2023/example2.txt")).unwrap();
    player.run("expect 5", 0, "example2.txt: part 1");
    player.run("expect 6 --size 3", 0, "example2.txt --size 3: part 1");
    player.run("verify", 1, ", or delete inputs");
}
