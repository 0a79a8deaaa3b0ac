//! Sending one request reliably, with redirects, retries and back-off.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use puzzle_io::http::by_way_of;
use ureq::http::HeaderMap;
use ureq::http::header::{CONTENT_LENGTH, DATE, LOCATION, RETRY_AFTER, TRANSFER_ENCODING};
use ureq::{Agent, Proxy};
use url::Url;

use super::address::{asks_the_same, is_same_service};
use super::failure::{Failure, MAX_REPLY_BYTES, is_temporary};
use super::{agent, options::Options};
use crate::protocol;

/// The maximum number of redirects in a row, the same as in Go's HTTP client. The protocol itself
/// needs only one redirect.
const MAX_REDIRECTS: usize = 10;
/// The maximum number of tries for one request. The pauses between the tries add up to 11 s, which
/// gives a service time to restart.
const MAX_TRIES: u32 = 12;
/// The pause before the first retry, which is about one round trip. It doubles for each later
/// retry.
const BACK_OFF: Duration = Duration::from_millis(25);
/// The longest pause between tries. It limits how long the crawler takes to notice that a service
/// has recovered.
const MAX_BACK_OFF: Duration = Duration::from_secs(2);
/// Each pause is shortened by a random fraction, up to this value. Connections that failed together
/// then do not all retry together. The value is under a half, so a doubled pause is still longer
/// than the previous pause.
const JITTER: f64 = 0.25;
/// Each retry adds the first timeout divided by this number. With the default timeout of 5 s, each
/// retry adds one second.
const TIMEOUT_STEPS: u32 = 5;
/// Durations are limited to this, so that adding them to an `Instant` cannot overflow.
const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// How much the crawl needs a reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    /// The crawl cannot continue without the reply, so temporary failures are retried.
    Required,
    /// Like `Required`, but for `/check`. A body that says `"success":false` is a valid reply,
    /// whatever its HTTP status is.
    Verdict,
    /// A prefetch, which the crawl does not depend on. The request is tried only once, and its
    /// reply never delays a required request.
    Guess,
}

/// What all the connections to one service share.
#[derive(Debug)]
pub(super) struct Http {
    agent: Agent,
    timeout: Duration,
    patience: Duration,
    /// No request starts before this time. A `Retry-After` header delays every connection, not only
    /// the connection that received it.
    resume: Mutex<Instant>,
    /// No prefetch is sent before this time. A `Retry-After` header in the reply to a prefetch
    /// changes only this time, and not `resume`.
    resume_guessing: Mutex<Instant>,
    has_answered: AtomicBool,
}

enum Reply {
    Body(Vec<u8>),
    Redirect(Url),
}

impl Http {
    pub(super) fn new(options: Options) -> Self {
        Self {
            agent: agent::new(options.connections.get()),
            timeout: options.timeout.min(YEAR),
            patience: options.patience.min(YEAR),
            resume: Mutex::new(Instant::now()),
            resume_guessing: Mutex::new(Instant::now()),
            has_answered: AtomicBool::new(false),
        }
    }

    /// Cancels the requests in progress. Any later request fails without being retried.
    pub(super) fn close(&self) {
        self.has_answered.store(false, Ordering::Relaxed);
        self.agent.clone().shutdown();
    }

    /// Requests the URL `asked`, follows any redirects, and calls `parse` on the body of the reply.
    ///
    /// `at_redirect` is called with the target of each redirect. If it returns `Some`, that result
    /// is returned immediately, and the target is not requested.
    pub(super) fn read<T>(
        &self,
        asked: &Url,
        need: Need,
        at_redirect: impl Fn(&Url) -> Option<Result<T, Failure>>,
        parse: impl Fn(&[u8]) -> Result<T, String>,
    ) -> Result<T, Failure> {
        let mut url = asked.clone();
        let began = Instant::now();
        for _ in 0..MAX_REDIRECTS {
            url = match self.persist(&url, need, began)? {
                Reply::Redirect(target) => target,
                Reply::Body(body) => {
                    return parse(&body).map_err(|fault| Failure::not_protocol(fault, body));
                }
            };
            if let Some(outcome) = at_redirect(&url) {
                return outcome;
            } else if !asks_the_same(asked, &url) {
                return Err(Failure::OtherQuestion(Box::new(url)));
            }
        }
        Err(Failure::RedirectLoop(MAX_REDIRECTS))
    }

