use puzzle_io::Parts;
use puzzle_io::launch::{Launcher, Order};
use puzzle_io::ledger::Run;

use crate::player::{INPUT, Player, STUB};

/// A workspace in which days 5 and 6 do not compile. Days 6 and 7 have benchmarks of their own,
/// and a benchmark prints what it was given.
fn player() -> Player {
    let player = Player::new().with_cargo();
    let workspace = "[workspace]\nmembers = ['crates/day*', 'benches']\nresolver = '3'";
    player.write("Cargo.toml", workspace);
    let section = |name: &str| format!("[[bench]]\nname = '{name}'\nharness = false\n");
    let bench = |name: &str, value: &str| {
        let arguments = "std::env::args().skip(1).collect::<Vec<_>>()";
        let main =
            format!(r#"fn main() {{ println!("timed {{}} {{:?}}", {value}, {arguments}) }}"#);
        player.write(&format!("benches/benches/{name}.rs"), main);
    };
    let mut manifest =
        format!("[package]\nname = 'benches'\nedition = '2024'\n{}", section("any_day"));
    bench(
        "any_day",
        r#"["BENCH_BINARY", "CRITERION_HOME"].map(|it| std::env::var(it).unwrap()).join(" ")"#,
    );
    for (name, value) in
        [("day05_2023", "()"), ("day06_2023", "()"), ("day07_2023", "7"), ("day08_2022", "8")]
    {
        player.add_day(name);
        player.write(&format!("crates/{name}/src/lib.rs"), format!("pub const DAY: u8 = {value};"));
    }
    for name in ["day06_2023", "day07_2023"] {
        manifest += &format!("{}required-features = ['{name}']\n", section(name));
        manifest += &format!("[dependencies.{name}]\npath = '../crates/{name}'\noptional = true\n");
        bench(name, &format!("{name}::DAY"));
    }
    player.write("benches/Cargo.toml", manifest);
    player
}

#[test]
fn a_day_that_does_not_compile_stops_only_its_own_benchmark() {
    let player = player();
    let alone = player.run("bench 2023 7 -- --test", 0, r#"timed 7 ["--test", "--bench"]"#);
    assert!(!alone.contains("day06"), "{alone}");
    player.run("bench day07* --quiet -- a", 0, r#"timed 7 ["a", "--bench"]"#);
    for every in ["bench", "bench * -- --test", "bench -- --test"] {
        let output = player.run(every, 1, "could not time day06_2023, day05_2023\n");
        assert!(output.contains("timed 7") && output.matches("timed ").count() == 2, "{output}");
    }
    let year = player.run("bench 2022", 0, "timed ").replace('\\', "/");
    assert!(year.contains("release/day08_2022") && !year.contains("_2023"), "{year}");
    assert!(year.contains("/criterion "), "{year}");
    player.run(
        "bench day8",
        1,
        "the benchmarks are day06_2023, day07_2023, day05_2023, day08_2022",
    );
}

#[test]
fn building_every_benchmark_takes_one_build() {
    let player = player();
    for name in ["day05_2023", "day06_2023"] {
        player.write(&format!("crates/{name}/src/lib.rs"), "pub const DAY: u8 = 1;");
    }
    let output = player.run("bench * --no-run", 0, "Executable");
    assert_eq!(output.matches("Compiling benches").count(), 1, "{output}");
    assert!(!output.contains("timed") && !output.contains("error"), "{output}");
}

#[test]
fn the_parser_is_timed_with_no_part_solved() {
    let player = Player::with_input("! !");
    let input = player.path(INPUT);
    let run = Run::default();
    let order = Order { shared: &["--repeat=3".into()], ..Order::new(&input, &run, Parts::Both) };
    let trial = Launcher::new(STUB).parse(&order).unwrap();
    assert!(trial.parse.is_some() && trial.status.success());
}
