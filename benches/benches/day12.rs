//! Day 12: real size beside the plain solver, and growth in larger systems.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion};
use day12::{Caves, Count, Rule, generate, plain};
use puzzle_io::{Parts, SILENT};

fn parse(text: &str) -> Caves<'_> {
    day12::parse(black_box(text)).expect("generated caves are valid")
}

fn solve(caves: &Caves) -> (Option<Count>, Option<Count>) {
    day12::count_paths(black_box(caves), Parts::Both, SILENT)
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
    group.sample_size(10).bench_function("plain solver", |b| {
        b.iter(|| [Rule::Once, Rule::OneTwice].map(|rule| plain::count_paths(&caves, rule)));
    });
}

fn growth(criterion: &mut Criterion) {
    // With every passage there, all the small caves would be twins, and the count trivial.
    let dense = [8, 12, 16].map(|small| {
        let text = generate::dense(small, 3, 1);
        let lines: Vec<&str> = text.lines().collect();
        (BenchmarkId::new("dense", small), lines[lines.len() / 4..].join("\n"))
    });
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
    group.sample_size(10);
    for (id, text) in dense.into_iter().chain(grids).chain(others) {
        group.bench_function(id, |b| b.iter(|| solve(&parse(&text))));
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    real_size(&mut criterion);
    growth(&mut criterion);
    criterion.final_summary();
}
