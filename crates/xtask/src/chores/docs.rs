//! `docs`: opening the API documentation of the shared crates, at the version in `Cargo.lock`.

use std::path::Path;

use puzzle_io::Error;
use puzzle_io::run::say;

use crate::outside::cargo;

pub(crate) fn docs() -> Result<(), Error> {
    // In a player's repository, this is cargo's checkout of the shared crates.
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new(""));
    say(format_args!("The manual is in {}", top.join("docs").display()))?;
    let flags = ["--package=gridgraph", "--package=puzzle-io", "--no-deps", "--offline", "--open"];
    cargo::end_as(cargo::command("doc").args(flags).status()?)
}
