//! Building a puzzle, and running its generator or its tests.

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;
use std::process::{self, Command, ExitStatus, Stdio};

use puzzle_io::Error;
use tinyjson::JsonValue;

use crate::workspace::{find_crate, puzzle_or_year};

/// The profile that `cargo run` uses.
pub(crate) const DEV: &str = "dev";
/// The fully optimised profile. In both, a day stops at an overflow.
pub(crate) const RELEASE: &str = "release";

/// Builds `puzzle`, and gives its binary's path.
pub(crate) fn build(puzzle: &str, profile: &str) -> Result<PathBuf, Error> {
    find_crate(puzzle)?;
    let output = command()
        .args(["build", "--package", puzzle, "--bin", puzzle, "--profile", profile])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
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

/// Runs the example `generate_<puzzle>`, and ends as it does.
pub(crate) fn generate(puzzle: &str, flags: &[String]) -> Result<(), Error> {
    let example = format!("generate_{puzzle}");
    let folder = find_crate(puzzle)?.join("examples").join(&example);
    let file = folder.with_extension("rs");
    if !file.exists() && !folder.exists() {
        return Err(Error::new(format!("{puzzle} has no generator")).help(format!(
            "to add one, write {}: a program that takes --size and --seed and prints an input",
            file.display()
        )));
    }
    let run = ["run", "--quiet", "--package", puzzle, "--example", &example];
    end_as(command().args(run).arg("--").args(flags).status()?)
}

/// Runs the tests of a puzzle or a year, and ends as they do.
pub(crate) fn test(chosen: &str, flags: &[String]) -> Result<(), Error> {
    let puzzles = puzzle_or_year(chosen)?;
    let packages = puzzles.iter().flat_map(|puzzle| ["--package", puzzle]);
    end_as(command().arg("test").args(packages).args(flags).status()?)
}

/// Exits as another program did.
pub(crate) fn end_as(status: ExitStatus) -> Result<(), Error> {
    match status.code() {
        Some(code) => process::exit(code),
        None => Err(Error::new(format!("the program was stopped ({status})"))),
    }
}

/// The cargo that started this chore.
pub(crate) fn command() -> Command {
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
