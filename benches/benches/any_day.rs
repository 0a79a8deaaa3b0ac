//! Times whichever day `just bench` names, so that a day needs no benchmark of its own.

fn main() -> std::process::ExitCode {
    xtask::time_day()
}
