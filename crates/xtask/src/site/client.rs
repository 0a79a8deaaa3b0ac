//! Requests to adventofcode.com, made by its rules for tools.

use std::env;
use std::fs;
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use puzzle_io::tools::{http, write};
use puzzle_io::{Error, Part, note, shortened};
use ureq::http::Response;
use ureq::{Agent, Body, Proxy, SendBody};

use super::reply;
use super::settings::{self, Cookie};
use crate::day::Day;
use crate::{html, upstream};

/// Set to a port, this swaps the site for a stand-in on loopback. No other host can be named.
const STAND_IN: &str = "AOC_LOOPBACK_PORT";
/// If this is set too, the stand-in is reached as the site is: over HTTPS, and through any proxy.
const STAND_IN_TLS: &str = "AOC_LOOPBACK_TLS";
/// With a stand-in, this sets the gap between requests, in milliseconds.
const STAND_IN_GAP: &str = "AOC_LOOPBACK_GAP_MS";
/// The file that holds the time of the last request.
const LAST_REQUEST: &str = ".aoc-last-request";
/// The least time between two requests.
const GAP: Duration = Duration::from_secs(5);
const TIMEOUT: Duration = Duration::from_secs(30);
/// The most characters of the site's own words that an error repeats.
const QUOTED: usize = 400;
const MAY_HAVE_ARRIVED: &str =
    "the answer may have arrived, and was not sent again: look at the puzzle's page";

/// One day's pages. Hold [`crate::stored::lock`] while using it, so that runs take turns.
///
/// A request fails unless the whole of a reply comes back, with status 200.
pub(crate) struct Site {
    agent: Agent,
    address: String,
    pub(crate) cookie: Cookie,
}

pub(crate) struct Reply {
    status: u16,
    pub(crate) body: Vec<u8>,
}

impl Site {
    /// Checks that `day` is open and that the player's settings are there. It sends nothing.
    pub(crate) fn new(day: Day) -> Result<Self, Error> {
        check_unlocked(day)?;
        let (base, proxy) = base_and_proxy()?;
        let cookie = Cookie::find()?;
        let config = http::config(&user_agent()?, proxy);
        Ok(Self {
            agent: config.timeout_global(Some(TIMEOUT)).build().into(),
            address: format!("{base}/{}/day/{}", day.year, day.day),
            cookie,
        })
    }

    pub(crate) fn get_input(&self) -> Result<Reply, Error> {
        self.get(&format!("{}/input", self.address))
            .map_err(|error| error.help("nothing was saved"))
    }

    /// The puzzle's own page, as HTML.
    pub(crate) fn get_page(&self) -> Result<Reply, Error> {
        self.get(&self.address)
    }

    fn get(&self, url: &str) -> Result<Reply, Error> {
        take_turn()?;
        let request = self.agent.get(url).header("Cookie", self.cookie.header());
        self.accept(self.read(request.call())?)
    }

    /// Posts `answer`, and notes anything that the reply says besides its verdict.
    pub(crate) fn post_answer(&self, part: Part, answer: &str) -> Result<Reply, Error> {
        let form = form_urlencoded::Serializer::new(format!("level={part}"))
            .append_pair("answer", answer)
            .finish();
        let request = self
            .agent
            .post(format!("{}/answer", self.address))
            .header("Cookie", self.cookie.header())
            .header("Content-Length", form.len())
            .content_type("application/x-www-form-urlencoded");

        take_turn()?;
        // Sending uses up this slice, so what is left of it shows whether the answer went out.
        let mut unsent = form.as_bytes();
        let response = request.send(SendBody::from_reader(&mut unsent));
        let reply = self.read(response).map_err(|error| {
            error.help(if unsent.is_empty() { MAY_HAVE_ARRIVED } else { "the answer was not sent" })
        })?;
        // A server can fail, or a gateway give up on it, after it has judged the answer.
        let is_in_doubt = reply.status >= 500;
        let reply = self
            .accept(reply)
            .map_err(|error| if is_in_doubt { error.help(MAY_HAVE_ARRIVED) } else { error })?;
        if let Some(remark) = reply::remark(&String::from_utf8_lossy(&reply.body)) {
            note(remark);
        }
        Ok(reply)
    }

    /// The whole of a reply, whatever its status.
    fn read(&self, response: Result<Response<Body>, ureq::Error>) -> Result<Reply, Error> {
        let reply = response.and_then(|mut response| {
            Ok(Reply {
                status: response.status().as_u16(),
                body: response.body_mut().read_to_vec()?,
            })
        });
        reply.map_err(|cause| {
            let cause = self.cookie.hide_in(&cause.to_string());
            let address = &self.address;
            let way = http::by_way_of(self.agent.config().proxy());
            let error = Error::new(format!("no full reply came from {address}{way}: {cause}"));
            if cause.contains("certificate") { error.help(http::TRUST) } else { error }
        })
    }

