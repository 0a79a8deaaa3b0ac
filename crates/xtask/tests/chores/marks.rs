//! What `run` shows of the examples.

use crate::player::{EXAMPLE, EXAMPLE_ANSWERS, GUESSES, Player, expect};

const FIRST_STAR: &str = "guess = [{ part = 1, answer = '1', verdict = 'right' }]";

fn player(example: &str, answers: &str) -> Player {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, example);
    player.write(EXAMPLE_ANSWERS, answers);
    player
}

#[test]
fn an_examples_prints_are_shown_unless_all_its_answers_are_right() {
    for (example, answers, guesses, is_shown) in [
        ("3 4", "part1 = 3\npart2 = 4", "", false),
        ("3 -", "part1 = 3", "", false),
        ("3 -", "part1 = 3", FIRST_STAR, true),
        ("3 4", "part1 = 3", "", true),
        ("3 4", "", "", true),
        ("- -", "", "", true),
    ] {
        let player = player(example, answers);
        player.write(GUESSES, guesses);
        let output = player.run("run", 0, "");
        assert_eq!(output.contains("  > {\"part1\":0}"), is_shown, "{output}");
        assert!(!output.contains("> Part") && !output.contains("to see all"), "{output}");
    }
    let advice = "to see all of the debug output: just run day07_2023 example.txt\n";
    player("flood 4", "flags = ['-n']\npart1 = 3").run("run", 1, advice);
}

#[test]
fn a_part_that_has_its_star_is_tried_only_where_it_has_an_answer_or_is_asked_for() {
    let player = player("3 !", "part1 = 3");
    assert!(player.run("run", 0, "it broke").contains("if the example needs --negate or"));
    let second = ", { part = 2, answer = '2', verdict = 'right' }]";
    player.write(GUESSES, FIRST_STAR.replace(']', second));
    let output = player.run("run", 0, "✓ example.txt: part 1 is `3`");
    assert!(!output.contains("example.txt: part 2"), "{output}");
    player.run("run --part 2", 0, "it broke");
    player.run("run example.txt", 101, "it broke");
}

#[test]
fn an_example_that_does_not_parse_says_so_once() {
    let output = player("3 4 diagram", "").run("run", 0, "is not an example, edit or delete it");
    assert_eq!(output.matches("this is no input").count(), 1, "{output}");
    assert_eq!(output.matches("? example.txt: the file does not parse").count(), 1, "{output}");
    let player = player("3 4 !", "part1 = 3");
    player.run("run", 1, "edit or delete it");
    player.write(GUESSES, FIRST_STAR);
    let output = player.run("run", 1, "✗ example.txt: the parser panicked");
    assert!(!output.contains("delete"), "{output}");
}

#[test]
fn an_unchecked_answer_gets_the_offer_of_expect() {
    let offer = "save it: just expect 3 day07_2023 example.txt --part 1\n";
    assert_eq!(player("3 4", "").run("run", 0, offer).matches(offer).count(), 1);
    let offer = "save it: just expect 4 day07_2023 example.txt --part 2\n";
    player("3 4", "part1 = 3").run("run example.txt", 0, offer);
    // An answer that a shell would change is not put into a command.
    let offer = "save it: just record day07_2023 example.txt --part 1 --replace\n";
    player("$(id) -", "").run("run", 0, offer);
}

#[test]
fn a_part_gets_one_hint_however_many_examples_fail() {
    let player = player("! -", "");
    player.write("inputs/day07_2023/example2.txt", "flood -");
    player.write("inputs/day07_2023/example3.txt", "5 -");
    let output = player.run("run", 0, "if the example needs");
    assert_eq!(output.matches(": just ").count(), 1, "{output}");
}

#[test]
fn a_part_that_has_an_answer_with_flags_is_not_solved_without_them() {
    let player = player("3 size", "run = [{ part1 = 3 }, { flags = ['--size', '7'], part2 = 7 }]");
    for chore in ["run", "run example.txt", "run --part 2"] {
        let output = player.run(chore, 0, "✓ example.txt --size 7: part 2 is `7`");
        assert!(!output.contains("unchecked") && !output.contains("71"), "{output}");
    }
}

#[test]
fn the_times_follow_the_inputs_answers_on_standard_error() {
    let player = player("3 4", "");
    let output = player.command("run").output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    let times = notes.lines().last().unwrap();
    assert!(times.starts_with("Times: parse ") && times.contains("s, part 2 "), "{notes}");
    assert_eq!(notes.matches("Times").count(), 1);
    assert!(!player.run("run --time", 0, "Parse: ").contains("Times"));
}

#[test]
fn a_last_day_has_no_mark_for_part_two() {
    let player = player("3 4", "part1 = 3");
    for chore in ["run", "run example.txt", "record"] {
        let output = expect(player.command(chore).env("NO_FLAGS", "1"), 0, "Part 1");
        assert!(!output.contains("part 2"), "{output}");
    }
}
