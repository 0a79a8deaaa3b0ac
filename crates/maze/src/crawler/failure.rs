//! The ways in which a request can fail, and which failures may be temporary.

use std::io::ErrorKind;
use std::time::Duration;

use puzzle_io::http::{BadProxy, TRUST};
use puzzle_io::shortened;
use ureq::http::StatusCode;
use url::{Position, Url};

use crate::error::Error;

/// The maximum size of a reply. It is ten thousand times the size of a usual reply, which is under
/// 100 bytes.
pub(super) const MAX_REPLY_BYTES: u64 = 1 << 20;
/// The maximum number of characters that an error quotes from a URL or a reply. It is about one
/// line.
const QUOTED: usize = 120;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("timed out")]
    TimedOut,
    #[error("cannot connect: {0}")]
    Unreachable(String),
    #[error("the connection was dropped: {0}")]
    Dropped(String),
    #[error("the secure connection failed: {0}{advice}", advice = trust_advice(.0))]
    Tls(String),
    #[error(transparent)]
    BadProxy(#[from] BadProxy),
    #[error("{cause},{way}")]
    Proxied { way: String, cause: Box<Self> },
    /// `way` names the proxy if there is one, because the status may come from the proxy and not
    /// from the service.
    #[error("status {code}{way}{}", quote(body))]
    Status { code: StatusCode, way: String, body: Vec<u8> },
    #[error("the service asks for a wait of {} s, which is too long", .0.as_secs_f64().ceil())]
    LongWait(Duration),
    #[error("the reply is not the maze protocol ({}){}", shortened(fault, QUOTED), quote(body))]
    NotProtocol { fault: String, body: Vec<u8> },
    #[error("the reply is too large: the limit is {MAX_REPLY_BYTES} bytes")]
    TooLarge,
    #[error("a redirect loop: still no answer after {0} redirects")]
    RedirectLoop(usize),
    #[error("will not follow a redirect to another host: {}", show(.0))]
    Elsewhere(Box<Url>),
    #[error("will not follow a redirect to another maze, cell or guess: {}", show(.0))]
    OtherQuestion(Box<Url>),
    #[error("{last}; gave up after {tries} {} in {spent:.1?}", if *tries == 1 { "try" } else { "tries" })]
    GaveUp { tries: u32, spent: Duration, last: Box<Self> },
}

impl Failure {
    pub(super) fn not_protocol(fault: impl ToString, body: Vec<u8>) -> Self {
        let fault = fault.to_string();
        Self::NotProtocol { fault, body }
    }

    /// Whether the same request might succeed later. If the service has never replied, a failure to
    /// connect is assumed to mean that the address is wrong.
    pub(super) fn may_pass(&self, has_answered: bool) -> bool {
        match self {
            Self::TimedOut | Self::Dropped(_) => true,
            Self::Unreachable(_) => has_answered,
            Self::Status { code, .. } => is_temporary(*code),
            Self::Proxied { cause, .. } => cause.may_pass(has_answered),
            _ => false,
        }
    }

    /// Converts this failure to the public error for a request to `url`.
    pub(super) fn of(self, url: &Url) -> Error {
        Error::Request { url: show(url), cause: self.to_string() }
    }
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::TimedOut,
            ureq::Error::Io(cause) => match cause.kind() {
                ErrorKind::TimedOut => Self::TimedOut,
                // This is how rustls reports a bad certificate or handshake.
                ErrorKind::InvalidData => Self::Tls(cause.to_string()),
                ErrorKind::UnexpectedEof
                | ErrorKind::ConnectionReset
                | ErrorKind::ConnectionAborted
                | ErrorKind::BrokenPipe
                | ErrorKind::Interrupted => Self::Dropped(cause.to_string()),
                _ => Self::Unreachable(cause.to_string()),
            },
            ureq::Error::HostNotFound
            | ureq::Error::ConnectionFailed
            | ureq::Error::ConnectProxyFailed(_) => Self::Unreachable(error.to_string()),
            ureq::Error::Tls(_) | ureq::Error::Rustls(_) => Self::Tls(error.to_string()),
            ureq::Error::BodyExceedsLimit(_) => Self::TooLarge,
            _ => Self::not_protocol(error, Vec::new()),
        }
    }
}

/// Whether the status `code` means a temporary failure, so that a retry may succeed.
pub(super) fn is_temporary(code: StatusCode) -> bool {
    matches!(code.as_u16(), 408 | 429 | 500..=599)
}

fn trust_advice(cause: &str) -> String {
    if cause.contains("certificate") { format!(" ({TRUST})") } else { String::new() }
}

/// `url` without any password in it.
fn show(url: &Url) -> String {
    format!("{}://{}", url.scheme(), shortened(&url[Position::BeforeHost..], QUOTED))
}

/// Quotes the body of a reply, for the end of an error message. A blank body is not quoted.
fn quote(body: &[u8]) -> String {
    match String::from_utf8_lossy(body).trim() {
        "" => String::new(),
        text => format!(": `{}`", shortened(text, QUOTED)),
    }
}
