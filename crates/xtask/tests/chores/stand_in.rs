//! A stand-in for the site, on loopback, that sends whatever bytes it is told to.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// A listener, what it is to reply, and what it has been asked.
#[derive(Clone, Default)]
pub(crate) struct StandIn {
    pub(crate) port: u16,
    reply: Arc<Mutex<String>>,
    /// The puzzle's page, if that is to differ from every other reply.
    page: Arc<Mutex<Option<String>>>,
    requests: Arc<Mutex<Vec<String>>>,
}

impl StandIn {
    pub(crate) fn start() -> Self {
        Self::serving(Self::answer)
    }

    /// One that lets `serve` see to each connection, as TLS or a proxy must.
    pub(crate) fn serving(
        serve: impl Fn(&Self, TcpStream) -> io::Result<()> + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = Self { port: listener.local_addr().unwrap().port(), ..Self::default() };
        let shared = site.clone();
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                // Clients that refuse the certificate hang up early.
                let _ = serve(&shared, socket);
            }
        });
        site
    }

    /// Logs one request, and sends the reply.
    pub(crate) fn answer(&self, mut stream: impl Read + Write) -> io::Result<()> {
        let request = read_request(&mut stream)?;
        let is_for_page = request.starts_with("GET /2023/day/") && !request.contains("/input ");
        let page = self.page.lock().unwrap().clone().filter(|_| is_for_page);
        let reply = page.unwrap_or_else(|| self.reply.lock().unwrap().clone());
        self.log(request);
        stream.write_all(reply.as_bytes())
    }

    pub(crate) fn log(&self, request: String) {
        self.requests.lock().unwrap().push(request);
    }

    pub(crate) fn sends(&self, raw: &str) {
        *self.reply.lock().unwrap() = raw.to_owned();
    }

    /// Every reply names a place to go next, so that following a redirect would show.
    pub(crate) fn replies(&self, status: u16, body: &str) {
        let length = body.len();
        self.sends(&format!(
            "HTTP/1.1 {status} X\r\nLocation: /next\r\nContent-Length: {length}\r\n\r\n{body}"
        ));
    }

    pub(crate) fn has_page(&self, html: &str) {
        let length = html.len();
        let reply = format!("HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n{html}");
        *self.page.lock().unwrap() = Some(reply);
    }

    pub(crate) fn judges(&self, text: &str) {
        self.replies(200, &format!("<html><article><p>{text}</p></article></html>"));
    }

    /// Only the answers that were posted.
    pub(crate) fn posts(&self) -> Vec<String> {
        self.requests().into_iter().filter(|request| request.starts_with("POST")).collect()
    }

    pub(crate) fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

fn read_request(stream: impl Read) -> io::Result<String> {
    let mut reader = BufReader::new(stream);
    let mut request = String::new();
    while reader.read_line(&mut request)? > "\r\n".len() {}
    let length = request
        .lines()
        .find_map(|line| line.strip_prefix("content-length: "))
        .map_or(0, |length| length.parse().unwrap());
    reader.take(length).read_to_string(&mut request)?;
    Ok(request)
}
