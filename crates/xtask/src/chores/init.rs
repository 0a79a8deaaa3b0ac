//! `init`: making a git repository that holds only what is the player's.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, io};

use puzzle_io::tools::write;
use puzzle_io::{Error, excerpt};
use toml_edit::Value;

use crate::{cargo, say, upstream};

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
    let name = name.display();
    let is_empty = folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    if folder.symlink_metadata().is_ok() && !is_empty {
        return Err(Error::new(format!("{name} is not an empty folder, so nothing was made")));
    }
    let (url, source) = match from {
        Some(from) => (upstream::as_url(&from, typed_in)?, "as --from says"),
        None => upstream::find()?,
    };
    let missing = folder.ancestors().take_while(|above| above.symlink_metadata().is_err());
    let missing: Vec<&Path> = missing.collect();
    if let Err(error) = fill(folder, &url) {
        // A failure to tidy up is ignored, so that the player sees the error that caused it.
        let made = FILES.iter().filter_map(|(path, _)| path.split('/').next());
        for path in made.chain(["Cargo.lock", ".git"]).map(|name| folder.join(name)) {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
        for folder in missing {
            let _ = fs::remove_dir(folder);
        }
        return Err(error.help("nothing was made"));
    }
    // The crates that were built for this chore are those that the first recipe there would build.
    // Cargo checks each before using it, so a failure to copy costs only time.
    let _ = hand_over_build(&folder.join("target"));

    say(format_args!(
        "Made the repository {name}. It takes the shared crates from {url} ({source})."
    ))?;
    if url.starts_with("file:") {
        say(
            "Only this computer can reach that. For any other, and for CI, put a public URL in its Cargo.toml.",
        )?;
    }
    say(format_args!("Then, in {name}: just start 2023 7"))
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
    let mut cargo = cargo::bare();
    cargo.args(["tree", "--depth=0", "--package=chores"]).stdout(Stdio::null());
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
