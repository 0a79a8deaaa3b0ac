use std::time::Duration;

use crate::player::{COOKIE, INPUT, Player, expect};
use crate::stand_in::StandIn;

const FETCH: &str = "fetch day07_2023";

#[test]
fn an_input_is_fetched_once_with_the_cookie_and_contact() {
    let player = Player::new();
    player.site.replies(200, " 1\n\n2\n");
    player.run(FETCH, 0, "Saved");
    player.site.replies(200, "other\n");
    player.run(FETCH, 0, "was kept");
    assert_eq!(player.read(INPUT), " 1\n\n2\n");
    let [request] = player.site.requests().try_into().unwrap();
    assert!(request.starts_with("GET /2023/day/7/input "));
    assert!(request.contains(&format!("cookie: session={COOKIE}\r\n")));
    assert!(request.contains(" (player@example.com)\r\n"));
}

#[test]
fn an_empty_input_counts_as_missing_but_a_damaged_one_is_kept() {
    let player = Player::new();
    player.site.replies(200, "1 2\n");
    player.site.has_page("<pre>3 4</pre>");
    for (chore, blank) in [(FETCH, ""), (FETCH, "\u{feff} \r\n"), ("start 2023 7", "")] {
        player.write(INPUT, blank);
        player.run(chore, 0, "Saved your input");
        assert_eq!(player.read(INPUT), "1 2\n");
    }
    player.write(INPUT, b"caf\xe9");
    player.run(FETCH, 1, "delete the file");
    assert_eq!(std::fs::read(player.path(INPUT)).unwrap(), b"caf\xe9");
}

#[test]
fn only_a_whole_input_is_saved() {
    let player = Player::new();
    let log_in = "Puzzle inputs differ by user.  Please log in to get your puzzle input.";
    let replies = [
        (400, log_in, "to renew it"),
        (500, COOKIE, "to renew it"),
        (302, "1\n", "to renew it"),
        (404, "1\n", "no such puzzle yet"),
        (503, "1\n", "status 503"),
        (200, log_in, "other than an input"),
        (200, "<!DOCTYPE html>", "other than an input"),
        (200, "", "other than an input"),
    ];
    for (status, body, phrase) in replies {
        player.site.replies(status, body);
        player.run(FETCH, 1, phrase);
    }
    const CHUNKED: &str = "Transfer-Encoding: chunked\r\n\r\n";
    let raw = [
        ("1.1 200 OK\r\nContent-Length: 99\r\n\r\n10\n20\n3".to_owned(), "no complete response"),
        (format!("1.1 200 OK\r\n{CHUNKED}9\r\n10\n"), "no complete response"),
        (format!("1.1 200 OK\r\n{CHUNKED}3\r\n10\n\r\n"), "no complete response"),
        (format!("1.0 200 OK\r\n{CHUNKED}10\n20\n3"), "no complete response"),
        ("1.1 200 OK\r\n\r\n10\n20\n3".to_owned(), "may be incomplete"),
        (
            "1.1 200 OK\r\nContent-Type: Text/HTML\r\nContent-Length: 2\r\n\r\n1\n".to_owned(),
            "other than an input",
        ),
    ];
    for (reply, phrase) in &raw {
        player.site.sends(&format!("HTTP/{reply}"));
        assert!(player.run(FETCH, 1, phrase).contains("a browser can save"));
    }
    assert_eq!(player.site.requests().len(), replies.len() + raw.len());
    assert!(!player.path("inputs").exists());

    player.site.sends(&format!("HTTP/1.1 200 OK\r\n{CHUNKED}6\r\n<x=1>\n\r\n0\r\n\r\n"));
    player.run(FETCH, 0, "Saved");
    assert_eq!(player.read(INPUT), "<x=1>\n");
}

#[test]
fn nothing_is_asked_too_early_or_without_settings() {
    let player = Player::new();
    player.run("fetch day01_9999", 1, "unlocks on 9999-12-01 at 05:00 UTC");
    player.run("fetch maze", 1, "not a day");
    player.write(".aoc-contact", "a\nX-Other: b");
    player.run(FETCH, 1, "one line");
    player.write(".aoc-contact", "\n");
    player.run(FETCH, 1, "no contact is set");
    player.write("home/.adventofcode.session", format!("{COOKIE}\n{COOKIE}"));
    player.run(FETCH, 1, "other than one session cookie");
    player.write("home/.adventofcode.session", "");
    player.run(FETCH, 1, "no session cookie is set");
    for port in ["", "127.0.0.1:1", "1@localhost"] {
        expect(player.command(FETCH).env("AOC_LOOPBACK_PORT", port), 1, "port number");
    }
    assert!(player.site.requests().is_empty());
}

