//! `init`: making a git repository that holds only what is the player's.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::path::{Component, Path};
use std::process::{Command, Stdio};
use std::{env, io};

use itertools::Itertools;
use puzzle_io::write;
use puzzle_io::{Error, excerpt};
use toml_edit::Value;

use crate::show::say;
use crate::{cargo, upstream};

/// Each file's path and text. Those that this workspace has too are the same there.
const FILES: [(&str, &str); 12] = [
    ("Cargo.toml", include_str!("../../templates/init/workspace.toml.in")),
    ("README.md", include_str!("../../templates/init/README.md.in")),
    ("justfile", include_str!("../../../../justfile")),
    ("rustfmt.toml", include_str!("../../../../rustfmt.toml")),
    (".gitattributes", include_str!("../../../../.gitattributes")),
    (".gitignore", include_str!("../../../../.gitignore")),
    (".cargo/config.toml", include_str!("../../templates/init/config.toml.in")),
    (".github/workflows/ci.yml", include_str!("../../templates/init/ci.yml.in")),
    ("benches/Cargo.toml", include_str!("../../templates/init/benches.toml.in")),
    ("benches/benches/any_day.rs", include_str!("../../../../benches/benches/any_day.rs")),
    ("crates/xtask/Cargo.toml", include_str!("../../templates/init/chores.toml.in")),
    ("crates/xtask/src/main.rs", include_str!("../main.rs")),
];

/// Where `cargo xtask-init` builds this chore, and nothing else.
const OWN_BUILD: &str = "target/init";

/// Makes the repository `name`. It and `from` may be paths, which start from `typed_in`.
pub(crate) fn init(typed_in: &Path, name: &Path, from: Option<String>) -> Result<(), Error> {
    let folder = &typed_in.join(name);
    let (url, source) = match from {
        Some(from) => (upstream::as_url(&from, typed_in)?, "as --from says"),
        None => {
            let (place, source) = upstream::find();
            (upstream::as_url(&place, &env::current_dir()?)?, source)
        }
    };
    make(folder, &url).map_err(|error| error.help("nothing was made"))?;
    // The crates that were built for this chore are those that the first recipe there would build.
    // Cargo checks each before using it, so a failure to copy costs only time.
    let _ = hand_over_build(&folder.join("target"));

    let name = name.display();
    say(format_args!(
        "Made the repository {name}. It takes the shared crates from {url} ({source})."
    ))?;
    if url.starts_with("file:") || url.starts_with("ssh:") {
        say(
            "Hosted CI cannot reach a file:// or ssh:// source: for that, put a public URL in its Cargo.toml.",
        )?;
    }
    say(format_args!("Then, in {name}: just start 2023 7"))
}

/// Builds the repository in a temporary folder, and then moves it into `folder`. That is not itself
/// replaced, since a shell may be in it.
fn make(folder: &Path, url: &str) -> Result<(), Error> {
    let nearest = folder.ancestors().find(|above| above.exists()).unwrap_or(folder);
    if folder.strip_prefix(nearest)?.components().contains(&Component::ParentDir) {
        let path = folder.display();
        return Err(Error::new(format!("{path} goes through a folder that does not exist")));
    }
    check_empty(folder, None)?;
    let draft = write::draft_folder(nearest)?;
    fill(draft.path(), url)?;
    // Filling may have taken minutes.
    check_empty(folder, draft.path().file_name())?;
    fs::create_dir_all(folder).map_err(|cause| write::unwritable(folder, &cause))?;
    for entry in draft.path().read_dir()?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

/// An error unless `folder` is missing, or holds nothing but the `draft`.
fn check_empty(folder: &Path, draft: Option<&OsStr>) -> Result<(), Error> {
    let is_draft =
        |entry: io::Result<DirEntry>| entry.is_ok_and(|it| draft == Some(&it.file_name()));
    let is_empty = folder.read_dir().is_ok_and(|mut entries| entries.all(is_draft));
    if folder.symlink_metadata().is_ok() && !is_empty {
        return Err(Error::new(format!("{} is not an empty folder", folder.display())));
    }
    Ok(())
}

fn fill(folder: &Path, url: &str) -> Result<(), Error> {
    let quoted = Value::from(url).to_string();
    for (path, text) in FILES {
        write::create(&folder.join(path), text.replace("__URL__", &quoted).as_bytes())?;
    }
    if folder.canonicalize()?.starts_with(Path::new("crates").canonicalize()?) {
        return Err(Error::new(
            "cargo would take a repository in crates/ for one of this workspace's",
        ));
    }
    // Starting from this lock file keeps the versions that the shared crates were tested with.
    if let Ok(lock) = fs::read("Cargo.lock") {
        write::create(&folder.join("Cargo.lock"), &lock)?;
    }
    let git = Command::new("git").args(["init", "--quiet"]).current_dir(folder).status();
    if !git.map_err(|cause| Error::new(format!("cannot run git: {cause}")))?.success() {
        return Err(Error::new("git could not make a repository"));
    }
    // Any command that reads the dependencies brings the lock file up to date. This one says least.
    let mut cargo = cargo::command("tree");
    cargo.args(["--depth=0", "--package=chores"]).stdout(Stdio::null());
    if !cargo.current_dir(folder).status()?.success() {
        return Err(Error::new(format!("cargo could not get the shared crates from {}", excerpt(url)))
            .help("--from takes the URL or path of a git repository that has gridgraph, puzzle-io and xtask"));
    }
    Ok(())
}

fn hand_over_build(target: &Path) -> io::Result<()> {
    if env::current_exe()?.canonicalize()?.starts_with(Path::new(OWN_BUILD).canonicalize()?) {
        copy_with_times(Path::new(OWN_BUILD), target)?;
    }
    Ok(())
}

/// Copies a folder. Cargo goes by the files' times, so those are kept.
fn copy_with_times(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir(to)?;
        return from.read_dir()?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy_with_times(&from.join(&name), &to.join(&name))
        });
    }
    fs::copy(from, to)?;
    File::options().write(true).open(to)?.set_modified(from.metadata()?.modified()?)
}
