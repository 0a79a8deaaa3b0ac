//! Benchmarks for day 12. They compare the fast solver with the brute-force solver on systems of
//! real size, and show how the time grows on larger systems.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use day12::{Caves, Count, Rule, generate, plain};
use puzzle_io::{ByPart, Parts, SILENT};

fn parse(text: &str) -> Caves<'_> {
    day12::parse(black_box(text)).expect("generated caves are valid")
}

fn solve(caves: &Caves) -> ByPart<Option<Count>> {
    day12::count(black_box(caves), Parts::Both, SILENT)
}

fn real_size(criterion: &mut Criterion) {
    let texts: Vec<String> = (5..21).map(|seed| generate::random(7, seed)).collect();
    let caves = parse(&texts[0]);
    let mut group = criterion.benchmark_group("day12");
    group.bench_function("parse", |b| b.iter(|| parse(&texts[0])));
    group.bench_function("solve", |b| b.iter(|| solve(&caves)));
    group.bench_function("whole, one input", |b| b.iter(|| solve(&parse(&texts[0]))));
    let mut rotation = texts.iter().cycle();
    group.bench_function("whole, 16 in rotation", |b| {
        b.iter(|| rotation.next().map(|text| solve(&parse(text))))
    });
    group.sampling_mode(SamplingMode::Flat).bench_function("plain solver", |b| {
        b.iter(|| [Rule::Once, Rule::OneTwice].map(|rule| plain::count_paths(&caves, rule)));
    });
}

/// A system of `small` small caves and three big caves. It keeps a random `percent` of all the
/// possible passages.
fn thinned(small: usize, percent: usize, seed: u64) -> String {
    let text = generate::dense(small, 3, seed);
    let lines: Vec<&str> = text.lines().collect();
    lines[lines.len() * (100 - percent) / 100..].join("\n")
}

fn growth(criterion: &mut Criterion) {
    // If every passage were present, all the small caves would have the same neighbours. The solver
    // counts such caves together, so the count would be trivial.
    let dense = [8, 12, 16].map(|small| (BenchmarkId::new("dense", small), thinned(small, 75, 1)));
    let grids = [(4, 4), (6, 6), (8, 8), (3, 40), (3, 400)].map(|(width, height)| {
        let id = BenchmarkId::new("grid", format!("{width}x{height}"));
        (id, generate::grid(width, height, 1))
    });
    let others = [
        (BenchmarkId::new("twins", 40), generate::dense(40, 3, 1)),
        (BenchmarkId::new("cliques", 58), generate::cliques(58, 6)),
        (BenchmarkId::new("random", 24), generate::random(24, 1)),
    ];
    let mut group = criterion.benchmark_group("day12 growth");
    group.sampling_mode(SamplingMode::Flat);
    for (id, text) in dense.into_iter().chain(grids).chain(others) {
        group.bench_function(id, |b| b.iter(|| solve(&parse(&text))));
    }
    // The solver has two methods for large systems. Somewhere in this range of densities, the sweep
    // over sets becomes quicker than counting cave by cave.
    for percent in [20, 30, 40, 60] {
        let texts = [1, 2, 3].map(|seed| thinned(16, percent, seed));
        group.bench_function(BenchmarkId::new("three random 16", format!("{percent}%")), |b| {
            b.iter(|| texts.each_ref().map(|text| solve(&parse(text))))
        });
    }
}

fn main() {
    // Settings made on a benchmark group would override the command line, so all the defaults are
    // set here instead.
    let mut criterion = Criterion::default()
        .without_plots()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    real_size(&mut criterion);
    growth(&mut criterion);
    criterion.final_summary();
}