#[test]
fn the_cookie_is_found_wherever_players_keep_it() {
    let utf16 = "\u{feff}session=aa\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let utf16: Vec<u8> = utf16.collect();
    for place in
        [".adventofcode.session", ".config/aocd/token", "ADVENT_OF_CODE_SESSION", "AOC_SESSION"]
    {
        let player = Player::new();
        let mut command = player.command(FETCH);
        if place.starts_with('.') {
            player.write("home/.adventofcode.session", "");
            player.write(&format!("home/{place}"), &utf16);
        } else {
            command.env(place, "aa\n");
        }
        player.site.replies(400, "");
        let shown = place.replace('/', std::path::MAIN_SEPARATOR_STR);
        expect(&mut command, 1, &format!("{shown}, in place of the old one"));
        assert!(player.site.requests()[0].contains("cookie: session=aa\r\n"));
    }
}

#[test]
fn only_the_first_word_of_aocds_file_is_the_cookie() {
    let player = Player::new();
    player.write("home/.adventofcode.session", "");
    player.write("home/.config/aocd/token", "aa <- github.player.1\n");
    player.site.replies(200, "1\n");
    player.run(FETCH, 0, "Saved");
    assert!(player.site.requests()[0].contains("cookie: session=aa\r\n"));
}

/// Windows asks the system for its config folder, which a test cannot move.
#[cfg(unix)]
#[test]
fn aoc_clis_file_is_found_in_the_systems_config_folder() {
    let player = Player::new();
    let folder = if cfg!(target_os = "macos") { "home/Library/Application Support" } else { "xdg" };
    player.write("home/.adventofcode.session", "");
    player.write(&format!("{folder}/adventofcode.session"), "aa");
    player.site.replies(200, "1\n");
    expect(player.command(FETCH).env("XDG_CONFIG_HOME", player.path("xdg")), 0, "Saved");
    assert!(player.site.requests()[0].contains("cookie: session=aa\r\n"));
}

#[test]
fn no_proxy_sees_a_plain_request() {
    let player = Player::new();
    let proxy = StandIn::start();
    player.site.replies(200, "1\n");
    let mut command = player.command(FETCH);
    command.env("ALL_PROXY", format!("http://127.0.0.1:{}", proxy.port));
    expect(&mut command, 0, "Saved");
    assert!(proxy.requests().is_empty());
}

#[test]
fn a_request_waits_for_the_one_before() {
    let player = Player::new();
    player.site.replies(200, "1\n");
    let sent = ["fetch 2023 7", "fetch 2023 8"].map(|words| {
        expect(player.command(words).env_remove("AOC_LOOPBACK_GAP_MS"), 0, "Saved");
        humantime::parse_rfc3339(&player.read(".aoc-last-request")).unwrap()
    });
    // A slow machine only lengthens the gap.
    assert!(sent[1] >= sent[0] + Duration::from_secs(5));
}

#[test]
fn aocds_folder_is_where_its_variables_say() {
    let player = Player::new();
    player.write("home/.adventofcode.session", "");
    player.site.replies(400, "");
    let mut command = player.command(FETCH);
    for (variable, cookie) in [("AOCD_DIR", "aa"), ("AOCD_CONFIG_DIR", "bb")] {
        player.write(&format!("{variable}/token"), format!("{cookie} <- owner"));
        expect(command.env(variable, player.path(variable)), 1, "in place of the old one");
        assert!(player.site.requests().pop().unwrap().contains(&format!("session={cookie}\r\n")));
    }
}

#[test]
fn the_user_agent_names_the_tools_repository_without_its_password() {
    let player = Player::new();
    player
        .write("Cargo.toml", "workspace.dependencies.puzzle-io.git = 'https://a:b@example.com/c'");
    player.site.replies(200, "1\n");
    player.run(FETCH, 0, "Saved");
    assert!(player.site.requests()[0].contains(" (https://example.com/c; player@example.com)\r\n"));
}
