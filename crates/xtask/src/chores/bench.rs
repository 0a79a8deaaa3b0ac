//! `bench`: running the benchmarks, so that one that fails spares the others.

use std::path::Path;
use std::process::Command;
use std::slice;

use itertools::Itertools;
use puzzle_io::tools::source::read_text;
use puzzle_io::{Error, excerpt};
use toml_edit::{DocumentMut, Item, Table};

use crate::arguments::CargoFlags;
use crate::cargo;
use crate::workspace::{puzzle_or_year, puzzles};

/// The manifest that lists the benchmarks.
const MANIFEST: &str = "benches/Cargo.toml";
/// The benchmark that times any day by running its binary, so that a day needs none of its own.
const ANY_DAY: &str = "any_day";

struct Bench {
    name: String,
    /// The `[[bench]]` that times it.
    target: String,
    /// The optional dependencies that it uses.
    features: Vec<String>,
}

/// Runs the benchmarks that `pattern` names, or those of a year.
pub(crate) fn bench(pattern: &str, flags: &CargoFlags) -> Result<(), Error> {
    let days = puzzles()?.into_iter();
    let days = days.map(|name| Bench { name, target: ANY_DAY.into(), features: Vec::new() });
    let all = listed()?.into_iter().chain(days).unique_by(|bench| bench.name.clone()).collect_vec();
    let is_year = pattern.parse::<u32>().is_ok();
    let patterns = if is_year { puzzle_or_year(pattern)? } else { vec![pattern.to_owned()] };
    let is_chosen = |bench: &&Bench| patterns.iter().any(|pattern| matches(pattern, &bench.name));
    let chosen = all.iter().filter(is_chosen).collect_vec();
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
        if !run(bench, if builds_together { &chosen } else { slice::from_ref(&bench) }, flags)? {
            failed.push(bench.name.as_str());
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!("could not time {}", failed.join(", "))))
}

/// Whether `bench` builds and runs.
fn run(bench: &Bench, beside: &[&Bench], flags: &CargoFlags) -> Result<bool, Error> {
    let mut command = cargo_bench(&[bench], beside);
    if bench.target == ANY_DAY {
        let Ok(binary) = cargo::build(&bench.name, flags.profile().unwrap_or(cargo::RELEASE))
        else {
            return Ok(false);
        };
        command.env("BENCH_DAY", &bench.name).env("BENCH_BINARY", binary);
    }
    Ok(command.args(flags.words()).status()?.success())
}

/// The command that runs `benches`, with the features of all those that they are built `beside`.
fn cargo_bench(benches: &[&Bench], beside: &[&Bench]) -> Command {
    let features = beside.iter().flat_map(|bench| &bench.features).join(",");
    let mut cargo = cargo::command();
    cargo.args(["bench", "--package", "benches", "--no-default-features", "--features", &features]);
    cargo.args(benches.iter().flat_map(|bench| ["--bench", &bench.target]));
    cargo
}

/// The `[[bench]]` sections of the manifest that each time one thing.
fn listed() -> Result<Vec<Bench>, Error> {
    let manifest = read_text(Path::new(MANIFEST))?.unwrap_or_default().parse::<DocumentMut>();
    let manifest = manifest
        .map_err(|fault| Error::new(format!("cannot read {MANIFEST}: {}", fault.message())))?;
    let bench = |section: &Table| {
        let features = section.get("required-features").and_then(Item::as_array).into_iter();
        let name = section.get("name")?.as_str().filter(|&name| name != ANY_DAY)?;
        Some(Bench {
            name: name.to_owned(),
            target: name.to_owned(),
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
