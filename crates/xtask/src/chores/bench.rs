//! `bench`: building and running each benchmark apart from the others.

use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use puzzle_io::tools::source::read_text;
use puzzle_io::{Error, excerpt};
use toml_edit::{DocumentMut, Item, Table};

use crate::arguments::CargoFlags;
use crate::cargo;

/// The manifest that lists the benchmarks.
pub(crate) const MANIFEST: &str = "benches/Cargo.toml";

struct Bench {
    name: String,
    /// The optional dependencies that it uses.
    features: Vec<String>,
}

/// Runs the benchmarks that `pattern` names. One that fails does not stop the rest.
pub(crate) fn bench(pattern: &str, flags: &CargoFlags) -> Result<(), Error> {
    let all = listed()?;
    let chosen = all.iter().filter(|bench| matches(pattern, &bench.name)).collect_vec();
    if chosen.is_empty() {
        let names = all.iter().map(|bench| &bench.name).join(", ");
        let fault = format!("there is no benchmark called {}", excerpt(pattern));
        return Err(Error::new(fault).help(format!("the benchmarks are {names}")));
    }

    // Each set of features needs its own build of criterion, so one set serves all if it compiles.
    let builds_together = chosen.len() > 1
        && cargo_bench(&chosen, &chosen).arg("--no-run").args(flags.words()).status()?.success();
    let mut failed = Vec::new();
    for &bench in &chosen {
        let beside = if builds_together { &chosen[..] } else { &[bench] };
        if !cargo_bench(&[bench], beside).args(flags.words()).status()?.success() {
            failed.push(bench.name.as_str());
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!("could not time {}", failed.join(", "))))
}

/// The command that runs `benches`, with the features of all those that they are built `beside`.
fn cargo_bench(benches: &[&Bench], beside: &[&Bench]) -> Command {
    let features = beside.iter().flat_map(|bench| &bench.features).join(",");
    let mut cargo = cargo::command();
    cargo.args(["bench", "--package", "benches", "--no-default-features", "--features", &features]);
    cargo.args(benches.iter().flat_map(|bench| ["--bench", &bench.name]));
    cargo
}

/// The `[[bench]]` sections of the manifest.
fn listed() -> Result<Vec<Bench>, Error> {
    let manifest = read_manifest()?.parse::<DocumentMut>();
    let manifest = manifest
        .map_err(|fault| Error::new(format!("cannot read {MANIFEST}: {}", fault.message())))?;
    let bench = |section: &Table| {
        let features = section.get("required-features").and_then(Item::as_array).into_iter();
        Some(Bench {
            name: section.get("name")?.as_str()?.to_owned(),
            features: features.flatten().filter_map(|it| Some(it.as_str()?.to_owned())).collect(),
        })
    };
    let sections = manifest.get("bench").and_then(Item::as_array_of_tables);
    Ok(sections.into_iter().flatten().filter_map(bench).collect())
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
