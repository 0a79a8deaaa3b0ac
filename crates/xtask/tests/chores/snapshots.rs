//! The whole output of `just run`. `SNAPSHOTS=overwrite cargo test -p xtask` updates the files.

use std::{env, fs};

use snapbox::{Data, assert_data_eq, file};

use crate::player::{EXAMPLE, INPUT, Player, expect};
use crate::terminal::{FIRST_ANSWER, page, screen, started, without_times};

#[track_caller]
fn assert_run(player: &Player, version: &str, snapshot: Data) {
    let mut command = player.command("run");
    command.env("GUIDE_DAY", version);
    let (code, text) = screen(command);
    assert_data_eq!(format!("{}[exit code {code}]\n", without_times(&text)), snapshot);
}

#[test]
fn a_right_part_one() {
    let player = started(false);
    // The first run saves the highlighted answer, and the second checks against what was saved.
    for _ in 0..2 {
        assert_run(&player, "part 1", file!["snapshots/right_part_1.txt"]);
    }
}

#[test]
fn both_parts_right() {
    assert_run(&with_first_star(), "solved", file!["snapshots/both_parts_right.txt"]);
}

#[test]
fn a_wrong_example() {
    assert_run(&started(false), "first try", file!["snapshots/wrong_example.txt"]);
}

#[test]
fn a_panic_in_the_standard_library() {
    let player = started(true);
    player.write(EXAMPLE, "4000000000 4000000000");
    player.write(INPUT, "3000000000 3000000000");
    assert_run(&player, "part 1", file!["snapshots/panic.txt"]);
}

#[test]
fn an_endless_loop() {
    assert_run(&started(false), "endless", file!["snapshots/endless_loop.txt"]);
}

#[test]
fn an_example_that_does_not_parse() {
    assert_run(&started(true), "part 1", file!["snapshots/does_not_parse.txt"]);
}

#[test]
fn the_readmes_picture_is_real_output() {
    let player = with_first_star();
    let mut command = player.command("run");
    command.env("GUIDE_DAY", "solved").env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
    let text = format!("$ just run\n{}", screen(command).1);
    let picture = anstyle_svg::Term::new().min_width_px(560).render_svg(&text);

    // The picture shows real times, so they are left out only when comparing.
    let path = "../../docs/pictures/just-run.svg";
    if env::var_os("SNAPSHOTS").is_some_and(|action| action == "overwrite") {
        fs::write(path, &picture).unwrap();
    }
    assert_data_eq!(without_times(&picture), without_times(&fs::read_to_string(path).unwrap()));
}

fn with_first_star() -> Player {
    let player = started(false);
    let mut submit = player.command("submit");
    player.site.judges("That's the right answer!");
    player.site.has_page(&page(false, Some(FIRST_ANSWER)));
    expect(submit.env("GUIDE_DAY", "part 1"), 0, &format!("{FIRST_ANSWER} is right"));
    player
}
