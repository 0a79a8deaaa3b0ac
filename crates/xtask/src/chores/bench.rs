//! `bench`: running the benchmarks. If one benchmark fails, the others still run.

use std::path::Path;
use std::process::Command;
use std::{env, slice};

use itertools::Itertools;
use puzzle_io::ledger::read_text;
use puzzle_io::{Error, excerpt};
use toml_edit::{DocumentMut, Item, Table};

use crate::outside::cargo::{self, CargoFlags};
use crate::workspace::layout::{puzzle_or_year, puzzles, suggest_name};
use crate::workspace::naming::take_puzzle;

/// The manifest that lists the benchmarks.
const MANIFEST: &str = "benches/Cargo.toml";
/// The benchmark that times any day by running its binary, so that a day needs no benchmark code.
const ANY_DAY: &str = "any_day";
/// The variable that names the folder of criterion's results.
const RESULTS: &str = "CRITERION_HOME";

#[derive(Clone)]
struct Bench {
    name: String,
    /// The name of the `[[bench]]` target that runs this benchmark.
    target: String,
    /// The features that the target requires.
    features: Vec<String>,
}

/// Runs the benchmarks that the first argument in `words` names, or else every benchmark. The other
/// arguments are flags for cargo.
pub(crate) fn bench(mut words: Vec<String>, flags: &CargoFlags) -> Result<(), Error> {
    let chosen = chosen(&take_puzzle(&mut words)?.unwrap_or("*".into()))?;
    // A day's binary times itself. So if only such days are chosen, criterion is built with the dev
    // profile, which builds fastest.
    let are_days = chosen.iter().all(|bench| bench.target == ANY_DAY);
    let profile = flags.profile().or(are_days.then_some(cargo::DEV));
    // Builds the command that runs `benches`. It enables the features of every benchmark in
    // `beside`.
    let cargo_bench = |benches: &[Bench], beside: &[Bench]| {
        let features = beside.iter().flat_map(|bench| &bench.features).unique().join(",");
        let targets = benches.iter().map(|bench| &bench.target).unique();
        let mut cargo = flags.command("bench", profile);
        cargo.args(["--package", "benches", "--no-default-features", "--features", &features]);
        cargo.args(targets.flat_map(|target| ["--bench", target])).args(&words);
        cargo
    };

    // Each set of features needs its own build of criterion. So all benchmarks share one set, as
    // long as they all compile.
    let no_run = (!flags.no_run).then_some("--no-run");
    let builds_together =
        chosen.len() > 1 && cargo_bench(&chosen, &chosen).args(no_run).status()?.success();
    let mut failed = Vec::new();
    for bench in &chosen {
        let alone = slice::from_ref(bench);
        if !run(bench, cargo_bench(alone, if builds_together { &chosen } else { alone }), flags)? {
            failed.push(bench.name.as_str());
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!("could not time {}", failed.join(", "))))
}

/// Runs `bench` with `command`. Returns whether it built and ran successfully.
fn run(bench: &Bench, mut command: Command, flags: &CargoFlags) -> Result<bool, Error> {
    if bench.target == ANY_DAY {
        let Ok(binary) = cargo::build(&bench.name, flags.profile().unwrap_or(cargo::RELEASE))
        else {
            return Ok(false);
        };
        command.env("BENCH_DAY", &bench.name).env("BENCH_BINARY", binary);
    }
    // Without this variable, criterion runs `cargo metadata`, which downloads the dependencies for
    // every platform.
    if let (None, Some(target)) = (env::var_os(RESULTS), env::current_exe()?.ancestors().nth(2)) {
        command.env(RESULTS, target.join("criterion"));
    }
    Ok(command.arg("--").args(&flags.flags).status()?.success())
}

/// The benchmarks that match `pattern`, which may also be a year. It is an error if there are none.
fn chosen(pattern: &str) -> Result<Vec<Bench>, Error> {
    let (any_day, mut all): (Vec<_>, Vec<_>) =
        listed()?.into_iter().partition(|it| it.name == ANY_DAY);
    for name in puzzles()? {
        if all.iter().all(|bench| bench.name != name) {
            all.extend(any_day.first().map(|any_day| Bench { name, ..any_day.clone() }));
        }
    }
    let names = all.iter().map(|bench| bench.name.clone()).collect_vec();
    let is_year = pattern.parse::<u32>().is_ok();
    let patterns = if is_year { puzzle_or_year(pattern)? } else { vec![pattern.to_owned()] };
    all.retain(|bench| patterns.iter().any(|pattern| matches(pattern, &bench.name)));
    if all.is_empty() {
        let error = Error::new(format!("there is no benchmark called {}", excerpt(pattern)));
        return Err(suggest_name(error, pattern, "benchmarks", &names));
    }
    Ok(all)
}

/// The `[[bench]]` sections of the manifest.
fn listed() -> Result<Vec<Bench>, Error> {
    let manifest = read_text(Path::new(MANIFEST))?.unwrap_or_default().parse::<DocumentMut>();
    let manifest = manifest
        .map_err(|fault| Error::new(format!("cannot read {MANIFEST}: {}", fault.message())))?;
    let bench = |section: &Table| {
        let features = section.get("required-features").and_then(Item::as_array).into_iter();
        let name = section.get("name")?.as_str()?;
        Some(Bench {
            name: name.to_owned(),
            target: name.to_owned(),
            features: features.flatten().filter_map(|it| Some(it.as_str()?.to_owned())).collect(),
        })
    };
    let sections = manifest.get("bench").and_then(Item::as_array_of_tables);
    Ok(sections.into_iter().flatten().filter_map(bench).collect())
}

/// Whether `name` matches `pattern`, in which one `*` stands for any text.
fn matches(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name[start.len()..].ends_with(end),
        None => name == pattern,
    }
}
