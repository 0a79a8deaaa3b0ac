//! Benchmarks for the maze. They time parsing and solving a drawing (the maze's text format), and
//! crawling a local server with and without latency.

use std::hint::black_box;
use std::net::Ipv4Addr;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use maze::{Client, Maze, MazeId, Options, Route, Server, Verdict};

/// The id of a maze that was recorded from the original service. Its route has 30 cells, which is a
/// typical length.
const TYPICAL: &str = "5944855664468013875.9";

fn drawing(criterion: &mut Criterion) {
    let id = MazeId::new(1, 24).expect("24 is a usual size");
    let text = Maze::from(id).draw(None).expect("a built maze can be drawn");
    let parse = || maze::parse(black_box(&text)).expect("a drawing reads back");
    let maze = parse();
    let mut group = criterion.benchmark_group("maze");
    group.bench_function("parse", |b| b.iter(parse));
    group.bench_function("solve", |b| b.iter(|| black_box(&maze).route()));
}

fn connect(server: &Server, lookahead: bool) -> Client {
    let mut options = Options::default();
    options.lookahead = lookahead;
    Client::connect(server.address().with_id(TYPICAL), options).expect("no request is needed")
}

fn crawl(client: &Client) -> Route {
    let route = client.crawl(drop).and_then(|maze| maze.route()).expect("it has an end");
    assert_eq!(client.check(route.letters()), Ok(Verdict::Accepted));
    route
}

fn crawls(criterion: &mut Criterion, latency: Duration) {
    let server =
        Server::start((Ipv4Addr::LOCALHOST, 0).into(), latency).expect("loopback has a free port");
    let mut group = criterion.benchmark_group(format!("maze crawl, {} ms", latency.as_millis()));
    group.sampling_mode(SamplingMode::Flat);
    // The lower bound for a crawl: one request for each cell of the route, and one for `/check`.
    group.bench_function("floor", |b| {
        let trips = crawl(&connect(&server, true)).steps() + 2;
        b.iter(|| {
            let client = connect(&server, false);
            for _ in 0..trips {
                assert_eq!(client.check(""), Ok(Verdict::Rejected));
            }
        });
    });
    for (name, lookahead) in [("default", false), ("lookahead", true)] {
        group.bench_function(name, |b| b.iter(|| crawl(&connect(&server, lookahead))));
    }
}

fn main() {
    // Settings made on a benchmark group would override the command line, so all the defaults are
    // set here instead.
    let mut criterion = Criterion::default()
        .without_plots()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    drawing(&mut criterion);
    crawls(&mut criterion, Duration::ZERO);
    crawls(&mut criterion, Duration::from_millis(20));
    criterion.final_summary();
}
