//! `table`: the player's days, stars and times, written into the README. It shows no answers.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use itertools::Itertools;
use puzzle_io::tools::files::Run;
use puzzle_io::tools::solver::{compare, time_parser};
use puzzle_io::tools::write;
use puzzle_io::{Error, Part, note};

use super::rows::time;
use crate::binary::Binary;
use crate::day::Day;
use crate::judge::{Purpose, judge};
use crate::stored::answers::RecordedAnswers;
use crate::stored::guesses::Guesses;
use crate::workspace::{INPUT, days, has_text, inputs_folder};
use crate::{cargo, say};

const README: &str = "README.md";
const START: &str = "<!-- just table: start -->";
const END: &str = "<!-- just table: end -->";
/// Each step is repeated for about this long.
const EACH_STEP: Duration = Duration::from_millis(500);

/// A step's median time, or the word that stands in its place.
type Cell = Result<Duration, &'static str>;

pub(crate) fn table(year: Option<u32>) -> Result<(), Error> {
    // A README that cannot take the table is better found before the timing than after it.
    with_table(&read_readme()?, &[])?;
    let mut lines = vec![
        "| Day | Stars | Parse | Part 1 | Part 2 |".to_owned(),
        "|---|---|--:|--:|--:|".into(),
    ];
    let mut all_stars = 0;
    let mut all_cells = Vec::new();
    for day in days(year)? {
        let input = inputs_folder(&day.to_string()).join(INPUT);
        let stars = Guesses::open(&input).inspect_err(Error::print).map_or(0, |it| it.stars());
        let cells = cells(day, &input);
        let shown = cells.iter().map(|cell| cell.map_or_else(str::to_owned, |it| time(Some(it))));
        let link = format!("[{} day {}](crates/{day})", day.year, day.day);
        lines.push(format!("| {link} | {} | {} |", "⭐".repeat(stars), shown.format(" | ")));
        all_stars += stars;
        all_cells.push(cells);
    }
    let sums = [0, 1, 2].map(|step| all_cells.iter().filter_map(|cells| cells[step].ok()).sum());
    let total = time(Some(sums.iter().sum()));
    let sums = sums.map(|sum| time(Some(sum))).join(" | ");
    lines.push(format!("| **Total: {total}** | {all_stars} | {sums} |"));

    write::replace(Path::new(README), with_table(&read_readme()?, &lines)?.as_bytes())?;
    if all_stars == 0 {
        note(
            "a star is an answer that the site accepted; `just fetch YEAR` brings those won elsewhere",
        );
    }
    lines.iter().try_for_each(say)?;
    say(format_args!("Wrote this table into {README}."))
}

/// The times of the parser and of each part. Why one failed goes to standard error.
fn cells(day: Day, input: &Path) -> [Cell; 3] {
    if !has_text(input) {
        return [Err("no input"), Err("-"), Err("-")];
    }
    let binary = Binary::new(&day.to_string(), cargo::RELEASE);
    let path = binary.path().inspect_err(Error::print).or(Err("failed"));
    let parse = path.and_then(|path| median(|flags| time_parser(path, input, flags).map(Some)));
    if parse.is_err() {
        return [parse, Err("-"), Err("-")];
    }
    let [one, two] = Part::BOTH.map(|part| median(|flags| time_part(&binary, input, flags, part)));
    [parse, one, two]
}

/// The time of `part`, unless it is unsolved. An answer that is known to be wrong is an error.
fn time_part(
    binary: &Binary,
    input: &Path,
    flags: &[String],
    part: Part,
) -> Result<Option<Duration>, Error> {
    let solved = binary.solve(input, flags, part.into())?;
    let recorded = RecordedAnswers::open(binary, input, &[])?;
    for old in recorded.get(part) {
        let mut run = Run { flags: Vec::new(), answers: [None, None] };
        run.answers[part] = Some(old.to_owned());
        compare(input, &run, part.into(), &solved)?;
    }
    let Some(answer) = &solved.answers[part] else { return Ok(None) };
    judge(part, answer, Purpose::Check, Some(&Guesses::open(input)?))?;
    Ok(solved.solve)
}

/// The median time of a step that `measure` times with some flags.
fn median(measure: impl Fn(&[String]) -> Result<Option<Duration>, Error>) -> Cell {
    let measure =
        |flags: &[String]| measure(flags).inspect_err(Error::print).or(Err("failed"))?.ok_or("-");
    // A part's round parses too, so it is the whole run that says how many there is time for.
    let started = Instant::now();
    let once = measure(&[])?;
    match EACH_STEP.as_nanos() / started.elapsed().as_nanos().max(1) {
        ..3 => Ok(once),
        rounds => measure(&["--repeat".into(), rounds.to_string()]),
    }
}

fn read_readme() -> Result<String, Error> {
    match fs::read_to_string(README) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text.map_err(|cause| Error::new(format!("cannot read {README}: {cause}"))),
    }
}

/// `readme` with `table` between its markers, which are added at its end if it has neither.
fn with_table(readme: &str, table: &[String]) -> Result<String, Error> {
    let end = if readme.contains("\r\n") { "\r\n" } else { "\n" };
    let table = format!("{end}{}{end}{end}", table.join(end));
    let lines = readme.split_inclusive('\n').collect_vec();
    let places = |marker: &str| lines.iter().positions(|line| line.trim() == marker).collect_vec();
    match (&places(START)[..], &places(END)[..]) {
        ([], []) => {
            let gap = if readme.is_empty() || readme.ends_with('\n') { "" } else { end };
            Ok(format!("{readme}{gap}{end}{START}{end}{table}{END}{end}"))
        }
        (&[first], &[last]) if first < last => {
            Ok(lines[..=first].concat() + &table + &lines[last..].concat())
        }
        _ => Err(Error::new(format!("the table's markers in {README} are not one pair"))
            .help(format!("keep one line {START} and, below it, one line {END}"))),
    }
}
