//! Building a puzzle, and running its generator or its tests.

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;
use std::process::{self, Command, Stdio};

use puzzle_io::Error;
use tinyjson::JsonValue;

use crate::workspace::find_crate;

/// Builds `puzzle` as `cargo run` would, overflow checks and all, and gives its binary's path.
pub(crate) fn build(puzzle: &str) -> Result<PathBuf, Error> {
    find_crate(puzzle)?;
    let output = command()
        .args(["build", "--package", puzzle, "--bin", puzzle])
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
    end_with(command().args(run).arg("--").args(flags))
}

/// Runs the tests of `puzzle`, and ends as they do.
pub(crate) fn test(puzzle: &str, flags: &[String]) -> Result<(), Error> {
    find_crate(puzzle)?;
    end_with(command().args(["test", "--package", puzzle]).args(flags))
}

/// Runs `cargo`, and exits with its status.
fn end_with(cargo: &mut Command) -> Result<(), Error> {
    let status = cargo.status()?;
    match status.code() {
        Some(code) => process::exit(code),
        None => Err(Error::new(format!("cargo was stopped ({status})"))),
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
