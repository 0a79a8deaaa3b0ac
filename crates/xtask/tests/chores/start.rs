use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::player::{EXAMPLE, INPUT, Player};

const START: &str = "start 2023 7";
const LIB: &str = "crates/day07_2023/src/lib.rs";
const PAGE: &str = "<html><p>Say <code>x</code>:</p>\n\
    <pre><code>  a -&gt; <em>b</em> &amp;lt; c>d\n\n&lt;em&gt;&#35;  </code></pre>\n\
    <pre><code>second\n</code></pre></html>";

#[test]
fn a_day_is_made_and_filled_once() {
    let player = Player::new();
    player.site.replies(200, "1 2\n");
    player.site.has_page(PAGE);
    player.run(START, 0, "It starts with:\n      a -> b &lt; c>d\n");
    assert_eq!(player.read(INPUT), "1 2\n");
    assert_eq!(player.read(EXAMPLE), "  a -> b &lt; c>d\n\n<em>#  \n");

    player.write(LIB, "solved");
    player.write(EXAMPLE, "mine");
    player.write("home/.adventofcode.session", "");
    assert_eq!(player.run("start day07_2023", 0, "no session cookie").lines().count(), 1);
    assert_eq!([player.read(LIB), player.read(EXAMPLE)], ["solved", "mine"]);
    let [input, page] = player.site.requests().try_into().unwrap();
    assert!(input.starts_with("GET /2023/day/7/input ") && page.starts_with("GET /2023/day/7 "));
}

#[test]
fn running_it_again_finishes_what_failed() {
    let player = Player::new();
    player.site.replies(503, "");
    player.run(START, 1, "status 503");
    assert!(player.path(LIB).exists() && !player.path(INPUT).exists());
    player.write(INPUT, "mine");
    player.run(START, 1, "run this again");
    for page in ["<html>", "<pre><code>cut short", "<pre><code>\n</code></pre>"] {
        player.site.has_page(page);
        player.run(START, 1, "no code block");
        assert_eq!(player.read(EXAMPLE), "");
    }
    player.write(EXAMPLE, "\u{feff}\r\n");
    player.site.has_page("<pre><code>1\n2\n</code></pre>");
    player.run(START, 0, "the likely example");
    assert_eq!([player.read(INPUT), player.read(EXAMPLE)], ["mine", "1\n2\n"]);
}

#[test]
fn a_locked_day_is_made_and_waited_for_without_holding_up_other_chores() {
    let player = Player::new();
    let mut start = player.command("start 9999 1");
    let mut start = start.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(start.stderr.take().unwrap()).lines();
    let said: Vec<_> = lines.map(Result::unwrap).take(2).collect();
    let is_lock_free = std::fs::File::create(player.path(".aoc-lock")).unwrap().try_lock().is_ok();
    let is_waiting = start.try_wait().unwrap().is_none();
    start.kill().unwrap();
    start.wait().unwrap();

    assert!(said[0].contains("unlocks on 9999-12-01 at 05:00 UTC") && said[1].ends_with(" to go"));
    assert!(is_waiting && is_lock_free && player.site.requests().is_empty());
    assert!(player.path("crates/day01_9999/src/lib.rs").exists());
    let is_built = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        std::fs::read_to_string(player.path("builds")).is_ok_and(|log| log.contains("day01_9999"))
    };
    assert!((0..3000).any(is_built));

    player.write(".aoc-contact", "");
    player.run("start 9999 1", 1, "no contact is set");
}
