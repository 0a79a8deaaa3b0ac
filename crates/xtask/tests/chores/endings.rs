//! However each part ends, every recipe gives what the day's own command line gives.

use std::panic::catch_unwind;
use std::process::Command;
use std::thread;

use itertools::{Itertools, iproduct};
use puzzle_io::ledger::Ledger;
use puzzle_io::recorded::assert_answers;
use puzzle_io::{ByPart, Part};

use crate::player::{ANSWERS, DAY, EXAMPLE, INPUT, Player, STUB};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ends {
    Answers,
    KeepsAStatic,
    Unwritten,
    Declines,
    Panics,
    Aborts,
    Exits,
    /// On an example that has no answer. Where nothing may stop it, it outlasts that limit instead.
    Never,
}

use Ends::*;

impl Ends {
    fn word(self, part: Part) -> &'static str {
        match self {
            Answers => ["41", "42"][part],
            KeepsAStatic => "count",
            Unwritten => "-",
            Declines => "error",
            Panics => "!",
            Aborts => "abort",
            Exits => "exit",
            Never => "slow",
        }
    }

    fn dies(self) -> bool {
        [Panics, Aborts, Exits].contains(&self)
    }

    fn fails(self) -> bool {
        self.dies() || self == Declines
    }
}

#[derive(Debug)]
struct Row {
    ends: ByPart<Ends>,
    input: String,
    /// What the day's own command line gives: with `--part 2`, if it dies before that part.
    answers: ByPart<Option<String>>,
}

impl Row {
    fn new(ends: ByPart<Ends>) -> Self {
        // The last word makes the parser panic if it is called twice.
        let input = format!("{} once", Part::BOTH.map(|part| ends[part].word(part)).join(" "));
        let player = Player::with_input(&input);
        let printed = |flags: &[&str]| {
            let output = Command::new(STUB).arg(player.path(INPUT)).args(flags).output().unwrap();
            answers_in(&String::from_utf8(output.stdout).unwrap())
        };
        let mut answers = printed(&[]);
        if ends[Part::One].dies() {
            answers = printed(&["--part", "2"]);
        }
        let has_answer = ends.map(|it| !it.fails() && it != Unwritten);
        assert_eq!(answers.each_ref().map(Option::is_some), has_answer, "{ends:?}");
        Self { ends, input, answers }
    }

    fn passes(&self) -> bool {
        self.answers.iter().all(Option::is_some)
    }

    /// A player who has recorded each answer, and 7 for a part that has none.
    fn recorded(&self) -> Player {
        let player = Player::with_input(&self.input);
        let [one, two] = self.answers.each_ref().map(|it| it.as_deref().unwrap_or("7"));
        player.write(ANSWERS, format!("part1 = {one}\npart2 = {two}"));
        player
    }

    /// Each part that has no answer is blamed in `text`, for what became of it, and no other is.
    fn assert_blames(&self, text: &str, returns_errors: &[Ends]) {
        for part in Part::BOTH {
            let says = |words: &str| text.contains(&format!("input.txt: part {part} {words}"));
            let blamed =
                [says("did not finish") || says("panicked"), says("gave") || says("failed")];
            let ends = self.ends[part];
            assert_eq!(blamed, [ends.dies(), returns_errors.contains(&ends)], "{self:?}\n{text}");
        }
    }
}

fn answers_in(output: &str) -> ByPart<Option<String>> {
    Part::BOTH
        .map(|part| Some(output.split_once(&format!("Part {part}: "))?.1.lines().next()?.into()))
}

