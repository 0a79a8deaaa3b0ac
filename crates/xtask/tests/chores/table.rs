use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::player::{ANSWERS, GUESSES, INPUT, Player};

const START: &str = "<!-- just table: start -->";
const END: &str = "<!-- just table: end -->";

/// The rows of the README's table, with `TIME` for each time.
fn rows(player: &Player) -> Vec<String> {
    let is_time = |cell: &str| cell.starts_with(char::is_numeric) && cell.ends_with('s');
    let row = |line: &str| {
        let cells = line.trim_matches('|').split('|').map(str::trim);
        cells.map(|cell| if is_time(cell) { "TIME" } else { cell }).collect::<Vec<_>>().join("|")
    };
    player.read("README.md").lines().filter(|line| line.starts_with('|')).skip(2).map(row).collect()
}

#[test]
fn each_day_has_its_stars_and_times_or_the_reason_for_none() {
    let player = Player::with_input("secret -");
    player.write(
        GUESSES,
        "version = 1\nguess = [{ part = 1, answer = 'secret', verdict = 'right' }]",
    );
    player.add_day("day01_2022");
    player.add_day("day02_2023");
    player.write("inputs/day02_2023/input.txt", "! 2");
    player.run("table", 1, "it broke");
    let all = rows(&player);
    let expected = [
        "[2022 day 1](crates/day01_2022)||no input|-|-",
        "[2023 day 2](crates/day02_2023)||TIME|failed|TIME",
        "[2023 day 7](crates/day07_2023)|⭐|TIME|TIME|-",
    ];
    assert_eq!(all[..3], expected);
    assert!(all[3].starts_with("**Total: ") && all[3].ends_with("|1|TIME|TIME|TIME"), "{all:?}");
    assert!(!player.read("README.md").contains("secret"));
    assert!(player.read("builds").lines().all(|build| build.contains("--profile release")));

    // Neither another year nor a day whose input is missing is timed, and both keep their rows.
    let before = player.read("README.md").replace("no input", "2.00s");
    player.write("README.md", &before);
    std::fs::remove_file(player.path("inputs/day02_2023/input.txt")).unwrap();
    player.run("table 2023", 0, "| **Total: 2.00s** | 1 | 2.00s |");
    let kept =
        before.lines().filter(|row| row.contains("day01_2022") || row.contains("day02_2023"));
    assert_eq!(kept.filter(|row| player.read("README.md").contains(row)).count(), 2);

    player.write(INPUT, "other -");
    player.run("table 2023", 1, "the site has said that secret is right");
    assert!(rows(&player)[2].ends_with("|TIME|failed|-"));
}

#[test]
fn nothing_outside_the_markers_changes() {
    let player = Player::new();
    player.add_day("day01_2022");
    player.write("README.md", "\u{feff}# Mine\r\nno line end");
    player.run("table", 0, "Wrote");
    let once = player.read("README.md") + "after\n";
    assert!(once.starts_with(&format!("\u{feff}# Mine\r\nno line end\r\n\r\n{START}\r\n")));
    player.write("README.md", once.replace("Total: ", "Total: stale "));
    player.run("table", 0, "Wrote");
    assert_eq!(player.read("README.md"), once);

    for broken in [format!("{START}\nmine"), format!("{END}\nmine\n{START}"), once.repeat(2)] {
        player.write("README.md", &broken);
        player.run("table", 1, "exactly one pair");
        assert_eq!(player.read("README.md"), broken);
    }
}

#[test]
fn a_row_is_found_by_its_link_however_it_is_spaced() {
    let player = Player::with_input("1 2");
    let rows = [
        "| [2019 day 8](crates/day08_2019)     | ⭐⭐  |  1.00s |      - |  2.00s |",
        "|[2019 day 9](crates/day09_2019/src/lib.rs)|⭐|1.00s|-|-|",
        r"  [Mine](./crates/day10\_2019 'title') | ⭐ | 1.00s | - | -",
    ];
    ["day08_2019", "day09_2019", "day10_2019", "day11_2019"]
        .iter()
        .for_each(|it| player.add_day(it));
    let below = "| [Not the table](crates/day11_2019) | ⭐ |";
    player.write("README.md", format!("{START}\n{}\n{END}\n{below}\n", rows.join("\n")));
    player.run("table 2023", 0, "| **Total: 5.00s** | 4 | 3.00s |");
    let readme = player.read("README.md");
    assert!(readme.contains(&rows.join("\n")) && readme.matches(below).count() == 1, "{readme}");
}

