//! Which day is meant when the player names none, or no year.

use crate::player::{Player, expect};

fn two_days() -> Player {
    let player = Player::with_input("7 70");
    player.add_day("day08_2023");
    player.write("inputs/day08_2023/input.txt", "8 80");
    player
}

#[test]
fn with_no_current_day_only_an_only_day_is_taken() {
    let player = two_days();
    for chore in ["run", "record", "submit", "expect 5", "start --example 1"] {
        player.run(chore, 1, "there is no current day, so name one");
    }
    player.run("run 2023 8", 0, "Part 1: 8\n");
    std::fs::remove_dir_all(player.path("crates/day08_2023")).unwrap();
    player.run("run", 0, "Part 1: 7\n");
}

#[test]
fn the_current_day_is_the_one_last_started_made_or_run() {
    let player = two_days();
    let assert_current = |day: &str| {
        let output = player.command("record --part 1").output().unwrap();
        let notes = String::from_utf8(output.stderr).unwrap();
        assert!(notes.starts_with(&format!("note: {day} is the current day")), "{notes}");
    };
    player.run("run --release 2023 7", 0, "Part 1: 7\n");
    assert!(player.read("builds").contains("--profile release"));
    // None of these says that the player has moved on.
    player.write("crates/day08_2023/src/main.rs", "fn main() {} // Formatted.");
    for chore in ["record 2023 8", "verify 2023 8", "run --watched 2023 8"] {
        player.run(chore, 0, "");
    }
    player.run("run 2023 9", 1, "no puzzle called");
    assert_current("day07_2023");

    player.run("new 2023 9", 0, "Created");
    assert_current("day09_2023");
    player.site.has_page("<pre>1 2</pre>");
    player.run("start 2023 8", 0, "");
    assert_current("day08_2023");
    player.site.judges("That's the right answer!");
    player.run("submit", 0, "posting `8` for part 1 of day08_2023");
}

#[test]
fn aoc_year_gives_a_bare_day_its_year() {
    let player = two_days();
    let run = |year: &str, words: &str, status: i32, phrase: &str| {
        expect(player.command(words).env("AOC_YEAR", year), status, phrase);
    };
    run("2023", "run 8", 0, "Part 1: 8\n");
    run("2016", "run 2023 7", 0, "Part 1: 7\n");
    run("2016", "new 25", 0, "Created day25_2016");
    run("", "run 8", 1, "no puzzle called day08_");
    for slip in ["23", "20233", "last"] {
        run(slip, "run 8", 1, &format!("AOC_YEAR is `{slip}`"));
    }
}