    /// `reply` if its status is 200, or else an error that quotes it.
    fn accept(&self, reply: Reply) -> Result<Reply, Error> {
        if reply.status == 200 {
            return Ok(reply);
        }
        Err(self.quoting(self.refusal(reply.status), &reply))
    }

    /// `error`, with the words of `reply` if it has any.
    pub(crate) fn quoting(&self, error: Error, reply: &Reply) -> Error {
        let page = String::from_utf8_lossy(&reply.body);
        let words = html::article(&page).unwrap_or_else(|| html::words(html::pieces(&page)));
        match shortened(&self.cookie.hide_in(&words), QUOTED).as_str() {
            "" => error,
            words => error.help(format!("the site said: {words}")),
        }
    }

    /// The error for a status other than 200.
    fn refusal(&self, status: u16) -> Error {
        let sign = format!("replied with status {status}");
        match status {
            300..=401 | 500 => self.cookie.refused(&sign),
            403 => Error::new(format!(
                "the site {sign}: it, or a firewall on the way, forbids the request"
            )),
            404 => Error::new(format!("the site {sign}: it has no such puzzle yet"))
                .help("check this computer's clock"),
            _ => Error::new(format!("the site {sign}")).help("try again later"),
        }
    }
}

/// A sentence that says when `day` unlocks.
pub(super) fn unlocks_on(day: Day) -> String {
    format!("{day} unlocks on {} at 05:00 UTC", day.date())
}

/// An error if `day` is still locked.
pub(super) fn check_unlocked(day: Day) -> Result<(), Error> {
    if SystemTime::now() < day.unlock_time() {
        return Err(Error::new(format!("{}, so nothing was sent", unlocks_on(day))));
    }
    Ok(())
}

/// The tool, its repository unless that is on this computer, and whoever keeps this copy of it.
fn user_agent() -> Result<String, Error> {
    let tool = concat!("puzzle-io-xtask/", env!("CARGO_PKG_VERSION"));
    let contact = settings::contact()?;
    let (url, _) = upstream::find()?;
    if url.starts_with("file:") || !url.chars().all(|mark| mark.is_ascii_graphic()) {
        return Ok(format!("{tool} ({contact})"));
    }
    Ok(format!("{tool} ({url}; {contact})"))
}

/// Where the site or its stand-in is, and the proxy to reach it through.
fn base_and_proxy() -> Result<(String, Option<Proxy>), Error> {
    let Some(port) = env::var_os(STAND_IN) else {
        let proxy = http::proxy_for("https", "adventofcode.com")?;
        return Ok(("https://adventofcode.com".to_owned(), proxy));
    };
    let port: u16 = port
        .to_str()
        .and_then(|text| text.parse().ok())
        .ok_or_else(|| Error::new(format!("{STAND_IN} must be a port number")))?;
    if env::var_os(STAND_IN_TLS).is_some() {
        let proxy = http::proxy_for("https", "127.0.0.1")?;
        Ok((format!("https://127.0.0.1:{port}"), proxy))
    } else {
        // A proxy would see the cookie, since this is plain HTTP.
        Ok((format!("http://127.0.0.1:{port}"), None))
    }
}

/// Waits out the gap since the last request, and notes the time of this one.
fn take_turn() -> Result<(), Error> {
    if let Ok(last) = fs::read_to_string(LAST_REQUEST) {
        let shorter = env::var_os(STAND_IN).and_then(|_| env::var(STAND_IN_GAP).ok()?.parse().ok());
        let wait = wait_after(&last, SystemTime::now(), shorter.map_or(GAP, Duration::from_millis));
        if !wait.is_zero() {
            note(format_args!("waiting {wait:.1?}, to space out requests"));
            thread::sleep(wait);
        }
    }
    let now = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
    write::replace(Path::new(LAST_REQUEST), now.as_bytes())
}

/// What is left of the gap. A time that is unreadable or in the future leaves all of it.
fn wait_after(last: &str, now: SystemTime, gap: Duration) -> Duration {
    let last = humantime::parse_rfc3339(last.trim()).unwrap_or(now);
    gap.saturating_sub(now.duration_since(last).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_is_what_is_left_of_the_gap() {
        let now = humantime::parse_rfc3339("2024-12-20T05:00:10Z").unwrap();
        assert_eq!(wait_after("2024-12-20T05:00:08.500Z", now, GAP).as_millis(), 3500);
        assert_eq!(wait_after("2024-12-20T05:00:05Z", now, GAP), Duration::ZERO);
        assert_eq!(wait_after("2030-01-01T00:00:00Z", now, GAP), GAP);
        assert_eq!(wait_after("damaged", now, GAP), GAP);
    }
}
