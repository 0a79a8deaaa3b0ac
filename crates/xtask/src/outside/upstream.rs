//! The git repository that the shared crates and xtask come from.

use std::path::{self, Path, PathBuf};
use std::process::Command;

use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use puzzle_io::ledger::read_text;
use puzzle_io::{Error, excerpt};
use toml_edit::DocumentMut;

/// The characters that would end a URL's path, or change its meaning.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'#').add(b'?');

/// Returns the repository's location, in a form that git accepts, and a few words that say how it
/// was found.
pub(crate) fn find() -> (String, &'static str) {
    let in_manifest = in_manifest().map(|url| (url, "as this repository does"));
    let found = in_manifest.or_else(|| origin().map(|origin| (origin, "this clone's origin")));
    found.unwrap_or((String::new(), "this clone, because it has no origin"))
}

/// The repository's location for the User-Agent header, or `None` if it is on this computer.
pub(crate) fn public_name() -> Option<String> {
    let place = without_login(&find().0);
    let is_remote = host_and_path(&place).is_some() && !place.starts_with("file:");
    (is_remote && place.chars().all(|mark| mark.is_ascii_graphic())).then_some(place)
}

fn in_manifest() -> Option<String> {
    let manifest: DocumentMut = read_text(Path::new("Cargo.toml")).ok()??.parse().ok()?;
    let keys = ["workspace", "dependencies", "puzzle-io", "git"];
    Some(keys.iter().try_fold(manifest.as_item(), |item, key| item.get(key))?.as_str()?.to_owned())
}

fn origin() -> Option<String> {
    git(&["--git-dir=.git", "remote", "get-url", "origin"])
}

/// Runs git with the arguments `words`, and returns its output if it succeeds.
fn git(words: &[&str]) -> Option<String> {
    let output = Command::new("git").args(words).output().ok().filter(|it| it.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// Converts `place` to the URL that cargo needs. `place` may be a URL, `host:path` or a local path.
/// A local path is relative to `folder`.
pub(crate) fn as_url(place: &str, folder: &Path) -> Result<String, Error> {
    if place.contains("://") {
        return Ok(without_login(place));
    }
    let Some((host, path)) = host_and_path(place) else {
        let path: PathBuf = path::absolute(folder.join(place))?.components().collect();
        let path = path.display().to_string().replace(path::MAIN_SEPARATOR, "/");
        let path = path.strip_prefix('/').unwrap_or(&path);
        return Ok(format!("file:///{}", percent_encode(path.as_bytes(), ESCAPED)));
    };
    // On an ordinary SSH server, the path in `host:path` is relative to the home folder. On a
    // service such as GitHub, it is relative to the root. So both URLs are tried.
    let path = percent_encode(path.trim_start_matches('/').as_bytes(), ESCAPED);
    let urls = [format!("ssh://{host}/~/{path}"), format!("ssh://{host}/{path}")];
    let refs = |place: &str| git(&["ls-remote", "--", place]);
    let same =
        refs(place).and_then(|own| urls.into_iter().find(|url| refs(url).as_ref() == Some(&own)));
    same.ok_or_else(|| {
        Error::new(format!("cannot find an ssh:// URL, which cargo needs, for {}", excerpt(place)))
            .help("check that git can reach it, or give a URL with --from")
    })
}

/// Whether git reaches `url` over SSH.
pub(crate) fn is_over_ssh(url: &str) -> bool {
    url.split_once("://").is_some_and(|(scheme, _)| scheme.split('+').any(|part| part == "ssh"))
}

/// Splits `host:path` at the colon. A single letter before the colon is a Windows drive, not a
/// host.
fn host_and_path(place: &str) -> Option<(&str, &str)> {
    place.split_once(':').filter(|(host, _)| host.len() > 1 && !host.contains(['/', '\\']))
}

/// Removes any user name, password or token from an HTTP URL, because the URL will be published.
fn without_login(place: &str) -> String {
    let Some((scheme, rest)) = place.split_once("://") else { return place.to_owned() };
    let authority = rest.split('/').next().unwrap_or_default();
    let login = authority.rfind('@').filter(|_| scheme.starts_with("http"));
    format!("{scheme}://{}", &rest[login.map_or(0, |at| at + 1)..])
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_url_loses_its_secrets_and_a_path_becomes_a_url() {
        for (place, url) in [
            ("https://example.com/a/b@c.git", "https://example.com/a/b@c.git"),
            ("https://me:token@example.com/a", "https://example.com/a"),
            ("/a b/100%#", "file:///a%20b/100%25%23"),
            ("a/b:c", "file:///top/a/b:c"),
        ] {
            assert_eq!(as_url(place, Path::new("/top")).unwrap(), url);
        }
    }
}
