//! That a new day builds, and passes the lints, is checked by `.ci/recipes`.

use crate::player::{EXAMPLE, EXAMPLE_ANSWERS, INPUT, Player};

const LIB: &str = "crates/day07_2023/src/lib.rs";

#[test]
fn a_new_day_keeps_what_was_there_and_is_made_only_once() {
    let player = Player::new();
    player.write(INPUT, "mine");
    player.write(EXAMPLE, "pasted");
    player.run("new 2023 07", 0, "Created day07_2023");
    assert_eq!([player.read(INPUT), player.read(EXAMPLE)], ["mine", "pasted"]);
    assert!(player.read(LIB).contains("/2023/day/7"));
    assert!(!player.path("benches").exists());

    player.write(LIB, "solved");
    player.run("new day07_2023", 1, "already exists");
    assert_eq!(player.read(LIB), "solved");
}

#[test]
fn a_day_that_ships_or_is_not_in_the_calendar_is_refused() {
    let player = Player::new();
    player.write("crates/day20/Cargo.toml", "");
    assert!(player.run("new 2024 20", 1, "day20 already exists").contains("just new day20_2024"));
    player.run("new 2025 13", 1, "days 1 to 12");
    player.run("new 7 2023", 1, "give the year in full");
    player.run("new 2023", 1, "give the year and the day");
    player.run("new 7 23", 1, "give the year in full");
}

#[test]
fn a_failure_leaves_nothing_half_made() {
    let player = Player::new();
    player.write("inputs/day07_2023", "a file");
    player.run("new 2023 7", 1, "cannot write");
    assert_eq!(player.read("inputs/day07_2023"), "a file");
    assert!(!player.path("crates/day07_2023").exists());
}

#[test]
fn the_last_day_of_a_year_has_no_part_two() {
    let player = Player::new();
    for (year, has_part_two) in [(2024, true), (2025, false)] {
        player.run(&format!("new {year} 12"), 0, "Created");
        for file in
            [format!("crates/day12_{year}/src/lib.rs"), format!("crates/day12_{year}/src/main.rs")]
        {
            let text = player.read(&file);
            assert!(text.contains("part1") && !text.contains("__"), "{text}");
            assert_eq!(text.contains("part2"), has_part_two, "{text}");
        }
    }
}

#[test]
fn of_a_days_inputs_git_sees_only_the_examples() {
    let player = Player::new();
    player.write(".gitignore", include_str!("../../../../.gitignore"));
    player.run("new 2023 7", 0, "Created");
    for name in ["07.txt", "my-input.txt", "real.answers.toml", "generated.txt", "old/a.txt"] {
        player.write(&format!("inputs/day07_2023/{name}"), "private");
    }
    player.write(".env", "private");
    player.git("init");
    let seen = player.git("ls-files --others --exclude-standard .env .aoc-day inputs/day07_2023");
    assert_eq!(seen, format!("{EXAMPLE_ANSWERS}\n{EXAMPLE}\n"));
}

#[test]
fn the_players_gitignore_is_left_alone() {
    let player = Player::new();
    player.write(".gitignore", "/inputs/**/*.txt\n");
    player.run("new 2023 7", 0, "Created");
    assert_eq!(player.read(".gitignore"), "/inputs/**/*.txt\n");
}

#[test]
fn without_the_solvers_that_ship_their_days_are_ordinary() {
    let player = Player::new();
    player.run("new 2024 20", 0, "Created day20_2024");
    player.run("new day12", 1, "not a day");
}
