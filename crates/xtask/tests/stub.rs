//! Stands in for cargo, so that a test need not wait for a build, for the day that it builds, and
//! for watchexec.
//!
//! The day's answers are the two words of its input, where `\n` is a line end and `\s` a space, `-` is unsolved,
//! `!` panics and `wait` waits for a file called `go`. It prints what it should not around them, as a day that is being debugged does.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, thread};

use clap::Parser;
use puzzle_io::{Answers, Error, Flags, Input, ParseError, Puzzle};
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

/// The command line of a day that does not use the runner.
#[derive(Parser)]
struct Cli {
    input: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    flags: Flags,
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
    if env::args().nth(1).is_some_and(|word| ["test", "--restart"].contains(&&*word)) {
        println!("{:?}", env::args().skip(1).collect::<Vec<_>>());
        return ExitCode::SUCCESS;
    }
    let status = if Path::new("without-runner").exists() {
        puzzle_io::exit(without_runner(&Cli::parse()))
    } else {
        Puzzle::new("stub", parse)
            .part1(|words, options| Ok(answer(&words[0], options)?))
            .part2(|words, options| Ok(answer(&words[1], options)?))
            .run()
    };
    print!("{{}}.");
    status
}

/// Logs the arguments in `builds`, and names this program as what was built.
fn build() -> Result<(), Error> {
    let words: Vec<String> = env::args().skip(1).collect();
    writeln!(File::options().create(true).append(true).open("builds")?, "{}", words.join(" "))?;
    let program = fs::canonicalize(env::current_exe()?)?.display().to_string();
    println!(r#"{{"executable":{}}}"#, JsonValue::from(program).stringify()?);
    Ok(())
}

fn without_runner(Cli { input, options, flags }: &Cli) -> Result<(), Error> {
    let input = Input::load("stub", input.as_deref())?;
    let (_, (one, two)) = flags.solve(
        || input.parse(parse),
        |words| {
            Ok(flags.parts().select(|| answer(&words[0], options), || answer(&words[1], options)))
        },
    )?;
    flags.print(&Answers::from_results(one, two))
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
