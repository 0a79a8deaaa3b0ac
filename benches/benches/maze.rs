//! The maze: reading and solving a drawing, and crawling with and without latency.

use std::hint::black_box;
use std::net::Ipv4Addr;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use maze::{Client, Maze, MazeId, Options, Route, Server, Verdict};

/// A maze on record from the original service, whose route has the usual 30 cells.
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
    // One round trip for each cell of the route, and one for `/check`.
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
    // A group's own settings would win over the command line's, so the defaults are all set here.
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
