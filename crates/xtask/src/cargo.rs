//! Having cargo build and run things.

use std::collections::HashMap;
use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{self, Command, ExitStatus};
use std::time::SystemTime;

use clap::Args;
use puzzle_io::Error;
use puzzle_io::terminal::write_stderr;
use tinyjson::JsonValue;

use crate::workspace::find_crate;

/// The profile that `cargo run` uses.
pub(crate) const DEV: &str = "dev";
/// The fully optimised profile. In both, a day stops at an overflow.
pub(crate) const RELEASE: &str = "release";
/// A variable that `cargo run` sets.
pub(crate) const STARTED_BY_CARGO: &str = "CARGO_MANIFEST_DIR";

/// Those of cargo's flags that a chore must know of, or that may well come before the puzzle.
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
    /// Have cargo say less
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

    /// Cargo's command `verb`, with these switches and any `profile`.
    pub(crate) fn command(&self, verb: &str, profile: Option<&str>) -> Command {
        let mut cargo = command(verb);
        cargo.args(self.quiet.then_some("--quiet")).args(self.no_run.then_some("--no-run"));
        cargo.args(profile.map(|profile| format!("--profile={profile}")));
        cargo
    }
}

/// Builds `puzzle`, and gives its binary's path.
pub(crate) fn build(puzzle: &str, profile: &str) -> Result<PathBuf, Error> {
    find_crate(puzzle)?;
    let (reader, writer) = io::pipe()?;
    let mut cargo = building(puzzle, profile).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    let mut binary = None;
    for line in BufReader::new(reader).lines() {
        let line = line?;
        match line.parse::<JsonValue>().ok().and_then(|json| HashMap::try_from(json).ok()) {
            Some(message) => {
                binary = message
                    .get("executable")
                    .and_then(JsonValue::get::<String>)
                    .cloned()
                    .or(binary);
            }
            // `--quiet` would drop this closing line, but also hide what cargo builds and waits for.
            None if line.contains("] target(s) in ") => {}
            None => write_stderr(line),
        }
    }
    match binary {
        Some(binary) if cargo.wait()?.success() => Ok(binary.into()),
        _ => Err(Error::new(format!("{puzzle} does not build"))),
    }
}

/// The command that builds `puzzle`, and says in JSON what it built.
pub(crate) fn building(puzzle: &str, profile: &str) -> Command {
    let mut cargo = command("build");
    cargo.args(["--package", puzzle, "--bin", puzzle, "--profile", profile]);
    cargo.args(["--message-format=json-render-diagnostics", "--color=always"]);
    cargo
}

/// The command `verb` of the cargo that started this chore.
pub(crate) fn command(verb: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.arg(verb);
    // `cargo run` describes this crate in these, and build scripts that watch them would rerun.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// Dates this program as of now, if cargo started it and so has just found it up to date. The
/// justfile goes by that date, which a new day's entry in `Cargo.lock` would otherwise outlast.
pub(crate) fn mark_as_fresh() -> io::Result<()> {
    if env::var_os(STARTED_BY_CARGO).is_some() {
        File::open(env::current_exe()?)?.set_modified(SystemTime::now())?;
    }
    Ok(())
}

/// Exits as another program did.
pub(crate) fn end_as(status: ExitStatus) -> Result<(), Error> {
    match status.code() {
        Some(code) => process::exit(code),
        None => Err(Error::new(format!("the program was stopped ({status})"))),
    }
}
