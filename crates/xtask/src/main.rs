//! The chores behind the justfile. `cargo xtask new 2023 7` is `just new 2023 7`.

fn main() -> std::process::ExitCode {
    xtask::main()
}
