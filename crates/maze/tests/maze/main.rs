//! The crate as its users meet it. Every server here is started by its test, on loopback.

mod answers;
mod cases;
mod checking;
mod command;
mod crawling;
mod drawings;
mod mock;
mod network;
mod open_files;
mod plain;
mod redirects;
mod retry_after;
mod serving;
#[cfg(target_os = "linux")]
mod tls;

use std::process::Output;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use maze::{Client, Error, Maze, Options, Server};
use proptest::test_runner::{Config, RngSeed};

const EXAMPLE: &str = "\
+--+--+--+--+--+
|p  q  k  e  f |
+--+--+--+--+  +
|v |k  q  n |z |
+  +  +  +  +  +
|p |r |f |t |v |
+  +  +  +  +  +
|i  d |t |a |y |
+  +--+  +--+  +
|k* x |b  r  m |
+--+--+--+--+--+
";
const LETTERS: &str = "pqkefzvymrbtfqkrdik";
const ANSWERS: &str = "Part 1: pqkefzvymrbtfqkrdik\nPart 2: 18\n";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2014), failure_persistence: None, ..Config::default() }
}

fn server() -> Server {
    open_files::take_turn();
    Server::start("127.0.0.1:0".parse().unwrap(), Duration::ZERO).unwrap()
}

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn crawl(url: &str, options: Options) -> Result<Maze, Error> {
    Client::connect(url.parse()?, options)?.crawl(drop)
}

fn answers(maze: &Maze) -> (String, usize) {
    let route = maze.route().unwrap();
    (route.letters().to_owned(), route.steps())
}

/// What came of running the binary.
#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    #[track_caller]
    fn prints(&self, out: &str) -> &Self {
        assert_eq!((self.status, &*self.out), (0, out), "{}", self.err);
        self
    }

    #[track_caller]
    fn fails(&self, status: i32) -> &Self {
        assert_eq!((self.status, &*self.out), (status, ""), "{}", self.err);
        self
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.err.contains(words), "no {words:?} in {}", self.err);
        self
    }
}

fn run(arguments: &[&str]) -> Run {
    run_with(arguments, "", &[])
}

fn run_with(arguments: &[&str], stdin: &str, environment: &[(&str, &str)]) -> Run {
    open_files::take_turn();
    let mut command = cargo_bin_cmd!("maze");
    command.args(arguments).write_stdin(stdin);
    command.envs(environment.iter().copied());
    command.output().unwrap().into()
}