    /// Requests `url`, and retries after temporary failures. It gives up after [`MAX_TRIES`] tries,
    /// or when `self.patience` has passed since `began`.
    fn persist(&self, url: &Url, need: Need, began: Instant) -> Result<Reply, Failure> {
        let guessing_pause = until(*self.resume_guessing.lock());
        if need == Need::Guess && !guessing_pause.is_zero() {
            return Err(Failure::LongWait(guessing_pause));
        }
        let proxy = agent::proxy_for(url)?;
        let deadline = began + self.patience;
        let step = self.timeout / TIMEOUT_STEPS;
        let mut tries = 0;
        loop {
            self.wait_to_resume(deadline)?;
            // The timeout grows, in case the service is only slow.
            let timeout = self.timeout + step * tries;
            let outcome = self.get(url, proxy.as_ref(), need, timeout.min(until(deadline)));
            let has_answered = self.has_answered.load(Ordering::Relaxed);
            let failure = match outcome {
                Err(failure) if need != Need::Guess && failure.may_pass(has_answered) => failure,
                outcome => return outcome,
            };
            let back_off = (BACK_OFF * (1 << tries)).min(MAX_BACK_OFF);
            let pause = back_off.mul_f64(1.0 - JITTER * fastrand::f64());
            tries += 1;
            // Do not retry if almost no time is left. That try would time out, and the timeout
            // would hide the real cause of the failure.
            if tries == MAX_TRIES || pause + step >= until(deadline) {
                return Err(Failure::GaveUp {
                    tries,
                    spent: began.elapsed(),
                    last: Box::new(failure),
                });
            }
            thread::sleep(pause);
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

    /// Sends the request once, with no retry.
    fn get(
        &self,
        url: &Url,
        proxy: Option<&Proxy>,
        need: Need,
        timeout: Duration,
    ) -> Result<Reply, Failure> {
        let response = agent::get(&self.agent, url, proxy.cloned(), timeout)?;
        self.has_answered.store(true, Ordering::Relaxed);
        let (head, body) = response.into_parts();
        let code = head.status;
        let headers = &head.headers;
        if let Some(wait) = retry_after(headers)
            && (is_temporary(code) || code.is_redirection())
        {
            let mut resume = match need {
                Need::Required | Need::Verdict => self.resume.lock(),
                Need::Guess => self.resume_guessing.lock(),
            };
            *resume = (*resume).max(Instant::now() + wait.min(YEAR));
        }
        // Read the body even if it is not needed, because otherwise the connection cannot be
        // reused.
        let body = body.into_with_config().limit(MAX_REPLY_BYTES).read_to_vec();

        let is_rejection = |body: &Vec<u8>| protocol::read_check(body) == Ok(false);
        if need == Need::Verdict && body.as_ref().is_ok_and(is_rejection) {
            Ok(Reply::Body(body?))
        } else if let Some(location) = headers.get(LOCATION).filter(|_| code.is_redirection()) {
            redirect_target(url, location.as_bytes()).map(Reply::Redirect)
        } else if code.is_success() {
            let body = body?;
            if is_cut_short(headers, &body) {
                return Err(Failure::Dropped("the reply stops short".into()));
            }
            Ok(Reply::Body(body))
        } else {
            let body = body.unwrap_or_default();
            Err(Failure::Status { code, way: by_way_of(proxy), body })
        }
    }
}

/// Returns the target of a redirect from `url` to `location`. It is an error if the target is not
/// on the same service.
fn redirect_target(url: &Url, location: &[u8]) -> Result<Url, Failure> {
    let mut target = url
        .join(&String::from_utf8_lossy(location))
        .map_err(|fault| Failure::not_protocol(fault, location.to_vec()))?;
    if !is_same_service(url, &target) {
        return Err(Failure::Elsewhere(Box::new(target)));
    }
    // An absolute `Location` does not include the user name and password, so copy them. Setting
    // them can fail only for a URL with no host.
    if target.username().is_empty() && target.password().is_none() {
        let _ = target.set_username(url.username());
        let _ = target.set_password(url.password());
    }
    Ok(target)
}

/// The wait that `Retry-After` asks for, in seconds or as a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    if let Ok(seconds) = text.parse::<f64>() {
        return (seconds > 0.0).then(|| Duration::from_secs_f64(seconds.min(YEAR.as_secs_f64())));
    }
    // The date comes from the service's clock, which may differ a lot from the local clock. So
    // compare it with the reply's `Date` header if there is one.
    let date = |name| httpdate::parse_http_date(headers.get(name)?.to_str().ok()?).ok();
    let now = date(DATE).unwrap_or_else(SystemTime::now);
    date(RETRY_AFTER)?.duration_since(now).ok()
}

