//! Benchmarks for day 20. They compare the fast solver with the brute-force solver, and show how
//! the time grows with the size of the track and with the maximum length of a cheat.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use day20::{Rules, Track, generate, plain};
use puzzle_io::ByPart;

fn parse(text: &str) -> Track {
    day20::parse(black_box(text)).expect("generated tracks are valid")
}

fn solve(track: &Track) -> ByPart<u64> {
    [Rules::PART1, Rules::PART2].map(|rules| black_box(track).count(rules))
}

fn real_size(criterion: &mut Criterion) {
    let texts: Vec<String> = (1..=16).map(|seed| generate::corridor(141, seed)).collect();
    let track = parse(&texts[0]);
    let mut group = criterion.benchmark_group("day20");
    group.bench_function("parse", |b| b.iter(|| parse(&texts[0])));
    group.bench_function("solve", |b| b.iter(|| solve(&track)));
    group.bench_function("whole, one input", |b| b.iter(|| solve(&parse(&texts[0]))));
    // Repeating one input lets the branch predictor learn it.
    let mut rotation = texts.iter().cycle();
    group.bench_function("whole, 16 in rotation", |b| {
        b.iter(|| rotation.next().map(|text| solve(&parse(text))))
    });
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("plain solver", |b| {
        b.iter(|| [Rules::PART1, Rules::PART2].map(|rules| plain::count_cheats(&track, rules)));
    });
}

fn growth(criterion: &mut Criterion, kind: &str, generator: fn(usize, u64) -> String) {
    let mut group = criterion.benchmark_group("day20 growth");
    group.sampling_mode(SamplingMode::Flat);
    for side in [141, 451, 1401] {
        let text = generator(side, 1);
        group.throughput(Throughput::Elements((side * side) as u64));
        group.bench_function(BenchmarkId::new(kind, side), |b| b.iter(|| solve(&parse(&text))));
    }
}

fn growth_with_cheat(criterion: &mut Criterion, kind: &str, generator: fn(usize, u64) -> String) {
    let mut group = criterion.benchmark_group("day20 cheat length");
    group.sampling_mode(SamplingMode::Flat);
    let text = generator(451, 1);
    for max_cheat in [20, 50, 200, 1000] {
        let rules = Rules { max_cheat, ..Rules::PART2 };
        group.bench_function(BenchmarkId::new(kind, max_cheat), |b| {
            b.iter(|| parse(&text).count(rules))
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
    growth(&mut criterion, "corridor", generate::corridor);
    growth(&mut criterion, "branching", generate::branching);
    growth_with_cheat(&mut criterion, "corridor", generate::corridor);
    growth_with_cheat(&mut criterion, "branching", generate::branching);
    criterion.final_summary();
}
