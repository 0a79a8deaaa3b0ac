//! Requests to adventofcode.com, which follow the site's rules for automated tools.

use std::io::{self, Read, Seek, Write};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use puzzle_io::http;
use puzzle_io::ledger::Verdict;
use puzzle_io::{Error, Input, Part, note, shortened};
use ureq::http::Response;
use ureq::{Agent, Body, Proxy, SendBody};

use super::reply::Reply;
use super::settings::{self, Cookie};
use crate::outside::{html, upstream, writer};
use crate::workspace::day::Day;

/// If this variable is set to a port, requests go to a mock server on that port of 127.0.0.1. No
/// other host can be chosen.
const STAND_IN: &str = "AOC_LOOPBACK_PORT";
/// If this variable is also set, the mock server is reached like the real site: over HTTPS, and
/// through any proxy.
const STAND_IN_TLS: &str = "AOC_LOOPBACK_TLS";
/// With a mock server, this variable sets the gap between requests, in milliseconds.
const STAND_IN_GAP: &str = "AOC_LOOPBACK_GAP_MS";
/// The file that holds the time of the last request.
const LAST_REQUEST: &str = ".aoc-last-request";
/// The minimum time between two requests.
const GAP: Duration = Duration::from_secs(5);
const TIMEOUT: Duration = Duration::from_secs(30);
/// The maximum number of characters that an error quotes from the site's response.
const QUOTED: usize = 400;
const MAY_HAVE_ARRIVED: &str =
    "the answer may have arrived, and was not sent again: look at the puzzle's page";

/// A callback that runs at a certain point during a request.
type Step<'a> = &'a dyn Fn() -> Result<(), Error>;

/// A client for one day's pages on the site.
pub(crate) struct Site {
    agent: Agent,
    address: String,
    cookie: Cookie,
}

impl Site {
    /// Checks that `day` is unlocked and that the cookie and the contact are set. It sends nothing.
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

    /// Downloads the player's input. It is an error if the response may be incomplete.
    pub(crate) fn get_input(&self) -> Result<Vec<u8>, Error> {
        let response = self.get("/input")?;
        let header = |name: &str| {
            let value = response.headers().get(name).and_then(|value| value.to_str().ok());
            value.unwrap_or_default().to_lowercase()
        };
        if header("transfer-encoding") != "chunked" && header("content-length").is_empty() {
            return Err(Error::new(
                "the response does not say how long it is, so it may be incomplete",
            ));
        }
        if header("content-type").contains("html")
            || Input::from_bytes("", "", response.body()).is_err()
        {
            return Err(self.cookie.refused("sent something other than an input"));
        }
        Ok(response.into_body())
    }

    /// Downloads the puzzle's web page, as HTML.
    pub(crate) fn get_page(&self) -> Result<Vec<u8>, Error> {
        Ok(self.get("")?.into_body())
    }

    fn get(&self, path: &str) -> Result<Response<Vec<u8>>, Error> {
        take_turn()?;
        let request = self.agent.get(format!("{}{path}", self.address));
        self.accept(self.read(request.header("Cookie", self.cookie.header()).call())?)
    }

    /// Posts `answer`.
    ///
    /// `on_sending` is called after connecting, just before the answer is sent. `on_refusal` is
    /// called if the response shows that the site certainly did not judge the answer.
    pub(crate) fn post_answer(
        &self,
        part: Part,
        answer: &str,
        on_sending: Step,
        on_refusal: Step,
    ) -> Result<Reply, Error> {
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
        let mut body = Announced { first: Some(on_sending), unsent: form.as_bytes() };
        let response = request.send(SendBody::from_reader(&mut body));
        let response = self.read(response).map_err(|error| {
            error.help(if body.unsent.is_empty() {
                MAY_HAVE_ARRIVED
            } else {
                "the answer was not sent"
            })
        })?;
        // After a 5xx status, the answer may still have been judged: the server may have failed
        // afterwards, or a gateway may have timed out.
        let is_refused = (300..500).contains(&response.status().as_u16());
        if is_refused {
            on_refusal()?;
        }
        let response = self.accept(response);
        let response =
            response.map_err(|it| if is_refused { it } else { it.help(MAY_HAVE_ARRIVED) })?;
        let page = String::from_utf8_lossy(response.body());
        let mut reply = Reply::read(&page);
        if reply.verdict == Verdict::Unknown {
            if html::is_logged_out(&page) {
                on_refusal()?;
                return Err(self.cookie.refused("asked you to log in"));
            }
            reply.remarks.extend(self.quotation(&page));
        }
        Ok(reply)
    }

