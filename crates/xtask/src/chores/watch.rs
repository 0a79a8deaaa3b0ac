//! `watch`: using watchexec to repeat `run` each time a file is saved.

use std::io::{self, ErrorKind, IsTerminal};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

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
    // watchexec quits when this pipe closes, which also happens if this process is killed.
    let pipe = watchexec.stdin.take();
    // Closing a terminal does not always send this process a signal, but it then stops being a terminal.
    let has_terminal = || io::stderr().is_terminal();
    let had_terminal = has_terminal();
    while watchexec.try_wait()?.is_none() && has_terminal() == had_terminal {
        thread::sleep(Duration::from_millis(200));
    }
    drop(pipe);
    cargo::end_as(watchexec.wait()?)
}
