//! `watch`: having watchexec do `run` again on each save.

use std::env;
use std::io::ErrorKind;
use std::process::{Command, Stdio};

use puzzle_io::Error;

use crate::outside::{cargo, current};
use crate::workspace::layout::{find_crate, inputs_folder};
use crate::workspace::naming::take_puzzle;

pub(crate) fn watch(words: Vec<String>) -> Result<(), Error> {
    if let Some(puzzle) = take_puzzle(&mut words.clone())? {
        find_crate(&puzzle)?;
        current::set(&puzzle)?;
    }
    let folders = ["crates".into(), inputs_folder("")].into_iter().filter(|folder| folder.is_dir());
    let watchexec = Command::new("watchexec")
        // Git ignores the player's input, and no shell may read the words.
        .args(["--restart", "--no-vcs-ignore", "--shell=none", "--exts=rs,toml,txt"])
        // The chores write these themselves.
        .args(["--ignore=*.answers.toml", "--ignore=*.guesses.toml", "--clear", "--stdin-quit"])
        .args(folders.map(|folder| format!("--watch={}", folder.display())))
        .arg("--")
        .arg(env::current_exe()?)
        .args(["run", "--watched"])
        .args(words)
        .stdin(Stdio::piped())
        .spawn();
    let mut watchexec = watchexec.map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => Error::new("`just watch` needs the program watchexec")
            .help("install it with your package manager, or: cargo install --locked watchexec-cli"),
        _ => Error::new(format!("cannot run watchexec: {cause}")),
    })?;
    // However this process ends, as when its terminal is closed, the pipe closes and watchexec quits.
    let _pipe = watchexec.stdin.take();
    cargo::end_as(watchexec.wait()?)
}