    /// Reads the whole body of a response, whatever its status.
    fn read(
        &self,
        response: Result<Response<Body>, ureq::Error>,
    ) -> Result<Response<Vec<u8>>, Error> {
        let whole = response.and_then(|mut response| {
            let body = response.body_mut().read_to_vec()?;
            Ok(response.map(|_| body))
        });
        whole.map_err(|cause| {
            let cause = self.cookie.hide_in(&cause.to_string());
            let address = &self.address;
            let way = http::by_way_of(self.agent.config().proxy());
            let error =
                Error::new(format!("no complete response came from {address}{way}: {cause}"));
            if cause.contains("certificate") { error.help(http::TRUST) } else { error }
        })
    }

    /// Returns `response` if its status is 200, or else an error that quotes it.
    fn accept(&self, response: Response<Vec<u8>>) -> Result<Response<Vec<u8>>, Error> {
        let status = response.status().as_u16();
        let sign = format!("replied with status {status}");
        let error = |why: &str| Error::new(format!("the site {sign}: {why}"));
        let error = match status {
            200 => return Ok(response),
            300..=401 | 500 => self.cookie.refused(&sign),
            403 => error("it, or a firewall on the way, forbids the request"),
            404 => error("it has no such puzzle yet").help("check this computer's clock"),
            _ => error("try again later"),
        };
        let quotation = self.quotation(&String::from_utf8_lossy(response.body()));
        Err(quotation.into_iter().fold(error, Error::help))
    }

    /// Quotes the text of `page` for an error message, with the cookie hidden. Returns `None` if
    /// the page has no text.
    fn quotation(&self, page: &str) -> Option<String> {
        let words = html::article(page).unwrap_or_else(|| html::words(html::pieces(page)));
        let words = shortened(&self.cookie.hide_in(&words), QUOTED);
        (!words.is_empty()).then(|| format!("the site said: {words}"))
    }
}

/// A request body with a callback, which must succeed before any of the body is sent.
struct Announced<'a> {
    first: Option<Step<'a>>,
    unsent: &'a [u8],
}

impl Read for Announced<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(step) = self.first.take() {
            step().map_err(|fault| io::Error::other(fault.message()))?;
        }
        self.unsent.read(buffer)
    }
}

/// A sentence that says when `day` unlocks.
pub(crate) fn unlocks_on(day: Day) -> String {
    format!("{day} unlocks on {} at 05:00 UTC", day.date())
}

/// Returns an error if `day` is still locked.
pub(crate) fn check_unlocked(day: Day) -> Result<(), Error> {
    if SystemTime::now() < day.unlock_time() {
        return Err(Error::new(format!("{}, so nothing was sent", unlocks_on(day))));
    }
    Ok(())
}

/// The User-Agent header. It names this tool, its repository and the player's contact. A repository
/// on this computer is left out.
fn user_agent() -> Result<String, Error> {
    let tool = concat!("puzzle-io-xtask/", env!("CARGO_PKG_VERSION"));
    let contact = settings::contact()?;
    Ok(match upstream::public_name() {
        Some(name) => format!("{tool} ({name}; {contact})"),
        None => format!("{tool} ({contact})"),
    })
}

/// The base URL of the site or of the mock server, and the proxy to use for it.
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

/// Waits until enough time has passed since the last request, and saves the time of this request.
fn take_turn() -> Result<(), Error> {
    let mut file = writer::lock(LAST_REQUEST)?;
    let last = io::read_to_string(&file).unwrap_or_default();
    if !last.is_empty() {
        let shorter = env::var_os(STAND_IN).and_then(|_| env::var(STAND_IN_GAP).ok()?.parse().ok());
        let wait = wait_after(&last, SystemTime::now(), shorter.map_or(GAP, Duration::from_millis));
        if !wait.is_zero() {
            note(format_args!("waiting {wait:.1?} between requests, as the site asks"));
            thread::sleep(wait);
        }
    }
    file.set_len(0)?;
    file.rewind()?;
    Ok(write!(file, "{}", humantime::format_rfc3339_millis(SystemTime::now()))?)
}

/// How much of `gap` is left since the time `last`. If `last` is unreadable or in the future, the
/// whole gap is left.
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
