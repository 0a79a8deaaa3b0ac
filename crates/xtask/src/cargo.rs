//! Building a puzzle, and running its generator.

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;
use std::process::{self, Command, ExitStatus, Stdio};

use puzzle_io::Error;
use tinyjson::JsonValue;

use crate::arguments::{CargoFlags, required, take_puzzle};
use crate::workspace::find_crate;

/// The profile that `cargo run` uses.
pub(crate) const DEV: &str = "dev";
/// The fully optimised profile. In both, a day stops at an overflow.
pub(crate) const RELEASE: &str = "release";

/// Builds `puzzle`, and gives its binary's path.
pub(crate) fn build(puzzle: &str, profile: &str) -> Result<PathBuf, Error> {
    find_crate(puzzle)?;
    let output = building(puzzle, profile).stderr(Stdio::inherit()).output()?;
    let binary = |line: &str| {
        let message: HashMap<_, _> = line.parse::<JsonValue>().ok()?.try_into().ok()?;
        message.get("executable")?.get::<String>().map(PathBuf::from)
    };
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .find_map(binary)
        .filter(|_| output.status.success())
        .ok_or_else(|| Error::new(format!("{puzzle} does not build")))
}

/// The command that builds `puzzle`, and says in JSON what it built.
pub(crate) fn building(puzzle: &str, profile: &str) -> Command {
    let mut cargo = bare();
    cargo.args(["build", "--package", puzzle, "--bin", puzzle, "--profile", profile]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo
}

/// Runs the example `generate_<puzzle>`, and ends as it does. `words` are the puzzle and its flags.
pub(crate) fn generate(mut words: Vec<String>) -> Result<(), Error> {
    let puzzle = &required(take_puzzle(&mut words)?)?;
    let example = format!("generate_{puzzle}");
    let folder = find_crate(puzzle)?.join("examples").join(&example);
    let file = folder.with_extension("rs");
    if !file.exists() && !folder.exists() {
        return Err(Error::new(format!("{puzzle} has no generator")).help(format!(
            "to add one, write {}: a program that takes --size and --seed and prints an input",
            file.display()
        )));
    }
    let run = ["run", "--package", puzzle, "--example", &example];
    end_as(bare().args(run).arg("--").args(words).status()?)
}

/// Exits as another program did.
pub(crate) fn end_as(status: ExitStatus) -> Result<(), Error> {
    match status.code() {
        Some(code) => process::exit(code),
        None => Err(Error::new(format!("the program was stopped ({status})"))),
    }
}

/// Cargo's command `verb`, with the switches among `flags`, and any `profile`.
pub(crate) fn command(verb: &str, flags: &CargoFlags, profile: Option<&str>) -> Command {
    let mut cargo = bare();
    cargo.arg(verb).args(flags.quiet.then_some("--quiet")).args(flags.no_run.then_some("--no-run"));
    cargo.args(profile.map(|profile| format!("--profile={profile}")));
    cargo
}

/// The cargo that started this chore. No chore makes it quiet, or it would wait for its lock in silence.
pub(crate) fn bare() -> Command {
    let program = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let mut cargo = Command::new(program);
    // `cargo run` describes this crate in these, and build scripts that watch them would rerun.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}
