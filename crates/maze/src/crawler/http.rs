//! Getting one request through: redirects, retries and back-off.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use serde::de::IgnoredAny;
use ureq::Agent;
use ureq::http::HeaderMap;
use ureq::http::header::{CONTENT_LENGTH, LOCATION, RETRY_AFTER, TRANSFER_ENCODING};
use url::Url;

use super::address::{Address, is_same_service};
use super::failure::{Failure, MAX_REPLY_BYTES};
use super::{agent, options::Options};

const MAX_REDIRECTS: usize = 10;
const MAX_TRIES: u32 = 12;
/// The wait before the first retry. It doubles for each further one, up to [`MAX_BACK_OFF`].
const BACK_OFF: Duration = Duration::from_millis(25);
const MAX_BACK_OFF: Duration = Duration::from_secs(2);
/// Longer times are cut to this, so that adding them to the clock cannot overflow.
const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// Whether a failure that may pass is worth another try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Persistence {
    Once,
    Retry,
}

/// What all the connections to one service share.
#[derive(Debug)]
pub(super) struct Http {
    agent: Agent,
    timeout: Duration,
    patience: Duration,
    /// No request starts before this. `Retry-After` holds back every connection, not just one.
    resume: Mutex<Instant>,
    /// Until the service has answered once, a failure to connect means a wrong address.
    has_answered: AtomicBool,
}

enum Reply {
    Body(Vec<u8>),
    Redirect(Url),
}

impl Http {
    pub(super) fn new(address: &Address, options: Options) -> Self {
        Self {
            agent: agent::new(address, options.connections.get()),
            timeout: options.timeout.min(YEAR),
            patience: options.patience.min(YEAR),
            resume: Mutex::new(Instant::now()),
            has_answered: AtomicBool::new(false),
        }
    }

    /// Cuts off the requests in flight, and fails any later one without retrying it.
    pub(super) fn close(&self) {
        self.has_answered.store(false, Ordering::Relaxed);
        self.agent.clone().shutdown();
    }

    /// What `parse` makes of the body at `url`, after any redirects. If `at_redirect` has an
    /// outcome for the target of one, that is the outcome instead, and the target is not requested.
    pub(super) fn read<T>(
        &self,
        url: &Url,
        persistence: Persistence,
        at_redirect: impl Fn(&Url) -> Option<Result<T, Failure>>,
        parse: impl Fn(&[u8]) -> Result<T, String>,
    ) -> Result<T, Failure> {
        let (mut url, began) = (url.clone(), Instant::now());
        for _ in 0..MAX_REDIRECTS {
            url = match self.persist(&url, persistence, began)? {
                Reply::Redirect(target) => target,
                Reply::Body(body) => {
                    return parse(&body).map_err(|fault| Failure::not_protocol(fault, body));
                }
            };
            if let Some(outcome) = at_redirect(&url) {
                return outcome;
            }
        }
        Err(Failure::RedirectLoop(MAX_REDIRECTS))
    }

    /// Tries `url` until it answers, fails for good, or has used up the patience since `began`.
    fn persist(
        &self,
        url: &Url,
        persistence: Persistence,
        began: Instant,
    ) -> Result<Reply, Failure> {
        let deadline = began + self.patience;
        let mut tries = 0;
        loop {
            self.wait_to_resume(deadline)?;
            // The timeout grows, in case the service is only slow.
            let timeout = self.timeout + self.timeout / 5 * tries;
            let failure = match self.get(url, timeout.min(until(deadline))) {
                Err(failure) if persistence == Persistence::Retry && self.may_pass(&failure) => {
                    failure
                }
                outcome => return outcome,
            };
            // Jitter keeps connections that failed together from retrying together.
            let back_off = (BACK_OFF * (1 << tries)).min(MAX_BACK_OFF);
            let pause = back_off.mul_f64(1.0 - fastrand::f64() / 4.0);
            tries += 1;
            // A last try with next to no time would hide the real cause behind a timeout.
            if tries == MAX_TRIES || pause + self.timeout / 5 >= until(deadline) {
                return Err(Failure::GaveUp {
                    tries,
                    spent: began.elapsed(),
                    last: Box::new(failure),
                });
            }
            thread::sleep(pause);
        }
    }

    fn may_pass(&self, failure: &Failure) -> bool {
        match failure {
            Failure::Unreachable(_) => self.has_answered.load(Ordering::Relaxed),
            _ => failure.may_pass(),
        }
    }

    fn wait_to_resume(&self, deadline: Instant) -> Result<(), Failure> {
        loop {
            let wait = until(*self.resume.lock());
            if wait.is_zero() {
                return Ok(());
            } else if wait >= until(deadline) {
                return Err(Failure::LongWait(wait));
            }
            thread::sleep(wait);
        }
    }

    /// One try.
    fn get(&self, url: &Url, timeout: Duration) -> Result<Reply, Failure> {
        let request = self.agent.get(url.as_str()).config();
        let response = request.timeout_global(Some(timeout)).build().call()?;
        self.has_answered.store(true, Ordering::Relaxed);
        let (head, body) = response.into_parts();
        let (code, headers) = (head.status, &head.headers);
        if let Some(wait) = retry_after(headers).filter(|_| !code.is_success()) {
            let mut resume = self.resume.lock();
            *resume = (*resume).max(Instant::now() + wait.min(YEAR));
        }
        // The connection is reused only if the body is read, even one that is of no use.
        let body = body.into_with_config().limit(MAX_REPLY_BYTES + 1);
        let body = body.read_to_vec();

        if let Some(location) = headers.get(LOCATION).filter(|_| code.is_redirection()) {
            match url.join(&String::from_utf8_lossy(location.as_bytes())) {
                Ok(target) if is_same_service(url, &target) => Ok(Reply::Redirect(target)),
                Ok(target) => Err(Failure::Elsewhere(Box::new(target))),
                Err(fault) => Err(Failure::not_protocol(fault, location.as_bytes().to_vec())),
            }
        } else if code.is_success() {
            let body = body?;
            if is_cut_short(headers, &body) {
                return Err(Failure::Dropped("the reply stops short".into()));
            }
            Ok(Reply::Body(body))
        } else {
            let body = body.unwrap_or_default();
            Err(Failure::Status { code, body })
        }
    }
}

/// The wait that `Retry-After` asks for, in seconds or as a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    if let Ok(seconds) = text.parse::<f64>() {
        return (seconds > 0.0).then(|| Duration::from_secs_f64(seconds.min(YEAR.as_secs_f64())));
    }
    let date = httpdate::parse_http_date(text).ok()?;
    date.duration_since(SystemTime::now()).ok()
}

/// Whether a body of no stated length ends in mid-JSON: the only sign that it was cut off.
fn is_cut_short(headers: &HeaderMap, body: &[u8]) -> bool {
    !headers.contains_key(CONTENT_LENGTH)
        && !headers.contains_key(TRANSFER_ENCODING)
        && serde_json::from_slice::<IgnoredAny>(body).is_err_and(|fault| fault.is_eof())
}

fn until(moment: Instant) -> Duration {
    moment.saturating_duration_since(Instant::now())
}
