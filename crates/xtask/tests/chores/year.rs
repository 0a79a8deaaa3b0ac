//! A year's days at once, and a player's own crate for a day that ships.

use crate::player::Player;

/// A player whose days each have this input, with its answers recorded.
fn player(days: &[(&str, &str)]) -> Player {
    let player = Player::new();
    for (name, input) in days {
        player.add_day(name);
        player.write(&format!("inputs/{name}/input.txt"), input);
        player.run(&format!("record {name}"), 0, "is saved in");
    }
    player.write("builds", "");
    player
}

#[test]
fn a_year_is_checked_without_building_another() {
    let player = player(&[("day03_2019", "1 2"), ("day03_2020", "3 4"), ("day10_2019", "5 6")]);
    let table = player.run("verify 2019", 0, "day10_2019");
    assert!(table.contains("day03_2019") && table.lines().count() == 3, "{table}");
    assert!(player.read("builds").contains("_2019") && !player.read("builds").contains("_2020"));
    player.run("table", 0, "Wrote");
    assert_eq!(player.read("builds").lines().count(), 2);
    for chore in ["verify", "test", "bench"] {
        player.run(&format!("{chore} 2018"), 1, "there is no day of 2018");
    }
    let tests = player.with_cargo().run("test 2019", 0, "day10_2019");
    assert!(tests.contains("day03_2019") && !tests.contains("_2020"), "{tests}");
}

#[test]
fn the_markdown_table_has_the_players_own_inputs_in_order_and_a_total() {
    let player = player(&[("day01_2020", "a|b <i>*_c_"), ("day10_2019", "-5 -")]);
    player.write("inputs/day01_2020/example.txt", "1 2");
    player.run("record 2020 1 example.txt", 0, "is saved in");
    let table = player.run("verify --markdown", 0, "| Day | Part 1 | Part 2 | Time |\n|---|");
    let rows =
        table.lines().skip(2).map(|row| row.trim_end_matches(" |").rsplit_once("| ").unwrap());
    let (cells, times): (Vec<_>, Vec<_>) = rows.unzip();
    let expected = [
        "| [2019 day 10](crates/day10_2019) | -5 | - ",
        r"| [2020 day 1](crates/day01_2020) | a\|b | \<i\>\*\_c_ ",
        "| **Total** | | ",
    ];
    assert_eq!(cells, expected);
    let nanoseconds = |time: &str| {
        let time = time.trim_matches('*');
        let (number, unit) = time.split_at(time.find(char::is_alphabetic).unwrap());
        let unit = ["ns", "µs", "ms", "s"].iter().position(|&name| name == unit).unwrap();
        number.parse::<f64>().unwrap() * 1000_f64.powi(unit as i32)
    };
    let sum = nanoseconds(times[0]) + nanoseconds(times[1]);
    assert!((sum / nanoseconds(times[2]) - 1.0).abs() < 0.02, "{table}");

    player.write("inputs/day01_2020/example.txt", "1 3");
    player.run("verify --markdown 2020", 1, "example.txt | 1 | 3 (wrong) |");
}

#[test]
fn a_players_own_crate_for_a_day_that_ships_is_meant_while_it_exists() {
    let player = player(&[("day20", "1 2")]);
    player.write("inputs/day20/example.txt", "5 6");
    player.run("start 2024 20", 0, "To write your own: just start day20_2024");
    player.run("run 2024 20", 0, "Part 1: 1\n");

    player.run("new day20_2024", 0, "Created day20_2024");
    player.site.replies(200, "3 4\n");
    player.run("fetch 2024 20", 0, "day20_2024");
    assert!(player.site.requests().pop().unwrap().starts_with("GET /2024/day/20/input "));
    player.run("record 2024 20", 0, "Part 1: 3\n");
    assert!(!player.run("verify 2024", 0, "day20_2024").contains("day20 "));
    player.run("run day20", 0, "Part 1: 1\n");

    std::fs::remove_dir_all(player.path("crates/day20_2024")).unwrap();
    player.run("run 2024 20", 0, "Part 1: 1\n");
}

#[test]
fn a_day_with_no_inputs_folder_stops_no_other() {
    let player = player(&[("day03_2019", "1 2"), ("day04_2019", "3 4")]);
    player.write("crates/day03_2019/tests/answers.rs", "");
    std::fs::remove_dir_all(player.path("inputs/day03_2019")).unwrap();
    assert!(player.run("verify 2019", 0, "").contains("day04_2019"));
}

#[test]
fn a_day_that_does_not_build_spares_the_rest() {
    let player = player(&[("day03_2019", "1 2"), ("day04_2019", "3 4")]).with_cargo();
    let spares_day_four = || {
        let output = player.run("verify 2019", 1, "day03_2019 does not build");
        // What cargo builds here is no puzzle, so being run is as far as it gets.
        assert!(output.contains("day04_2019  input.txt") && output.contains("did not finish"));
    };
    player.write("crates/day03_2019/src/main.rs", "fn");
    spares_day_four();
    player.write("crates/day03_2019/Cargo.toml", "[package]\nname = 'other'\nedition = '2024'");
    spares_day_four();
}
