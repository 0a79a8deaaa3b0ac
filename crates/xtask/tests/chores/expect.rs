//! Stating an example's answer.

use crate::pages::started;
use crate::player::{EXAMPLE, EXAMPLE_ANSWERS, GUESSES, Player};

fn player() -> Player {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, "-45 a,b");
    player.write(EXAMPLE_ANSWERS, "");
    player
}

#[test]
fn any_answer_is_stored_for_the_first_part_with_no_star_and_nothing_is_built() {
    let player = player();
    player.run("expect 2023 2023 7", 0, "is to give `2023`.");
    player.run("expect 7", 0, "is to give `7`");
    player.run("expect 45", 0, "day07_2023 example.txt: part 1 is to give `45`");
    player.run("expect -45 2023 7 example.txt", 0, "`-45`, in place of `45`.");
    player.write(GUESSES, "guess = [{ part = 1, answer = '1', verdict = 'right' }]");
    player.run("expect a,b", 0, "part 2 is to give `a,b`.");
    player.run("expect --part 1 -45", 0, "part 1 is to give `-45`.");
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
    player.run("expect 11 --size 11", 0, "example.answers.toml keeps its answers for other flags");
    player.run("expect 12", 1, "several runs: `--size 7`, `--size 11`");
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
        ("expect 5 example", 1, "the nearest is example.txt"),
        ("expect 5 example.txt 2", 1, "one word too many"),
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
    player.run("submit", 1, "the page has `30`");
    player.run("expect 870", 0, "the page's value, `30`, no longer counts");
    player.run("run", 0, "✓ example.txt: part 1 is `870`");
    player.run("submit", 0, "7 is right");
}
