//! A player's workspace and home folder, made afresh for each test.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::stand_in::StandIn;

pub(crate) const DAY: &str = "day07_2023";
pub(crate) const INPUT: &str = "inputs/day07_2023/input.txt";
pub(crate) const EXAMPLE: &str = "inputs/day07_2023/example.txt";
pub(crate) const EXAMPLE_ANSWERS: &str = "inputs/day07_2023/example.answers.toml";
pub(crate) const ANSWERS: &str = "inputs/day07_2023/input.answers.toml";
pub(crate) const GUESSES: &str = "inputs/day07_2023/input.guesses.toml";
pub(crate) const PAGE: &str = "inputs/day07_2023/input.page.html";
pub(crate) const COOKIE: &str = "53616c7465645f5f0123456789abcdef";

/// The program that stands in for cargo, and for every day.
pub(crate) const STUB: &str = env!("CARGO_BIN_EXE_stub");

pub(crate) struct Player {
    top: TempDir,
    pub(crate) site: StandIn,
    cargo: &'static str,
}

impl Player {
    pub(crate) fn new() -> Self {
        let player =
            Self { top: tempfile::tempdir().unwrap(), site: StandIn::start(), cargo: STUB };
        player.write("crates/xtask/README", "");
        player.write("home/.adventofcode.session", COOKIE);
        player.write(".aoc-contact", "player@example.com\n");
        player
    }

    /// A player who has a solver for [`DAY`], and an input for it.
    pub(crate) fn with_input(input: &str) -> Self {
        let player = Self::new();
        player.add_day(DAY);
        player.write(INPUT, input);
        player
    }

    /// The same player with the real cargo, for a chore that is about building.
    pub(crate) fn with_cargo(self) -> Self {
        self.write("Cargo.toml", "[workspace]\nmembers = ['crates/day*']\nresolver = '3'");
        Self { cargo: env!("CARGO"), ..self }
    }

    pub(crate) fn add_day(&self, name: &str) {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2024'");
        self.write(&format!("crates/{name}/Cargo.toml"), manifest);
        self.write(&format!("crates/{name}/src/main.rs"), "fn main() {}");
        fs::create_dir_all(self.path("inputs").join(name)).unwrap();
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

    /// What git prints.
    pub(crate) fn git(&self, words: &str) -> String {
        let mut git = Command::new("git");
        let output = git.args(words.split(' ')).current_dir(self.path("")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The chore, to be run from a subfolder. It can reach only the stand-in.
    pub(crate) fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        for (name, _) in env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            let settings = [
                "_PROXY",
                "_SESSION",
                "AOC_CONTACT",
                "AOC_TYPED_IN",
                "AOCD_DIR",
                "AOCD_CONFIG_DIR",
                "AOC_YEAR",
                "RUST_BACKTRACE",
                "SSL_CERT_DIR",
                "XDG_CONFIG_HOME",
            ];
            if settings.iter().any(|end| upper.ends_with(end)) {
                command.env_remove(name);
            }
        }
        command
            .args(words.split(' '))
            .current_dir(self.path("crates"))
            .env("AOC_LOOPBACK_PORT", self.site.port.to_string())
            .env("AOC_LOOPBACK_GAP_MS", "0")
            .env("HOME", self.path("home"))
            .env("USERPROFILE", self.path("home"))
            .env("CARGO_TARGET_DIR", self.path("target"))
            .env("CARGO", self.cargo)
            .env("NO_COLOR", "1");
        command
    }

    /// Runs a chore. See [`expect`].
    #[track_caller]
    pub(crate) fn run(&self, words: &str, status: i32, phrase: &str) -> String {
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
