//! The player's session cookie and contact. Each is one line, in an environment variable or a file.

use std::env;
use std::path::PathBuf;

use puzzle_io::Error;
use puzzle_io::ledger::read_text;

const COPY_COOKIE: &str = "log in to adventofcode.com in a browser, and copy the cookie `session` from its developer tools";

/// The name of aoc-cli's cookie file, in the system's config folder.
const AOC_CLI_FILE: &str = "adventofcode.session";

/// The session cookie. It has no `Debug` or `Display`, so that it cannot be printed by accident.
pub(crate) struct Cookie {
    secret: String,
    /// The variable or file that it came from.
    source: String,
}

impl Cookie {
    pub(crate) fn find() -> Result<Self, Error> {
        let in_home = |file: &str| Some(env::home_dir()?.join(file));
        let aocd_file = aocd_folder().map(|folder| folder.join("token"));
        let files = [
            in_home(".adventofcode.session"),
            aocd_file.clone(),
            in_home(".config").map(|folder| folder.join(AOC_CLI_FILE)),
            dirs::config_dir().map(|folder| folder.join(AOC_CLI_FILE)),
        ];
        let files = files.into_iter().flatten();
        let (source, text) = first_set(&["ADVENT_OF_CODE_SESSION", "AOC_SESSION"], files)?
            .ok_or_else(|| {
                Error::new("no session cookie is set")
                    .help(COPY_COOKIE)
                    .help("save it in ~/.adventofcode.session, or set ADVENT_OF_CODE_SESSION")
            })?;
        // In aocd's file, the owner's name may follow the cookie.
        let is_aocds = aocd_file.is_some_and(|file| file.display().to_string() == source);
        let first_word = text.split_whitespace().next().filter(|_| is_aocds);
        match secret_in(&text).or_else(|| secret_in(first_word?)) {
            Some(secret) => Ok(Self { secret: secret.to_owned(), source }),
            None => {
                Err(Error::new(format!("{source} holds something other than one session cookie"))
                    .help(COPY_COOKIE))
            }
        }
    }

    pub(crate) fn header(&self) -> String {
        format!("session={}", self.secret)
    }

    /// Returns `text` with the cookie hidden, in case a server quotes it.
    pub(crate) fn hide_in(&self, text: &str) -> String {
        text.replace(&self.secret, "[cookie]")
    }

    /// The error for when the site seems to reject this cookie. `sign` says what the site did.
    pub(crate) fn refused(&self, sign: &str) -> Error {
        Error::new(format!("the site {sign}: your session cookie has probably expired"))
            .help(format!("to renew it, {COPY_COOKIE}"))
            .help(format!("put it in {}, in place of the old one", self.source))
    }
}

/// The folder in which advent-of-code-data (aocd) keeps its settings, on every operating system.
fn aocd_folder() -> Option<PathBuf> {
    let mut named = ["AOCD_CONFIG_DIR", "AOCD_DIR"].into_iter().filter_map(env::var_os);
    let Some(folder) = named.find(|folder| !folder.is_empty()).map(PathBuf::from) else {
        return Some(env::home_dir()?.join(".config").join("aocd"));
    };
    match folder.strip_prefix("~") {
        Ok(below) => Some(env::home_dir()?.join(below)),
        Err(_) => Some(folder),
    }
}

/// Extracts the cookie's value from `text`, without any label or quotes that were copied with it.
fn secret_in(text: &str) -> Option<&str> {
    let is_padding = |c: char| c.is_whitespace() || "\"';".contains(c);
    let secret = ["Cookie:", "cookie:", "session=", "session:"]
        .iter()
        .fold(text.trim_matches(is_padding), |text, label| {
            text.strip_prefix(label).unwrap_or(text).trim_matches(is_padding)
        });
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    (!secret.is_empty() && secret.chars().all(is_plain)).then_some(secret)
}

/// How the site's owner can reach the player, for the User-Agent.
pub(crate) fn contact() -> Result<String, Error> {
    let (source, text) = first_set(&["AOC_CONTACT"], [".aoc-contact".into()])?
        .ok_or_else(|| {
            Error::new("no contact is set, and the site asks every tool to send one")
                .help("save your email address or web page in .aoc-contact, beside the justfile, or set AOC_CONTACT")
        })?;
    if !text.chars().all(|c| matches!(c, ' '..='~')) {
        return Err(Error::new(format!("the contact in {source} must be one line of plain ASCII")));
    }
    Ok(text)
}

/// Finds the first source that is not blank, trying the `variables` and then the `files`. Returns
/// its name and its trimmed text.
fn first_set(
    variables: &[&str],
    files: impl IntoIterator<Item = PathBuf>,
) -> Result<Option<(String, String)>, Error> {
    let variables = variables.iter().map(|&name| {
        let text = env::var_os(name).map(|text| text.to_string_lossy().into_owned());
        (name.to_owned(), Ok(text))
    });
    let files = files.into_iter().map(|path| (path.display().to_string(), read_text(&path)));
    for (source, text) in variables.chain(files) {
        let text = text?.unwrap_or_default().trim().to_owned();
        if !text.is_empty() {
            return Ok(Some((source, text)));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cookie_is_read_as_people_paste_it() {
        for text in [
            "53ab",
            " 53ab\u{a0}\n\n",
            "session=53ab",
            "session:\"53ab\"",
            "'session=53ab'",
            "Cookie: session=53ab;",
        ] {
            assert_eq!(secret_in(text), Some("53ab"), "{text}");
        }
    }

    #[test]
    fn a_cookie_cannot_add_to_the_request() {
        for text in ["session=", "53\nab", "53ab\r\nHost: x", "53ab; other=1", "53…ab"] {
            assert_eq!(secret_in(text), None, "{text}");
        }
    }
}
