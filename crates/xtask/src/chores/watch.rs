//! `watch`: using watchexec to repeat `run` each time a file is saved.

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
        // The player's input must be watched although git ignores it. The arguments must not be
        // interpreted by a shell.
        .args(["--restart", "--no-vcs-ignore", "--shell=none", "--exts=rs,toml,txt"])
        // The recipes write these files themselves, so changes to them must not restart the run.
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
    // When this process ends for any reason, such as its terminal closing, this pipe closes and
    // watchexec quits.
    let _pipe = watchexec.stdin.take();
    cargo::end_as(watchexec.wait()?)
}
