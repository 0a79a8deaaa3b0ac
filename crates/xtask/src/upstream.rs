//! The git repository that the shared crates and these chores come from.

use std::env;
use std::path::{self, Path};
use std::process::Command;

use puzzle_io::Error;
use puzzle_io::tools::source::read_text;
use toml_edit::DocumentMut;

/// Its URL, and a few words that say how that was found.
pub(crate) fn find() -> Result<(String, &'static str), Error> {
    let here = env::current_dir()?;
    let (place, source) = match (in_manifest(), origin()) {
        (Some(url), _) => (url, "as this repository does"),
        (None, Some(origin)) => (origin, "this clone's origin"),
        (None, None) => (here.display().to_string(), "this clone's own path, as it has no origin"),
    };
    Ok((as_url(&place, &here)?, source))
}

fn in_manifest() -> Option<String> {
    let manifest: DocumentMut = read_text(Path::new("Cargo.toml")).ok()??.parse().ok()?;
    let keys = ["workspace", "dependencies", "puzzle-io", "git"];
    Some(keys.iter().try_fold(manifest.as_item(), |item, key| item.get(key))?.as_str()?.to_owned())
}

fn origin() -> Option<String> {
    let git = Command::new("git").args(["--git-dir=.git", "remote", "get-url", "origin"]).output();
    let output = git.ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// A `place` in any of git's three forms, as the URL that cargo needs. A path starts from `folder`.
/// A password or token is left out, since the URL will be published.
pub(crate) fn as_url(place: &str, folder: &Path) -> Result<String, Error> {
    if let Some((scheme, rest)) = place.split_once("://") {
        let authority = rest.split('/').next().unwrap_or_default();
        let login = authority.rfind('@').filter(|_| scheme.starts_with("http"));
        return Ok(format!("{scheme}://{}", &rest[login.map_or(0, |at| at + 1)..]));
    }
    // One letter before the colon is a drive.
    let is_host = |host: &str| host.len() > 1 && !host.contains(['/', '\\']);
    if let Some((host, path)) = place.split_once(':').filter(|(host, _)| is_host(host)) {
        return Ok(format!("ssh://{host}/{}", path.trim_start_matches('/')));
    }
    let path = path::absolute(folder.join(place))?.display().to_string();
    let escapes =
        [("%", "%25"), (" ", "%20"), ("#", "%23"), ("?", "%3F"), (path::MAIN_SEPARATOR_STR, "/")];
    let path = escapes.iter().fold(path, |path, (mark, escape)| path.replace(mark, escape));
    Ok(format!("file:///{}", path.strip_prefix('/').unwrap_or(&path)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn each_of_gits_forms_becomes_a_url_without_secrets() {
        for (place, url) in [
            ("https://example.com/a/b@c.git", "https://example.com/a/b@c.git"),
            ("https://me:token@example.com/a", "https://example.com/a"),
            ("git@example.com:a/b.git", "ssh://git@example.com/a/b.git"),
            ("/a b/100%#", "file:///a%20b/100%25%23"),
            ("a/b:c", "file:///top/a/b:c"),
        ] {
            assert_eq!(as_url(place, Path::new("/top")).unwrap(), url);
        }
    }
}
