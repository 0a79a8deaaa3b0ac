//! The program behind the justfile. `cargo xtask new 2023 7` does the same as `just new 2023 7`.

fn main() -> std::process::ExitCode {
    xtask::main()
}
