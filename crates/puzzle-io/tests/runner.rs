//! The runner, as a player meets it. With `AS_DAY` set, this program is the day under test.

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::{env, fs};

use gridgraph::Grid;
use libtest_mimic::{Arguments, Trial};
use puzzle_io::picture::of_grid;
use puzzle_io::{Puzzle, integers};
use tempfile::TempDir;

/// Adds up numbers
#[derive(clap::Parser)]
struct Options {
    #[arg(long, default_value_t = 2)]
    index: usize,
    #[arg(long, conflicts_with = "json")]
    abort: bool,
}

#[derive(clap::Parser)]
struct SharedName {
    #[arg(long, default_value_t = 30)]
    time: u32,
}

#[derive(clap::Parser)]
struct SharedLong {
    #[arg(long = "repeat", default_value_t = 30)]
    rounds: u32,
}

#[derive(clap::Parser)]
struct SharedLetter {
    #[arg(short, long, default_value_t = 30)]
    height: u32,
}

/// Recurses `depth` times, with 128 bytes of locals for each: 2.5 MB over a real grid.
fn descend(depth: u32) -> u32 {
    let frame = black_box([1_u8; 128]);
    if depth == 0 { 0 } else { descend(depth - 1) + u32::from(black_box(&frame)[0]) }
}

fn day(kind: &str) -> ExitCode {
    match kind {
        "time" => return Puzzle::<_, SharedName>::new("a", integers::<u32>).run(),
        "repeat" => return Puzzle::<_, SharedLong>::new("a", integers::<u32>).run(),
        "-h" => return Puzzle::<_, SharedLetter>::new("a", integers::<u32>).run(),
        "deep" => {
            return Puzzle::new("a", integers::<u32>)
                .part1(|_, _: &Options| Ok(descend(141 * 141)))
                .run();
        }
        _ => {}
    }
    let puzzle = Puzzle::new("sums", integers::<u32>)
        .part1(|numbers, _: &Options| Ok(numbers.iter().sum::<u32>()));
    if kind == "last" {
        return puzzle.run();
    }
    puzzle
        .part2(|numbers, options| {
            if options.abort {
                std::process::exit(9);
            }
            Ok(numbers[options.index].checked_sub(1).ok_or("too small")?)
        })
        .picture(|numbers, _, _| {
            let grid = Grid::from_cells(numbers.len(), numbers.clone()).unwrap();
            Ok(of_grid("Sums", &grid, |&n| if n > 0 { '<' } else { '.' }))
        })
        .run()
}

/// A folder that holds `in.txt`.
struct Player(TempDir);

impl Player {
    fn new() -> Self {
        let player = Self(TempDir::new().unwrap());
        player.save("in.txt", b"0 4 8");
        player
    }

    fn save(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn run(&self, kind: &str, flags: &str) -> (i32, String, String) {
        self.output(Command::new(env::current_exe().unwrap()), kind, flags)
    }

    fn output(&self, mut command: Command, kind: &str, flags: &str) -> (i32, String, String) {
        command.arg("in.txt").args(flags.split_whitespace());
        let output = command.env("AS_DAY", kind).current_dir(&self.0).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        (output.status.code().unwrap(), out, err)
    }
}

fn part_one_is_printed_before_part_two_begins() {
    let (status, out, _) = Player::new().run("full", "--abort --repeat 3");
    assert_eq!((status, &*out), (9, "Part 1: 12\n"));
}

fn json_keeps_part_one_when_part_two_panics() {
    let (status, out, _) = Player::new().run("full", "--index 3 --json");
    assert_eq!((status, &*out), (101, "{\"part1\":\"12\",\"part2\":null}\n"));
}

fn time_has_a_line_for_each_part() {
    let (_, out, err) = Player::new().run("full", "--time --repeat 3");
    assert_eq!(out, "Part 1: 12\nPart 2: 7\n");
    let labels: Vec<_> = err.lines().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(labels, ["Parse", "Solve", "  part 1", "  part 2"]);
    assert_eq!(err.matches("median of 3").count(), 4);
}

fn an_error_in_drawing_does_not_hide_that_of_a_part() {
    let (status, _, err) = Player::new().run("full", "--index 0 --svg in.txt");
    assert!(status == 1 && err.contains("part 2: too small") && err.contains("will not overwrite"));
}

fn a_last_day_has_no_part_two_and_offers_no_picture() {
    let player = Player::new();
    assert_eq!(player.run("last", ""), (0, "Part 1: 12\n".into(), String::new()));
    assert_eq!(player.run("last", "--part 2").0, 1);
    assert_eq!(player.run("last", "--svg a.svg").0, 2);
    let help = player.run("last", "--help").1;
    assert!(help.starts_with("Adds up numbers") && !help.contains("--svg"), "{help}");
    assert!(player.run("full", "--help").1.contains("--svg"));
}

fn a_run_is_compared_with_the_recorded_answers() {
    let player = Player::new();
    let recorded = b"version = 1\n[[run]]\nflags = ['--index=2']\npart1 = 12\npart2 = '6'";
    player.save("in.answers.toml", recorded);
    let (status, _, err) = player.run("full", "");
    assert_eq!((status, &*err), (0, "note: part 2 gave `7`, but the expected answer is `6`\n"));
    assert_eq!(player.run("full", "--part 1").2, "");
    assert!(player.run("full", "--index 1").2.contains("other flags: [--index=2]"));
    player.save("in.answers.toml", b"version = ");
    let (status, _, err) = player.run("full", "");
    assert!(status == 0 && err.contains("not checked"), "{err}");
}

fn an_option_with_a_shared_name_is_an_error_that_names_it() {
    for name in ["time", "repeat", "-h"] {
        let (status, _, err) = Player::new().run(name, "");
        assert!(status == 1 && err.contains(&format!("an option `{name}`")), "{err}");
    }
}

fn a_part_may_recurse_once_for_each_cell_of_a_real_grid() {
    assert_eq!(Player::new().run("deep", ""), (0, "Part 1: 19881\n".into(), String::new()));
}

fn a_short_write_leaves_the_old_picture() {
    let player = Player::new();
    player.save("a.svg", b"<svg></svg>");
    let mut cramped = Command::new("sh");
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\""]);
    cramped.arg(env::current_exe().unwrap());
    let (status, _, err) = player.output(cramped, "full", "--svg a.svg");
    assert!(status == 1 && err.contains("cannot write a.svg"), "{err}");
    let saved = || fs::read_to_string(player.0.path().join("a.svg")).unwrap();
    assert_eq!(saved(), "<svg></svg>");
    assert_eq!(fs::read_dir(&player.0).unwrap().count(), 2);

    assert_eq!(player.run("full", "--svg a.svg").0, 0);
    assert!(saved().contains("Part 2: 7") && saved().contains("&lt;"));
}

macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(Trial::test(stringify!($test), || Ok($test()))),*]
    };
}

fn main() -> ExitCode {
    if let Ok(kind) = env::var("AS_DAY") {
        return day(&kind);
    }
    let mut trials = trials![
        part_one_is_printed_before_part_two_begins,
        json_keeps_part_one_when_part_two_panics,
        time_has_a_line_for_each_part,
        an_error_in_drawing_does_not_hide_that_of_a_part,
        a_last_day_has_no_part_two_and_offers_no_picture,
        a_run_is_compared_with_the_recorded_answers,
        an_option_with_a_shared_name_is_an_error_that_names_it,
        a_part_may_recurse_once_for_each_cell_of_a_real_grid,
    ];
    if cfg!(unix) {
        trials.extend(trials![a_short_write_leaves_the_old_picture]);
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
