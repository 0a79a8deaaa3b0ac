//! `watch`: having watchexec do `run` again on each save.

use std::env;
use std::io::ErrorKind;
use std::process::Command;

use puzzle_io::Error;

use crate::naming::take_puzzle;
use crate::workspace::{find_crate, inputs_folder};
use crate::{cargo, current};

pub(crate) fn watch(words: Vec<String>) -> Result<(), Error> {
    if let Some(puzzle) = take_puzzle(&mut words.clone())? {
        find_crate(&puzzle)?;
        current::set(&puzzle)?;
    }
    let folders = ["crates".into(), inputs_folder("")].into_iter().filter(|folder| folder.is_dir());
    let status = Command::new("watchexec")
        // Git ignores the player's input, and no shell may read the words.
        .args(["--restart", "--no-vcs-ignore", "--shell=none", "--exts=rs,toml,txt"])
        // The chores write these themselves.
        .args(["--ignore=*.answers.toml", "--ignore=*.guesses.toml", "--clear"])
        .args(folders.map(|folder| format!("--watch={}", folder.display())))
        .arg("--")
        .arg(env::current_exe()?)
        .args(["run", "--watched"])
        .args(words)
        .status();
    match status {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Err(Error::new(
            "`just watch` needs the program watchexec",
        )
        .help("install it with your package manager, or: cargo install --locked watchexec-cli")),
        status => cargo::end_as(status?),
    }
}
