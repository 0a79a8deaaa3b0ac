//! Requests to adventofcode.com, made by its rules for tools.

use std::env;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use puzzle_io::{Error, note};
use ureq::http::Response;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, Proxy};

use crate::day::Day;
use crate::settings::{self, Cookie};
use crate::store;

/// Set to a port, this swaps the site for a stand-in on loopback. No other host can be named.
const STAND_IN: &str = "AOC_LOOPBACK_PORT";
/// The file that holds the time of the last request.
const LAST_REQUEST: &str = ".aoc-last-request";
/// The least time between two requests.
const GAP: Duration = Duration::from_secs(5);
const TIMEOUT: Duration = Duration::from_secs(30);

/// One day's pages. Hold [`store::lock`] while using it, so that runs take turns.
pub(crate) struct Site {
    agent: Agent,
    address: String,
    pub(crate) cookie: Cookie,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: Vec<u8>,
}

impl Site {
    /// Checks that `day` is open and that the player's settings are there. It sends nothing.
    pub(crate) fn new(day: Day) -> Result<Self, Error> {
        day.check_unlocked(SystemTime::now())?;
        let (base, proxy): (String, Option<Proxy>) = match env::var_os(STAND_IN) {
            None => ("https://adventofcode.com".to_owned(), Proxy::try_from_env()),
            Some(text) => {
                let port: u16 = (text.to_str().and_then(|text| text.parse().ok()))
                    .ok_or_else(|| Error::new(format!("{STAND_IN} must be a port number")))?;
                // A proxy would see the cookie, since this is plain HTTP.
                (format!("http://127.0.0.1:{port}"), None)
            }
        };
        let cookie: Cookie = Cookie::find()?;
        let tool: &str = concat!("puzzle-io-xtask/", env!("CARGO_PKG_VERSION"));
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but builds far faster"
        )]
        let tls: TlsConfig = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .build();
        let agent: Agent = Agent::config_builder()
            .user_agent(format!("{tool} ({})", settings::contact()?))
            .tls_config(tls)
            .proxy(proxy)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT))
            .build()
            .into();
        let address: String = format!("{base}/{}/day/{}", day.year, day.day);
        Ok(Self {
            agent,
            address,
            cookie,
        })
    }

    pub(crate) fn get_input(&self) -> Result<Reply, Error> {
        let request = self.agent.get(format!("{}/input", self.address));
        self.send("nothing was saved", || {
            request.header("Cookie", self.cookie.header()).call()
        })
    }

    pub(crate) fn post_answer(&self, part: u8, answer: &str) -> Result<Reply, Error> {
        let request = self.agent.post(format!("{}/answer", self.address));
        let form: [(&str, &str); 2] = [("level", &part.to_string()), ("answer", answer)];
        self.send(
            "the answer may have arrived, and was not sent again: look at the puzzle's page",
            || {
                request
                    .header("Cookie", self.cookie.header())
                    .send_form(form)
            },
        )
    }

    /// The error for a status other than 200.
    pub(crate) fn refusal(&self, status: u16) -> Error {
        let sign: String = format!("replied with status {status}");
        match status {
            300..=403 | 500 => self.cookie.refused(&sign),
            404 => Error::new(format!("the site {sign}: it has no such puzzle yet"))
                .help("check this computer's clock"),
            _ => Error::new(format!("the site {sign}")).help("try again later"),
        }
    }

    fn send(
        &self,
        if_lost: &str,
        request: impl FnOnce() -> Result<Response<Body>, ureq::Error>,
    ) -> Result<Reply, Error> {
        take_turn()?;
        let reply: Result<Reply, ureq::Error> = request().and_then(|mut response| {
            Ok(Reply {
                status: response.status().as_u16(),
                body: response.body_mut().read_to_vec()?,
            })
        });
        reply.map_err(|cause| {
            let cause: String = self.cookie.hide_in(&cause.to_string());
            Error::new(format!("no full reply came from {}: {cause}", self.address)).help(if_lost)
        })
    }
}

/// Waits out the gap since the last request, and notes the time of this one.
fn take_turn() -> Result<(), Error> {
    if let Ok(last) = fs::read_to_string(LAST_REQUEST) {
        let wait: Duration = wait_after(&last, SystemTime::now());
        if !wait.is_zero() {
            note(format_args!("waiting {wait:.1?}, to space out requests"));
            thread::sleep(wait);
        }
    }
    let now: String = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
    store::replace(Path::new(LAST_REQUEST), now.as_bytes())
}

/// What is left of the gap. A time that is unreadable or in the future leaves all of it.
fn wait_after(last: &str, now: SystemTime) -> Duration {
    let last: SystemTime = humantime::parse_rfc3339(last.trim()).unwrap_or(now);
    GAP.saturating_sub(now.duration_since(last).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_is_what_is_left_of_the_gap() {
        let now = humantime::parse_rfc3339("2024-12-20T05:00:10Z").unwrap();
        assert_eq!(
            wait_after("2024-12-20T05:00:08.500Z", now).as_millis(),
            3500
        );
        assert_eq!(wait_after("2024-12-20T05:00:05Z", now), Duration::ZERO);
        assert_eq!(wait_after("2030-01-01T00:00:00Z", now), GAP);
        assert_eq!(wait_after("damaged", now), GAP);
    }
}
