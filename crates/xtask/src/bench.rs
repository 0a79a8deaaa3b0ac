//! `bench`: building and running each benchmark apart from the others.

use std::path::Path;

use itertools::Itertools;
use puzzle_io::recorded::source::read_text;
use puzzle_io::{Error, excerpt};
use serde::Deserialize;

use crate::cargo;

/// The manifest that lists the benchmarks.
pub(crate) const MANIFEST: &str = "benches/Cargo.toml";

#[derive(Deserialize)]
struct Manifest {
    #[serde(default)]
    bench: Vec<Bench>,
}

#[derive(Deserialize)]
struct Bench {
    name: String,
    /// The optional dependencies that it uses.
    #[serde(default, rename = "required-features")]
    features: Vec<String>,
}

/// Runs the benchmarks that `pattern` names, passing `flags` to `cargo bench`.
/// One that fails does not stop the rest.
pub(crate) fn bench(pattern: &str, flags: &[String]) -> Result<(), Error> {
    let all = toml_edit::de::from_str::<Manifest>(&read_manifest()?)
        .map_err(|fault| Error::new(format!("cannot read {MANIFEST}: {}", fault.message())))?
        .bench;
    let chosen = all.iter().filter(|bench| matches(pattern, &bench.name)).collect_vec();
    if chosen.is_empty() {
        let names = all.iter().map(|bench| &bench.name).join(", ");
        let fault = format!("there is no benchmark called {}", excerpt(pattern));
        return Err(Error::new(fault).help(format!("the benchmarks are {names}")));
    }

    let mut failed = Vec::new();
    for Bench { name, features } in chosen {
        let status = cargo::command()
            .args(["bench", "--package", "benches", "--bench", name])
            .args(["--no-default-features", "--features", &features.join(",")])
            .args(flags)
            .status()?;
        if !status.success() {
            failed.push(name.as_str());
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!("could not time {}", failed.join(", "))))
}

/// Whether `name` fits `pattern`, in which one `*` stands for any text.
fn matches(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name[start.len()..].ends_with(end),
        None => name == pattern,
    }
}

pub(crate) fn read_manifest() -> Result<String, Error> {
    read_text(Path::new(MANIFEST))?.ok_or_else(|| Error::new(format!("cannot find {MANIFEST}")))
}
