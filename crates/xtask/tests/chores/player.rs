//! A player's workspace and home folder, made afresh for each test.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::stand_in::StandIn;

pub(crate) const DAY: &str = "day07_2023";
pub(crate) const INPUT: &str = "inputs/day07_2023/input.txt";
pub(crate) const EXAMPLE: &str = "inputs/day07_2023/example.txt";
pub(crate) const EXAMPLE_ANSWERS: &str = "inputs/day07_2023/example.answers.toml";
pub(crate) const ANSWERS: &str = "inputs/day07_2023/input.answers.toml";
pub(crate) const COOKIE: &str = "53616c7465645f5f0123456789abcdef";

/// A puzzle whose answers are the two words of its input. `-` is unsolved, and `!` panics.
/// It prints what it should not before and after its answers, as one that is being debugged does.
const SOLVER: &str = r#"fn main() {
    let args: Vec<String> = std::env::args().collect();
    let text = std::fs::read_to_string(&args[1]).unwrap();
    let only = args.iter().position(|arg| arg == "--part").map(|at| args[at + 1].as_str());
    let sign = if args[2] == "--negate" { "-" } else { "" };
    let mut status = 0;
    let parts: Vec<String> = text.split_whitespace().zip(["1", "2"]).map(|(word, part)| match word {
        _ if only.is_some_and(|only| only != part) => "null".to_owned(),
        "!" => panic!("it broke"),
        "-" => { status = 1; "null".to_owned() }
        _ => format!("\"{sign}{word}\""),
    }).collect();
    print!("{{\"part1\":0}}\n.");
    println!("{{\"part1\":{},\"part2\":{}}}", parts[0], parts[1]);
    print!("{{}}.");
    eprintln!(".Parse: 1.00ms\nSolve: 2.00ms");
    std::process::exit(status);
}"#;

pub(crate) struct Player {
    top: TempDir,
    pub(crate) site: StandIn,
}

impl Player {
    pub(crate) fn new() -> Self {
        let player = Self { top: tempfile::tempdir().unwrap(), site: StandIn::start() };
        player.write("crates/xtask/README", "");
        player.write("home/.adventofcode.session", COOKIE);
        player.write(".aoc-contact", "player@example.com\n");
        player
    }

    /// A player who has a solver for [`DAY`], and an input for it.
    pub(crate) fn with_input(input: &str) -> Self {
        let player = Self::new();
        player.write("Cargo.toml", "[workspace]\nmembers = ['crates/day*']\nresolver = '3'");
        let manifest = format!("[package]\nname = '{DAY}'\nedition = '2024'");
        player.write("crates/day07_2023/Cargo.toml", manifest);
        player.write("crates/day07_2023/src/main.rs", SOLVER);
        player.write(INPUT, input);
        player
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.top.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The chore, to be run from a subfolder. It can reach only the stand-in.
    pub(crate) fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command
            .args(words.split(' '))
            .current_dir(self.path("crates"))
            .env("AOC_LOOPBACK_PORT", self.site.port.to_string())
            .env("HOME", self.path("home"))
            .env("USERPROFILE", self.path("home"))
            .env("CARGO_TARGET_DIR", self.path("target"))
            .env("NO_COLOR", "1")
            .env_remove("ADVENT_OF_CODE_SESSION")
            .env_remove("AOC_SESSION")
            .env_remove("AOC_CONTACT");
        command
    }

    /// Runs a chore as if the last request were long ago. See [`expect`].
    #[track_caller]
    pub(crate) fn run(&self, words: &str, status: i32, phrase: &str) -> String {
        self.write(".aoc-last-request", "2020-01-01T00:00:00Z");
        expect(&mut self.command(words), status, phrase)
    }
}

/// All that `command` prints, which must hold `phrase` and never the cookie.
#[track_caller]
pub(crate) fn expect(command: &mut Command, status: i32, phrase: &str) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{text}");
    assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    assert!(!text.contains(COOKIE) && !text.contains('\x1b'), "{text}");
    text
}
