//! A service that answers as a test tells it to, and keeps count.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use url::Url;

use crate::open_files::take_turn;

/// The most connections that a mock has open: a crawl's 16, and a few that it has yet to close.
const MAX_OPEN: usize = 20;

pub(crate) type Place = (i64, i64);

#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) route: String,
    pub(crate) query: HashMap<String, String>,
    /// How many times this very URL was asked for before.
    pub(crate) repeats: usize,
    /// The lines of its head.
    pub(crate) head: Vec<String>,
    log: Arc<SharedLog>,
}

impl Request {
    /// Holds up the reply to this request until other requests have made `is_ready` true.
    pub(crate) fn wait_until(&self, is_ready: impl Fn(&Log) -> bool) {
        let log = self.log.entries.lock().unwrap();
        drop(self.log.grew.wait_while(log, |log| !is_ready(log) && !log.is_stopped));
    }

    pub(crate) fn place(&self) -> Option<Place> {
        let coordinate = |name| self.query.get(name)?.parse().ok();
        Some((coordinate("x")?, coordinate("y")?))
    }
}

#[derive(Clone)]
pub(crate) enum Reply {
    /// A status, a header line or nothing, and a body.
    Http(u16, String, String),
    /// These bytes, and then the connection is closed.
    Raw(&'static str),
    /// Nothing, until the client hangs up.
    Silence,
}

impl Reply {
    pub(crate) fn new(status: u16, body: impl ToString) -> Self {
        Self::Http(status, String::new(), body.to_string())
    }

    pub(crate) fn header(status: u16, name: &str, value: &str) -> Self {
        Self::Http(status, format!("{name}: {value}\r\n"), String::new())
    }
}

#[derive(Default)]
pub(crate) struct Log {
    /// How many times each URL was asked for.
    pub(crate) asked: HashMap<String, usize>,
    pub(crate) places: Vec<Place>,
    pub(crate) answered: Vec<Place>,
    pub(crate) connections: usize,
    pub(crate) most_in_flight: usize,
    in_flight: usize,
    open: usize,
    is_stopped: bool,
}

#[derive(Default)]
struct SharedLog {
    entries: Mutex<Log>,
    grew: Condvar,
}

/// Dropping it closes its port.
pub(crate) struct Mock {
    pub(crate) url: String,
    log: Arc<SharedLog>,
}

impl Mock {
    pub(crate) fn new(reply: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        Self::over(|socket| socket, reply)
    }

    /// A service that speaks through what `wrap` makes of each socket.
    pub(crate) fn over<Stream: Read + Write + Send + 'static>(
        wrap: impl Fn(TcpStream) -> Stream + Send + 'static,
        reply: impl Fn(&Request) -> Reply + Send + Sync + 'static,
    ) -> Self {
        take_turn();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let log = Arc::new(SharedLog::default());
        let reply = Arc::new(reply);
        let shared = log.clone();
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let log = shared.entries.lock().unwrap();
                let is_full = |log: &mut Log| log.open == MAX_OPEN && !log.is_stopped;
                let mut log = shared.grew.wait_while(log, is_full).unwrap();
                if log.is_stopped {
                    return;
                }
                log.connections += 1;
                log.open += 1;
                drop(log);
                // On a Mac, this fails if the client has already gone.
                let _ = socket.set_nodelay(true);
                let stream = wrap(socket);
                let log = shared.clone();
                let reply = reply.clone();
                thread::spawn(move || {
                    let _open = Open(&log);
                    converse(BufReader::new(stream), &log, &*reply)
                });
            }
        });
        Self { url, log }
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        self.log.entries.lock().unwrap()
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        // A test may have failed while it was reading the log.
        self.log.entries.clear_poison();
        self.log().is_stopped = true;
        self.log.grew.notify_all();
        // Only a connection wakes the thread that is waiting for one.
        drop(TcpStream::connect(self.url.trim_start_matches("http://")));
    }
}

/// A connection's share of [`MAX_OPEN`], which is given back even if its reply panics.
struct Open<'a>(&'a SharedLog);

impl Drop for Open<'_> {
    fn drop(&mut self) {
        self.0.entries.lock().unwrap_or_else(PoisonError::into_inner).open -= 1;
        self.0.grew.notify_all();
    }
}

fn converse(
    mut stream: BufReader<impl Read + Write>,
    shared: &Arc<SharedLog>,
    reply: &impl Fn(&Request) -> Reply,
) -> Option<()> {
    loop {
        let lines = stream.by_ref().lines().map_while(Result::ok);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let target = head.first()?.split(' ').nth(1)?;
        let url = Url::parse(&format!("http://localhost{target}")).ok()?;
        let request = {
            let mut log = shared.entries.lock().unwrap();
            let asked = log.asked.entry(target.to_owned()).or_default();
            let request = Request {
                route: url.path().to_owned(),
                query: url.query_pairs().into_owned().collect(),
                repeats: std::mem::replace(asked, *asked + 1),
                head: head.clone(),
                log: shared.clone(),
            };
            log.places.extend(request.place());
            log.in_flight += 1;
            log.most_in_flight = log.most_in_flight.max(log.in_flight);
            request
        };
        shared.grew.notify_all();
        let reply = reply(&request);
        shared.entries.lock().unwrap().in_flight -= 1;
        match reply {
            Reply::Http(status, header, body) => {
                let length = format!("Content-Length: {}", body.len());
                let text = format!("HTTP/1.1 {status} \r\n{header}{length}\r\n\r\n{body}");
                stream.get_mut().write_all(text.as_bytes()).ok()?;
                shared.entries.lock().unwrap().answered.extend(request.place());
                shared.grew.notify_all();
            }
            Reply::Raw(text) => return stream.get_mut().write_all(text.as_bytes()).ok(),
            Reply::Silence => return stream.read_to_end(&mut Vec::new()).ok().map(drop),
        }
    }
}
