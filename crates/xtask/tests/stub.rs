//! Stands in for cargo, so that a test need not wait for a build, for the day that it builds, and
//! for watchexec.
//!
//! The day's answers are the first two words of its input, where `\n` is a line end and `\s` a space.
//! Some words, such as `-` for unsolved and `!` for a panic, make a part end otherwise: see [`answer`].
//! It prints what it should not around them, as a day that is being debugged does.

mod days;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use std::{env, fs, thread};

use clap::Parser;
use puzzle_io::{Error, ParseError, Part, Parts, Puzzle};
use tinyjson::JsonValue;

#[derive(Parser)]
struct Options {
    #[arg(long, short)]
    negate: bool,
    /// The answer `size` stands for these numbers.
    #[arg(long, short, default_value = "71")]
    size: Vec<u32>,
    /// The answer `rate` stands for this.
    #[arg(long, default_value_t = 0.5, allow_hyphen_values = true)]
    rate: f64,
    #[arg(long, value_delimiter = ',', requires = "negate")]
    at: Vec<i32>,
    #[arg(long, default_value = "fast", ignore_case = true)]
    mode: Mode,
    /// The answer `words` stands for what this file holds.
    #[arg(long)]
    words: Option<String>,
    /// Prints the first word in place of the answers.
    #[arg(long)]
    list: bool,
}

#[derive(Parser)]
struct NoFlags {}

#[derive(Clone, clap::ValueEnum)]
enum Mode {
    Fast,
    Slow,
}

/// The calls of the parser, and of each part whose word is `count` or `slow`.
static CALLS: AtomicU32 = AtomicU32::new(0);
/// What the word `memo` first gave.
static MEMO: OnceLock<u32> = OnceLock::new();

fn main() -> ExitCode {
    if env::args().nth(1).is_some_and(|word| word == "build") {
        return puzzle_io::exit(build());
    }
    // While `init` waits for this, the player may save a file.
    if env::args().nth(1).is_some_and(|word| word == "tree") {
        return puzzle_io::exit(
            env::var_os("SAVED_MEANWHILE").map_or(Ok(()), |path| Ok(fs::write(path, "mine")?)),
        );
    }
    if env::args().nth(1).is_some_and(|word| ["test", "doc", "--restart"].contains(&&*word)) {
        println!("{:?}", env::args().skip(1).collect::<Vec<_>>());
        if env::var_os("WATCHING").is_some() && env::args().any(|word| word == "--stdin-quit") {
            io::read_to_string(io::stdin()).unwrap();
            println!("watchexec quits");
        }
        return ExitCode::SUCCESS;
    }
    if Path::new("launches").exists() {
        log("launches", &env::args().skip(1).collect::<Vec<_>>().join(" ")).unwrap();
    }
    if let Ok(version) = env::var("GUIDE_DAY") {
        return days::run(&version);
    }
    if env::var_os("NO_FLAGS").is_some() {
        return Puzzle::new("stub", parse).part1(|words, _: &NoFlags| Ok(words[0].clone())).run();
    }
    if env::var_os("TOGETHER").is_some() {
        let solve = |words: &Vec<String>, options: &Options, parts: Parts| {
            Part::BOTH
                .map(|part| parts.has(part).then(|| answer(&words[part as usize - 1], options)))
        };
        return Puzzle::new("stub", parse).both_parts(solve).run();
    }
    let status = Puzzle::new("stub", parse)
        .listing(
            |options: &Options| options.list,
            |words, _, _, out| match &*words[0] {
                "error" => Err("the list is too long".into()),
                word => Ok(writeln!(out, "{word}")?),
            },
        )
        .part1(|words, options| Ok(answer(&words[0], options)?))
        .part2(|words, options| Ok(answer(&words[1], options)?))
        .run();
    print!("{{}}.");
    status
}

/// Logs the arguments in `builds`, and names `$BUILT`, or else this program, as what was built.
fn build() -> Result<(), Error> {
    let words: Vec<String> = env::args().skip(1).collect();
    log("builds", &words.join(" "))?;
    let program = env::var_os("BUILT").map_or_else(env::current_exe, |path| Ok(path.into()))?;
    let program = fs::canonicalize(program)?.display().to_string();
    eprintln!("    Finished `dev` profile [optimized] target(s) in 0.01s");
    // With CARGO_TERM_PROGRESS_WHEN=always, cargo leaves a line unfinished.
    if env::var_os("CARGO_TERM_PROGRESS_WHEN").is_some() {
        eprint!("    Building [=>  ] 1/2\r");
    }
    let program = JsonValue::from(program).stringify()?;
    for pair in words.windows(2).filter(|pair| pair[0] == "--bin") {
        println!(r#"{{"target":{{"name":"{}"}},"executable":{program}}}"#, pair[1]);
    }
    Ok(())
}

fn log(file: &str, line: &str) -> Result<(), Error> {
    Ok(writeln!(File::options().create(true).append(true).open(file)?, "{line}")?)
}

fn parse(text: &str) -> Result<Vec<String>, ParseError> {
    let earlier_calls = CALLS.fetch_add(1, Ordering::Relaxed);
    match text.split_whitespace().nth(2) {
        Some("once") => assert_eq!(earlier_calls, 0, "the logger is already set"),
        Some("diagram") => return Err(ParseError::new("this is no input")),
        Some("!") => panic!("the parser broke"),
        Some("wait") => wait(),
        _ => {}
    }
    Ok(text.split_whitespace().map(|word| word.replace(r"\n", "\n").replace(r"\s", " ")).collect())
}

/// Waits for a file called `go`.
fn wait() {
    while !Path::new("go").exists() {
        thread::sleep(Duration::from_millis(10));
    }
}

fn answer(word: &str, options: &Options) -> Result<String, &'static str> {
    print!("{{\"part1\":0}}\n.");
    match word {
        "!" => panic!("it broke"),
        "wait" => {
            wait();
            Ok("1".into())
        }
        "slow" => {
            thread::sleep(Duration::from_secs(4));
            CALLS.fetch_add(1, Ordering::Relaxed);
            Ok("99".into())
        }
        "abort" => std::process::abort(),
        "exit" => std::process::exit(0),
        "count" => Ok((10 * CALLS.fetch_add(1, Ordering::Relaxed)).to_string()),
        "memo" => Ok(MEMO.get_or_init(|| options.size[0]).to_string()),
        "words" => fs::read_to_string(options.words.as_ref().ok_or("no list")?).or(Err("no file")),
        "rebuild" => {
            let built = env::var("BUILT").unwrap();
            fs::remove_file(&built).and_then(|()| fs::write(&built, "unchecked")).unwrap();
            Ok("5".into())
        }
        "flood" => {
            (0..200_000).for_each(|line| println!("line {line}"));
            std::process::exit(3)
        }
        "rate" => Ok(options.rate.to_string()),
        "-" => Err("unsolved"),
        "error" => Err("no route"),
        "child" => {
            // Another day's binary, as a cross-check. It inherits this process's environment.
            let child =
                Command::new(env::current_exe().unwrap()).arg("other.txt").output().unwrap();
            assert!(String::from_utf8(child.stdout).unwrap().contains("Part 1: 5"));
            Ok("1111".into())
        }
        "size" => Ok(options.size.iter().sum::<u32>().to_string()),
        _ => Ok(format!("{}{word}", if options.negate { "-" } else { "" })),
    }
}
