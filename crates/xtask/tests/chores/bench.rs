use crate::player::Player;

/// A workspace with a sound day and one that does not compile. A benchmark prints its arguments.
fn player() -> Player {
    let player = Player::new().with_cargo();
    let workspace = "[workspace]\nmembers = ['crates/day*', 'benches']\nresolver = '3'";
    player.write("Cargo.toml", workspace);
    let package = |name: &str| format!("[package]\nname = '{name}'\nedition = '2024'\n");
    let features = "[features]\ndefault = []\n";
    player.write("benches/Cargo.toml", package("benches") + features);
    for (day, value) in [(6, "()"), (7, "7")] {
        let name = format!("day0{day}_2023");
        player.run(&format!("new 2023 {day}"), 0, "Made");
        player.write(&format!("crates/{name}/Cargo.toml"), package(&name));
        player.write(&format!("crates/{name}/src/main.rs"), "fn main() {}");
        let library = format!("pub const DAY: u8 = {value};");
        player.write(&format!("crates/{name}/src/lib.rs"), library);
        let arguments = "std::env::args().skip(1).collect::<Vec<_>>()";
        let bench =
            format!(r#"fn main() {{ println!("timed {{}} {{:?}}", {name}::DAY, {arguments}) }}"#);
        player.write(&format!("benches/benches/{name}.rs"), bench);
    }
    player
}

#[test]
fn a_day_that_does_not_compile_stops_only_its_own_benchmark() {
    let player = player();
    let alone = player.run("bench 2023 7 -- --test", 0, r#"timed 7 ["--test", "#);
    assert!(!alone.contains("day06"), "{alone}");
    player.run("bench day07* --quiet -- a", 0, r#"timed 7 ["a", "#);
    for every in ["bench", "bench * -- --test", "bench -- --test"] {
        let output = player.run(every, 1, "could not time day06_2023\n");
        assert!(output.contains("timed 7"), "{output}");
    }
    player.run("bench day8", 1, "the benchmarks are day06_2023, day07_2023");
    let defaults = r#"default = ["day06_2023", "day07_2023"]"#;
    assert!(player.read("benches/Cargo.toml").contains(defaults));
}
