//! A service that answers as a test tells it to, and keeps count.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use url::Url;

use crate::plain::{Place, World};

pub(crate) struct Request {
    pub(crate) route: String,
    pub(crate) query: HashMap<String, String>,
    /// How many times this very URL was asked for before.
    pub(crate) repeats: usize,
}

impl Request {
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
    pub(crate) connections: usize,
    pub(crate) most_in_flight: usize,
    in_flight: usize,
}

pub(crate) struct Mock {
    pub(crate) url: String,
    log: Arc<Mutex<Log>>,
}

impl Mock {
    /// An honest service for `world`.
    pub(crate) fn of(world: World) -> Self {
        Self::new(move |request| world.reply(request))
    }

    /// A service for the example maze, except where `fault` gives a reply.
    pub(crate) fn faulty(
        fault: impl Fn(&Request) -> Option<Reply> + Send + Sync + 'static,
    ) -> Self {
        let world = World::example();
        Self::new(move |request| fault(request).unwrap_or_else(|| world.reply(request)))
    }

    pub(crate) fn new(reply: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        Self::over(|socket| socket, reply)
    }

    /// A service that speaks through what `wrap` makes of each socket.
    pub(crate) fn over<Stream: Read + Write + Send + 'static>(
        wrap: impl Fn(TcpStream) -> Stream + Send + 'static,
        reply: impl Fn(&Request) -> Reply + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (log, reply) = (Arc::new(Mutex::new(Log::default())), Arc::new(reply));
        let shared = log.clone();
        thread::spawn(move || {
            for socket in listener.incoming().map_while(Result::ok) {
                shared.lock().unwrap().connections += 1;
                socket.set_nodelay(true).unwrap();
                let (stream, log, reply) = (wrap(socket), shared.clone(), reply.clone());
                thread::spawn(move || converse(BufReader::new(stream), &log, &*reply));
            }
        });
        Self { url, log }
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap()
    }
}

fn converse(
    mut stream: BufReader<impl Read + Write>,
    log: &Mutex<Log>,
    reply: &impl Fn(&Request) -> Reply,
) -> Option<()> {
    loop {
        let lines = stream.by_ref().lines().map_while(Result::ok);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let target = head.first()?.split(' ').nth(1)?;
        let url = Url::parse(&format!("http://localhost{target}")).ok()?;
        let request = {
            let mut log = log.lock().unwrap();
            let asked = log.asked.entry(target.to_owned()).or_default();
            let request = Request {
                route: url.path().to_owned(),
                query: url.query_pairs().into_owned().collect(),
                repeats: std::mem::replace(asked, *asked + 1),
            };
            log.places.extend(request.place());
            log.in_flight += 1;
            log.most_in_flight = log.most_in_flight.max(log.in_flight);
            request
        };
        let reply = reply(&request);
        log.lock().unwrap().in_flight -= 1;
        match reply {
            Reply::Http(status, header, body) => {
                let length = format!("Content-Length: {}", body.len());
                let text = format!("HTTP/1.1 {status} \r\n{header}{length}\r\n\r\n{body}");
                stream.get_mut().write_all(text.as_bytes()).ok()?;
            }
            Reply::Raw(text) => return stream.get_mut().write_all(text.as_bytes()).ok(),
            Reply::Silence => return stream.read_to_end(&mut Vec::new()).ok().map(drop),
        }
    }
}