#[test]
fn a_row_is_not_taken_for_that_of_a_day_with_a_shorter_name() {
    let player = Player::with_input("1 2");
    ["day20_2019", "day20"].iter().for_each(|it| player.add_day(it));
    let rows = [
        "| [2019 day 20](crates/day20_2019) | ⭐⭐ | - | - | - |",
        "| [2024 day 20](crates/day20) | ⭐ | - | - | - |",
    ];
    player.write("README.md", format!("{START}\n{}\n{END}\n", rows.join("\n")));
    player.run("table 2023", 0, "** | 3 |");
    let readme = player.read("README.md");
    assert_eq!(rows.map(|row| readme.matches(row).count()), [1, 1], "{readme}");
}

#[test]
fn a_last_day_has_its_second_star_once_every_other_is_won() {
    let player = Player::new();
    let row = |day: u32| format!("| [](crates/day{day:02}_2025) | ⭐⭐ | - | - | - |\n");
    (1..=12).for_each(|day| player.add_day(&format!("day{day:02}_2025")));
    player.write("inputs/day12_2025/input.txt", "5 -");
    let star = "guess = [{ part = 1, answer = '5', verdict = 'right' }]";
    player.write("inputs/day12_2025/input.guesses.toml", star);
    let all: String = (1..12).map(row).collect();
    for (earlier, last, total) in [(&all, "⭐⭐", 24), (&all.replacen('⭐', "", 1), "⭐", 22)] {
        player.write("README.md", format!("{START}\n{earlier}{END}\n"));
        for _ in 0..2 {
            let output = player.run("table", 0, &format!("(crates/day12_2025) | {last} |"));
            assert!(output.contains(&format!("** | {total} |")), "{output}");
        }
    }
}

#[test]
fn a_star_is_never_taken_away() {
    let player = Player::with_input("1 2");
    let row = "| [2023 day 7](crates/day07_2023), fun | ⭐⭐ | 9.00s | - | - |";
    player.write("README.md", format!("{START}\n{row}\n{END}\n"));
    player.run("table", 0, "Wrote");
    assert_eq!(rows(&player)[0], "[2023 day 7](crates/day07_2023), fun|⭐⭐|TIME|TIME|TIME");
    player.write(ANSWERS, "part1 =");
    player.run("table", 1, "day07_2023 failed");
    assert_eq!(rows(&player)[0], "[2023 day 7](crates/day07_2023), fun|⭐⭐|failed|-|-");
}

#[test]
fn only_a_row_that_links_to_a_deleted_crate_is_removed() {
    let player = Player::with_input("1 2");
    let before = [
        "| 2023 day 5, in Python | ⭐⭐ | | 1.00s | |",
        "| [Old](https://example.com/crates/day06_2023) | ⭐ | - | - | - |",
    ];
    let deleted = "| [2023 day 8](crates/day08_2023) | ⭐⭐ | - | - | - |";
    let after = "| [2023 Day 9](python/9.py) | ⭐ | - | - | - |";
    let old = [before[0], before[1], deleted, after, "", "Timed on my laptop."].join("\n");
    player.write("README.md", format!("{START}\n{old}\n{END}\n"));
    for _ in 0..2 {
        player.run("table", 0, "** | 4 |");
        let readme = player.read("README.md");
        let lines: Vec<_> = readme.lines().skip(4).collect();
        assert_eq!([lines[0], lines[1], lines[3]], [before[0], before[1], after], "{readme}");
        assert!(lines[2].contains("day07_2023") && lines[4].contains("Total"), "{readme}");
        assert_eq!(lines[5..], ["", "Timed on my laptop.", "", END]);
    }
}

#[test]
fn a_row_that_is_written_during_the_timing_is_kept() {
    let player = Player::with_input("wait 2");
    player.add_day("day01_2022");
    player.write("inputs/day01_2022/input.txt", "1 2");
    let mut slow = player.command("table 2023");
    // The mock of cargo then prints a line, which shows that the command is under way.
    slow.env("CARGO_TERM_PROGRESS_WHEN", "always").stdout(Stdio::null()).stderr(Stdio::piped());
    let mut slow = slow.spawn().unwrap();
    let mut notes = BufReader::new(slow.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().contains("Building"));
    player.run("table 2022", 0, "Wrote");
    player.write("go", "");
    assert!(slow.wait().unwrap().success());
    let rows = rows(&player);
    assert!(rows[0].contains("day01_2022") && rows[1].contains("day07_2023"), "{rows:?}");
}