/// Whether a body was cut off. If the headers do not say how long the body is, incomplete JSON is
/// the only sign of that.
fn is_cut_short(headers: &HeaderMap, body: &[u8]) -> bool {
    !headers.contains_key(CONTENT_LENGTH)
        && !headers.contains_key(TRANSFER_ENCODING)
        && protocol::stops_short(body)
}

fn until(moment: Instant) -> Duration {
    moment.saturating_duration_since(Instant::now())
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    /// The crawler never uses a proxy for a loopback address. This test avoids that rule by passing
    /// the proxy to `get` directly.
    #[test]
    fn plain_http_is_forwarded_by_a_proxy_whose_refusal_names_it() {
        let listen = || TcpListener::bind("127.0.0.1:0").unwrap();
        let service = listen();
        let host = service.local_addr().unwrap();
        let listener = listen();
        let place = listener.local_addr().unwrap();
        let heads = thread::spawn(move || {
            let mut client = BufReader::new(listener.accept().unwrap().0);
            [200, 403].map(|status| {
                let lines = (&mut client).lines().map(Result::unwrap);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let reply = format!("HTTP/1.1 {status} \r\nContent-Length: 2\r\n\r\nhi");
                client.get_mut().write_all(reply.as_bytes()).unwrap();
                head
            })
        });

        let http = Http::new(Options::default());
        let url = format!("http://me:secret@{host}/start").parse().unwrap();
        let proxy = Proxy::new(&format!("http://a:b@{place}")).unwrap();
        let get = || http.get(&url, Some(&proxy), Need::Required, Duration::from_secs(60));
        assert!(matches!(get(), Ok(Reply::Body(body)) if body == b"hi"));
        let refusal = get().err().unwrap().to_string();
        assert_eq!(refusal, format!("status 403 Forbidden through the proxy {place}: `hi`"));
        for head in heads.join().unwrap() {
            assert_eq!(head[0], format!("GET http://{host}/start HTTP/1.1"));
            assert!(head.contains(&"proxy-authorization: Basic YTpi".into()), "{head:?}");
            assert!(head.contains(&"authorization: Basic bWU6c2VjcmV0".into()), "{head:?}");
        }
    }

    #[test]
    fn no_request_starts_until_the_wait_is_over() {
        let http = Http::new(Options::default());
        let resume = Instant::now() + Duration::from_millis(5);
        *http.resume.lock() = resume;
        http.wait_to_resume(resume + YEAR).unwrap();
        assert!(Instant::now() >= resume);
    }
}
