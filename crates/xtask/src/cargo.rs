//! Building a puzzle, and running its generator.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Output, Stdio};

use itertools::Itertools;
use puzzle_io::Error;
use serde_json::Value;

use crate::inputs_folder;

/// The folder of the crate `puzzle`, or an error that lists the puzzles.
pub(crate) fn find_crate(puzzle: &str) -> Result<PathBuf, Error> {
    let is_puzzle = |name: &String| {
        let has = |file: &str| Path::new("crates").join(name).join(file).is_file();
        has("tests/answers.rs") || has("Cargo.toml") && inputs_folder(name).is_dir()
    };
    let puzzles: Vec<String> = subfolders("crates")?
        .into_iter()
        .filter(is_puzzle)
        .collect();
    if puzzles.iter().any(|name| name == puzzle) {
        return Ok(Path::new("crates").join(puzzle));
    }
    Err(Error::new(format!("there is no puzzle called {puzzle}"))
        .help(format!("the puzzles are {}", puzzles.join(", ")))
        .help("`just new YEAR DAY` makes another"))
}

/// The names of the folders in `folder`, in order.
pub(crate) fn subfolders(folder: &str) -> Result<Vec<String>, Error> {
    let entries: Vec<fs::DirEntry> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .map_err(|cause| Error::new(format!("cannot read {folder}: {cause}")))?;
    Ok((entries.iter().filter(|entry| entry.path().is_dir()))
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .sorted()
        .collect())
}

/// Builds `puzzle` as `cargo run` would, overflow checks and all, and gives its binary's path.
pub(crate) fn build(puzzle: &str) -> Result<PathBuf, Error> {
    find_crate(puzzle)?;
    let output: Output = command()
        .args(["build", "--package", puzzle, "--bin", puzzle])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
    let binary = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    (String::from_utf8_lossy(&output.stdout).lines())
        .find_map(binary)
        .filter(|_| output.status.success())
        .ok_or_else(|| Error::new(format!("{puzzle} does not build")))
}

/// Runs the example `generate_<puzzle>`, and ends as it does.
pub(crate) fn generate(puzzle: &str, flags: &[String]) -> Result<(), Error> {
    let example: String = format!("generate_{puzzle}");
    let folder: PathBuf = find_crate(puzzle)?.join("examples").join(&example);
    let file: PathBuf = folder.with_extension("rs");
    if !file.exists() && !folder.exists() {
        return Err(
            Error::new(format!("{puzzle} has no generator")).help(format!(
                "to add one, write {}: a program that takes --size and --seed and prints an input",
                file.display()
            )),
        );
    }
    let status: ExitStatus = command()
        .args([
            "run",
            "--quiet",
            "--package",
            puzzle,
            "--example",
            &example,
            "--",
        ])
        .args(flags)
        .status()?;
    match status.code() {
        Some(code) => process::exit(code),
        None => Err(Error::new(format!("the generator failed ({status})"))),
    }
}

/// The cargo that started this chore.
pub(crate) fn command() -> Command {
    let program: OsString = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let mut cargo: Command = Command::new(program);
    // `cargo run` describes this crate in these, and build scripts that watch them would rerun.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}