/// Whether `chore` succeeds, and all that it prints.
fn outcome(player: &Player, chore: &str) -> (bool, String) {
    let output = player.command(chore).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn run_on_the_input(row: &Row) {
    let is_fine = !row.ends.iter().any(|it| it.fails());
    let (passes, text) = outcome(&row.recorded(), "run");
    assert_eq!((passes, &answers_in(&text)), (is_fine, &row.answers), "{row:?}\n{text}");
    row.assert_blames(&text, &[Declines]);
    for part in Part::BOTH {
        let count = text.matches(&format!("Part {part} is not written yet.")).count();
        assert_eq!(count, usize::from(row.ends[part] == Unwritten), "{row:?}\n{text}");
    }
    if !row.ends.contains(&Never) {
        assert_eq!(outcome(&Player::with_input(&row.input), "run").0, is_fine, "{row:?}");
    }
}

fn run_on_an_example(row: &Row) {
    let player = Player::with_input("1 2");
    player.write(EXAMPLE, row.input.replace("slow", "wait"));
    let text = player.run("run", 0, "");
    for part in Part::BOTH {
        let line = match (row.ends[part], &row.answers[part]) {
            (Never, _) => " was stopped after 3 seconds".into(),
            (Unwritten, _) => continue,
            (Declines, _) => " failed: no route".into(),
            (Panics, _) => " panicked".into(),
            (_, Some(answer)) => format!(" gave `{answer}`"),
            (_, None) => " did not finish".into(),
        };
        assert!(text.contains(&format!("? example.txt: part {part}{line}")), "{row:?}\n{text}");
    }
}

fn verify(row: &Row) {
    let (passes, text) = outcome(&row.recorded(), "verify");
    let cells = row.answers.iter().map(|it| it.as_deref().unwrap_or("(no answer)")).join(" ");
    assert!(text.split_whitespace().join(" ").contains(&format!("input.txt {cells} ")), "{text}");
    assert_eq!(passes, row.passes(), "{row:?}\n{text}");
    row.assert_blames(&text, &[Unwritten, Declines]);
}

fn cargo_test(row: &Row) {
    let player = row.recorded();
    let folder = player.path("inputs").join(DAY);
    let failure = catch_unwind(|| assert_answers(STUB, folder)).err();
    assert_eq!(failure.is_none(), row.passes(), "{row:?}");
    let text = failure.map(|it| *it.downcast::<String>().unwrap()).unwrap_or_default();
    row.assert_blames(&text, &[Unwritten, Declines]);
}

fn record(row: &Row) {
    let player = Player::with_input(&row.input);
    let (passes, text) = outcome(&player, "record");
    let recorded = Ledger::open(&player.path(INPUT)).unwrap().runs.pop().map(|run| run.answers);
    let is_storable = !row.ends.iter().any(|it| it.dies()) && row.answers != [None, None];
    assert_eq!(recorded, is_storable.then(|| row.answers.clone()), "{row:?}\n{text}");
    assert_eq!(passes, is_storable, "{row:?}\n{text}");
}

fn submit(row: &Row) {
    let player = Player::with_input(&row.input);
    player.site.judges("That's the right answer!");
    for part in Part::BOTH {
        let (passes, text) = outcome(&player, &format!("submit {part}"));
        let form = format!("\nlevel={part}&answer=");
        let posts = player.site.posts();
        let posted = posts.iter().find_map(|post| Some(post.split_once(&form)?.1.to_owned()));
        let due = row.answers[part].clone().filter(|_| !row.ends[Part::One].fails());
        assert_eq!((passes, &posted), (posted.is_some(), &due), "{row:?}\n{text}");
    }
}

#[test]
fn every_recipe_agrees_with_the_days_own_command_line() {
    let quick = [Answers, KeepsAStatic, Declines, Panics, Aborts, Exits];
    let pairs = iproduct!(quick, quick).map(|(one, two)| [one, two]);
    let unwritten =
        [[Answers, Unwritten], [Unwritten, Answers], [Unwritten; 2], [Panics, Unwritten]];
    let rows = pairs
        .chain(unwritten)
        .chain([[Never, Answers], [Answers, Never]])
        .map(Row::new)
        .collect_vec();
    thread::scope(|scope| {
        for recipe in [run_on_the_input, run_on_an_example, verify, cargo_test, record, submit] {
            let rows = &rows;
            scope.spawn(move || rows.iter().for_each(recipe));
        }
    });
}
