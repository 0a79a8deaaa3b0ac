//! Running cargo to build and run crates.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{self, Command, ExitStatus, Stdio};
use std::{env, thread};

use clap::Args;
use puzzle_io::Error;
use puzzle_io::terminal::write_stderr;
use tinyjson::JsonValue;

use crate::workspace::layout::{self, find_crate};

/// The profile that `cargo run` uses.
pub(crate) const DEV: &str = "dev";
/// The fully optimised profile. In both profiles, a player's day panics on overflow.
pub(crate) const RELEASE: &str = "release";

/// The cargo flags that a subcommand needs to know about, or that are likely to be typed before the
/// puzzle.
#[derive(Args)]
pub(crate) struct CargoFlags {
    /// Build with this profile
    #[arg(long, value_name = "NAME", conflicts_with = "release")]
    profile: Option<String>,
    /// Build with the release profile
    #[arg(long, short)]
    release: bool,
    /// Build, but run nothing
    #[arg(long)]
    pub(crate) no_run: bool,
    /// Print less output from cargo
    #[arg(long, short)]
    quiet: bool,
    /// Flags for the program that cargo runs
    #[arg(last = true)]
    pub(crate) flags: Vec<String>,
}

impl CargoFlags {
    pub(crate) fn profile(&self) -> Option<&str> {
        self.profile.as_deref().or(self.release.then_some(RELEASE))
    }

    /// Builds the command `cargo <verb>`, with `--quiet` and `--no-run` if they were given, and
    /// with `profile` if there is one.
    pub(crate) fn command(&self, verb: &str, profile: Option<&str>) -> Command {
        let mut cargo = command(verb);
        cargo.args(self.quiet.then_some("--quiet")).args(self.no_run.then_some("--no-run"));
        cargo.args(profile.map(|profile| format!("--profile={profile}")));
        cargo
    }
}

/// The binaries that were built, by puzzle name.
#[derive(Default)]
pub(crate) struct Binaries(HashMap<String, PathBuf>);

impl Binaries {
    /// The binary of `puzzle`, or an error that says why there is no binary.
    pub(crate) fn get(&self, puzzle: &str) -> Result<PathBuf, Error> {
        if let Some(binary) = self.0.get(puzzle) {
            return Ok(binary.clone());
        }
        find_crate(puzzle)?;
        Err(Error::new(format!("{puzzle} does not build")))
    }
}

/// Builds `puzzle`, and returns the path of its binary.
pub(crate) fn build(puzzle: &str, profile: &str) -> Result<PathBuf, Error> {
    build_all(&[puzzle], profile)?.get(puzzle)
}

/// Builds `puzzles` in parallel. If one puzzle fails to build, the others are still built.
pub(crate) fn build_all(puzzles: &[&str], profile: &str) -> Result<Binaries, Error> {
    let crates = layout::puzzles()?;
    let is_a_crate = |puzzle: &&str| crates.iter().any(|name| name == puzzle);
    let puzzles: Vec<&str> = puzzles.iter().copied().filter(is_a_crate).collect();
    if puzzles.is_empty() {
        return Ok(Binaries::default());
    }
    let mut messages = messages_of(building(&puzzles, profile))?;
    // If any package or binary is missing, cargo builds nothing. Then build each puzzle separately.
    if messages.is_empty() && puzzles.len() > 1 {
        for puzzle in puzzles {
            messages.extend(messages_of(building(&[puzzle], profile))?);
        }
    }
    let binary = |message: &Message| {
        let name = message.get("target")?.get::<Message>()?.get("name")?.get::<String>()?;
        Some((name.clone(), message.get("executable")?.get::<String>()?.into()))
    };
    Ok(Binaries(messages.iter().filter_map(binary).collect()))
}

/// A JSON object that cargo prints.
type Message = HashMap<String, JsonValue>;

/// Runs `cargo`, and returns the JSON messages on its standard output. Its standard error is shown.
fn messages_of(mut cargo: Command) -> Result<Vec<Message>, Error> {
    let (reader, writer) = io::pipe()?;
    let child = cargo.stdout(Stdio::piped()).stderr(writer).spawn()?;
    // The command holds the pipe's writing end, and the reader waits until that end is closed.
    drop(cargo);
    let output = thread::scope(|scope| {
        scope.spawn(|| show_all_but_the_last_line(reader));
        child.wait_with_output()
    })?;
    let mut messages = Vec::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        match line.parse() {
            Ok(JsonValue::Object(message)) => messages.push(message),
            // A procedural macro may print too.
            _ => write_stderr(line),
        }
    }
    Ok(messages)
}

/// Prints cargo's standard error, except for its "Finished" line. `--quiet` is not used, because it
/// would also hide what cargo is building or waiting for.
fn show_all_but_the_last_line(stderr: impl Read) {
    for line in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if !line.contains("] target(s) in ") {
            write_stderr(line);
        }
    }
}

/// The command that builds `puzzles`, and says in JSON what it built.
pub(crate) fn building(puzzles: &[&str], profile: &str) -> Command {
    let mut cargo = command("build");
    cargo.args(puzzles.iter().flat_map(|puzzle| ["--package", puzzle, "--bin", puzzle]));
    cargo.args(["--profile", profile, "--keep-going"]);
    cargo.args(["--message-format=json-render-diagnostics", "--color=always"]);
    cargo
}

/// Builds the command `cargo <verb>`, using the same cargo that started this program.
pub(crate) fn command(verb: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.arg(verb);
    // `cargo run` sets these variables to describe xtask. If they were passed on, build scripts
    // that watch them would run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// Exits with the exit code of another program. Returns an error if that program has no exit code.
pub(crate) fn end_as(status: ExitStatus) -> Result<(), Error> {
    match status.code() {
        Some(code) => process::exit(code),
        None => Err(Error::new(format!("the program was stopped ({status})"))),
    }
}
