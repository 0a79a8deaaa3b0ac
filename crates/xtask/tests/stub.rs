//! Stands in for cargo, so that a test need not wait for a build, for the day that it builds, and
//! for watchexec.
//!
//! The day's answers are the two words of its input, where `\n` is a line end and `\s` a space, `-` is unsolved,
//! `!` panics, `wait` waits for a file called `go`, and `rebuild` replaces what `$BUILT` names.
//! It prints what it should not around them, as a day that is being debugged does.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, thread};

use clap::Parser;
use puzzle_io::{Error, ParseError, Puzzle};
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
}

#[derive(Clone, clap::ValueEnum)]
enum Mode {
    Fast,
    Slow,
}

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
        return ExitCode::SUCCESS;
    }
    if Path::new("launches").exists() {
        log("launches", &env::var("PUZZLE_IO_INPUT").unwrap_or_default()).unwrap();
    }
    let status = Puzzle::new("stub", parse)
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
    println!(r#"{{"executable":{}}}"#, JsonValue::from(program).stringify()?);
    Ok(())
}

fn log(file: &str, line: &str) -> Result<(), Error> {
    Ok(writeln!(File::options().create(true).append(true).open(file)?, "{line}")?)
}

fn parse(text: &str) -> Result<Vec<String>, ParseError> {
    Ok(text.split_whitespace().map(|word| word.replace(r"\n", "\n").replace(r"\s", " ")).collect())
}

fn answer(word: &str, options: &Options) -> Result<String, &'static str> {
    print!("{{\"part1\":0}}\n.");
    match word {
        "!" => panic!("it broke"),
        "wait" => {
            while !Path::new("go").exists() {
                thread::sleep(Duration::from_millis(10));
            }
            Ok("1".into())
        }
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
        "size" => Ok(options.size.iter().sum::<u32>().to_string()),
        _ => Ok(format!("{}{word}", if options.negate { "-" } else { "" })),
    }
}
