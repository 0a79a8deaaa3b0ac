//! `init`: creating a git repository that holds only the player's own days.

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

/// The path and text of each file in the new repository. Files that do not come from `templates/`
/// are copies of this workspace's files.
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
/// The lines that [`CONFIG`] needs if the shared crates are fetched over SSH. They are not added
/// otherwise, because the git program refuses to fetch from a shallow clone.
const OVER_SSH: &str = "
# Cargo's own git cannot use an SSH key file.
[net]
git-fetch-with-cli = true
";

/// The target folder in which `cargo xtask-init` builds this program. Nothing else is built there.
const OWN_BUILD: &str = "target/init";

/// Creates the repository `name`. A relative path in `name` or `from` starts from `typed_in`, the
/// folder in which the player typed the command.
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

/// Builds the repository in a temporary folder, and then moves its contents into `folder`. `folder`
/// itself is not replaced, because it may be a shell's current folder.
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
    // Copy the crates that were built for `init`, because the first recipe in the new repository
    // needs the same crates. Cargo checks each crate before using it, so a failed copy only costs
    // time.
    let _ = hand_over_build(&draft.path().join("target"));

    // The steps above may have taken minutes, so check the folder again.
    check_empty(folder)?;
    fs::create_dir_all(folder).map_err(|cause| write::unwritable(folder, &cause))?;
    for entry in draft.path().read_dir()?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

/// Returns an error unless `folder` is missing, empty, or holds only drafts (temporary files left
/// by an interrupted recipe). Returns the paths of those drafts.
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

/// Has cargo fetch the shared crates, and returns the lock file that it writes. This is slow and
/// may be interrupted, so it is done in a temporary folder in this workspace, and not in the
/// player's new folder.
fn lock_file(url: &str) -> Result<Option<Vec<u8>>, Error> {
    let folder = write::draft_folder(Path::new("."))?;
    write_files(folder.path(), url)?;
    // Starting from this lock file keeps the versions that the shared crates were tested with.
    if let Ok(lock) = fs::read(LOCK) {
        write::create(&folder.path().join(LOCK), &lock)?;
    }
    // Any command that reads the dependencies updates the lock file. `cargo tree` prints the least.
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

/// Copies a folder. The modification times are kept, because cargo uses them to decide what to
/// rebuild.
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
