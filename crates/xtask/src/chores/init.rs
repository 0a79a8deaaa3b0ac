//! `init`: making a git repository that holds only what is the player's.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use itertools::Itertools;
use puzzle_io::run::say;
use puzzle_io::write;
use puzzle_io::{Error, excerpt, note};
use toml_edit::Value;

use crate::outside::{cargo, upstream};

/// Each file's path and text. Those that this workspace has too are the same there.
const FILES: [(&str, &str); 12] = [
    ("Cargo.toml", include_str!("../../templates/init/workspace.toml.in")),
    ("README.md", include_str!("../../templates/init/README.md.in")),
    ("justfile", include_str!("../../../../justfile")),
    ("rustfmt.toml", include_str!("../../../../rustfmt.toml")),
    (".gitattributes", include_str!("../../../../.gitattributes")),
    (".gitignore", include_str!("../../../../.gitignore")),
    (CONFIG, include_str!("../../templates/init/config.toml.in")),
    (".github/workflows/ci.yml", include_str!("../../templates/init/ci.yml.in")),
    ("benches/Cargo.toml", include_str!("../../templates/init/benches.toml.in")),
    ("benches/benches/any_day.rs", include_str!("../../../../benches/benches/any_day.rs")),
    ("crates/xtask/Cargo.toml", include_str!("../../templates/init/chores.toml.in")),
    ("crates/xtask/src/main.rs", include_str!("../main.rs")),
];

const CONFIG: &str = ".cargo/config.toml";
const LOCK: &str = "Cargo.lock";
/// What [`CONFIG`] needs for a source over SSH. No other gets it: git refuses a shallow clone.
const OVER_SSH: &str = "
# Cargo's own git cannot use an SSH key file.
[net]
git-fetch-with-cli = true
";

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
    make(folder, &url).map_err(|error| error.help("nothing was created"))?;

    let name = name.display();
    say(format_args!("Created the repository {name}."))?;
    say(format_args!("It gets the shared crates from {url} ({source})."))?;
    if url.starts_with("file:") || upstream::is_over_ssh(&url) {
        say(
            "A hosted CI service cannot reach that URL. To use one, put a public URL in Cargo.toml.",
        )?;
    }
    say(format_args!("Next, go into {name} and start a day, for example: just start 2023 7"))
}

/// Makes the repository in a draft, and then moves it into `folder`. That is not itself replaced,
/// since a shell may be in it.
fn make(folder: &Path, url: &str) -> Result<(), Error> {
    let nearest = folder.ancestors().find(|above| above.exists()).unwrap_or(folder);
    if folder.strip_prefix(nearest)?.components().contains(&Component::ParentDir) {
        let path = folder.display();
        return Err(Error::new(format!("{path} goes through a folder that does not exist")));
    }
    for draft in check_empty(folder)? {
        note(format_args!(
            "{} is left from a recipe that was interrupted, so you can delete it",
            draft.display()
        ));
    }
    if nearest.canonicalize()?.starts_with(Path::new("crates").canonicalize()?) {
        return Err(Error::new("a repository in crates/ would become a member of this workspace"));
    }
    let lock = lock_file(url)?;

    let draft = write::draft_folder(nearest)?;
    write_files(draft.path(), url)?;
    if let Some(lock) = lock {
        write::create(&draft.path().join(LOCK), &lock)?;
    }
    let git = Command::new("git").args(["init", "--quiet"]).current_dir(&draft).status();
    if !git.map_err(|cause| Error::new(format!("cannot run git: {cause}")))?.success() {
        return Err(Error::new("git could not make a repository"));
    }
    // The crates that were built for this chore are those that the first recipe there would build.
    // Cargo checks each before using it, so a failure to copy costs only time.
    let _ = hand_over_build(&draft.path().join("target"));

    // All that may have taken minutes.
    check_empty(folder)?;
    fs::create_dir_all(folder).map_err(|cause| write::unwritable(folder, &cause))?;
    for entry in draft.path().read_dir()?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

/// An error unless `folder` is missing, or holds nothing but drafts. It gives those.
fn check_empty(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    if folder.symlink_metadata().is_err() {
        return Ok(Vec::new());
    }
    let refusal = |why: &dyn Display| {
        Error::new(format!("{} is not an empty folder: {why}", folder.display()))
    };
    let paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map_ok(|entry| entry.path()).collect())
        .map_err(|cause| refusal(&cause))?;
    let (drafts, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|it| write::is_draft(it));
    if others.is_empty() {
        return Ok(drafts);
    }
    let names = others.iter().filter_map(|path| path.file_name()).sorted();
    Err(refusal(&format!("it holds {}", excerpt(&names.map(OsStr::display).join(", ")))))
}

fn write_files(folder: &Path, url: &str) -> Result<(), Error> {
    let quoted = Value::from(url).to_string();
    for (path, text) in FILES {
        let mut text = text.replace("__URL__", &quoted);
        if path == CONFIG && upstream::is_over_ssh(url) {
            text += OVER_SSH;
        }
        write::create(&folder.join(path), text.as_bytes())?;
    }
    Ok(())
}

/// The lock file that cargo writes once it has fetched the shared crates. That is slow, and so may
/// well be interrupted: it is done in a draft here, and not in the player's new folder.
fn lock_file(url: &str) -> Result<Option<Vec<u8>>, Error> {
    let folder = write::draft_folder(Path::new("."))?;
    write_files(folder.path(), url)?;
    // Starting from this lock file keeps the versions that the shared crates were tested with.
    if let Ok(lock) = fs::read(LOCK) {
        write::create(&folder.path().join(LOCK), &lock)?;
    }
    // Any command that reads the dependencies brings the lock file up to date. This one says least.
    let mut cargo = cargo::command("tree");
    cargo.args(["--depth=0", "--package=chores"]).stdout(Stdio::null());
    if !cargo.current_dir(&folder).status()?.success() {
        return Err(Error::new(format!(
            "cargo could not get the shared crates from {}",
            excerpt(url)
        ))
        .help("cargo's own message, above, says why")
        .help("--from takes the URL or path of any clone of this repository"));
    }
    Ok(fs::read(folder.path().join(LOCK)).ok())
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
