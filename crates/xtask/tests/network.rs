//! `fetch` and `submit` over HTTPS and through proxies. Every address here is on loopback.

// Elsewhere, the system's trust store cannot be changed for one process.
#![cfg(target_os = "linux")]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::{env, fs, thread};

use rustls::{ServerConfig, ServerConnection, StreamOwned};
use tempfile::TempDir;

const COOKIE: &str = "53616c7465645f5f0123456789abcdef";
const FETCH: &str = "fetch day07_2023";
const SUBMIT: &str = "submit day07_2023 1";
const SOLVER: &str = r#"fn main() {
    println!("{{\"part1\":\"7\",\"part2\":null}}");
    eprintln!("Parse: 1.00ms\nSolve: 2.00ms");
}"#;

/// A listener on loopback, and what it has been asked.
struct Server {
    port: u16,
    asked: Receiver<String>,
}

impl Server {
    /// `serve` is given each connection, and a way to log what it asks.
    fn start(
        serve: impl Fn(TcpStream, &dyn Fn(String)) -> io::Result<()> + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let (log, asked) = mpsc::channel();
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                // Clients that refuse the certificate hang up early.
                let _ = serve(socket, &|request| drop(log.send(request)));
            }
        });
        Self { port, asked }
    }

    fn requests(&self) -> Vec<String> {
        self.asked.try_iter().collect()
    }

    fn url(&self, scheme: &str) -> String {
        format!("{scheme}://127.0.0.1:{}", self.port)
    }
}

fn read_request(stream: impl Read) -> io::Result<String> {
    let (mut reader, mut request) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut request)? > "\r\n".len() {}
    let length = request
        .lines()
        .find_map(|line| line.strip_prefix("content-length: "))
        .map_or(0, |length| length.parse().unwrap());
    reader.take(length).read_to_string(&mut request)?;
    Ok(request)
}

/// An HTTP proxy that leads only to the port `site`.
fn http_proxy(site: u16) -> Server {
    Server::start(move |mut client, log| {
        log(read_request(&client)?);
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        relay(client, site)
    })
}

/// A SOCKS5 proxy that leads only to the port `site`. It logs the port that it was asked for.
fn socks_proxy(site: u16) -> Server {
    Server::start(move |mut client, log| {
        let (mut greeting, mut request) = ([0; 3], [0; 10]);
        client.read_exact(&mut greeting)?;
        client.write_all(&[5, 0])?;
        client.read_exact(&mut request)?;
        log(u16::from_be_bytes([request[8], request[9]]).to_string());
        client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
        relay(client, site)
    })
}

fn relay(mut client: TcpStream, port: u16) -> io::Result<()> {
    let mut site = TcpStream::connect(("127.0.0.1", port))?;
    let (mut from, mut to) = (client.try_clone()?, site.try_clone()?);
    thread::spawn(move || io::copy(&mut from, &mut to));
    io::copy(&mut site, &mut client).map(drop)
}

/// A player's workspace and home, which trust the certificate of a stand-in for the site.
struct Player {
    top: TempDir,
    site: Server,
}

impl Player {
    /// The site always gives this reply. `status` may be followed by lines of headers.
    fn new(status: &str, body: &str) -> Self {
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        #[allow(deprecated, reason = "the client uses ring too")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = ServerConfig::builder_with_provider(ring)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![own.cert.der().clone()], own.signing_key.into());
        let config = Arc::new(config.unwrap());
        let reply = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        let site = Server::start(move |socket, log| {
            let mut stream =
                StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), socket);
            log(read_request(&mut stream)?);
            stream.write_all(reply.as_bytes())
        });
        let player = Self { top: tempfile::tempdir().unwrap(), site };
        player.write("trusted.pem", &own.cert.pem());
        player.write("crates/xtask/README", "");
        player.write("home/.config/adventofcode.session", COOKIE);
        player.write(".aoc-contact", "player@example.com");
        player
    }

    fn with_solver(self) -> Self {
        self.write("Cargo.toml", "[workspace]\nmembers = ['crates/day*']\nresolver = '3'");
        self.write(
            "crates/day07_2023/Cargo.toml",
            "[package]\nname = 'day07_2023'\nedition = '2024'",
        );
        self.write("crates/day07_2023/src/main.rs", SOLVER);
        self.write("inputs/day07_2023/input.txt", "1\n");
        self
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.top.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// All that the chore prints. It must end with `status`, and never show the cookie.
    #[track_caller]
    fn run(&self, words: &str, variables: &[(&str, &str)], status: i32) -> String {
        self.write(".aoc-last-request", "2020-01-01T00:00:00Z");
        let top = self.top.path();
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        for (name, _) in env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if ["_PROXY", "_SESSION", "SSL_CERT_DIR"].iter().any(|end| upper.ends_with(end)) {
                command.env_remove(name);
            }
        }
        let output = command
            .args(words.split(' '))
            .current_dir(top)
            .env("AOC_LOOPBACK_PORT", self.site.port.to_string())
            .env("AOC_LOOPBACK_TLS", "1")
            .env("SSL_CERT_FILE", top.join("trusted.pem"))
            .env("HOME", top.join("home"))
            .env("CARGO_TARGET_DIR", top.join("target"))
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{text}");
        assert!(!text.contains(COOKIE), "{text}");
        text
    }
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

/// A port that refuses connections for as long as the socket lives: a client's own port is in
/// use, so nothing else can take it, but is not listening.
fn closed_port() -> (u16, impl Sized) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    (socket.local_addr().unwrap().port(), (listener, socket))
}

#[test]
fn an_input_comes_over_https_uncompressed_with_the_cookie_that_aoc_cli_keeps() {
    let player = Player::new("200 OK", "1\n");
    player.run(FETCH, &[], 0);
    let saved = fs::read_to_string(player.top.path().join("inputs/day07_2023/input.txt"));
    assert_eq!(saved.unwrap(), "1\n");
    let cookie = format!("cookie: session={COOKIE}\r\n");
    assert_says(&player.site.requests()[0], &[&cookie, "accept-encoding: identity\r\n"]);
}

#[test]
fn the_cookie_goes_neither_to_an_untrusted_host_nor_after_a_redirect() {
    let other = Server::start(|_, log| {
        log("a connection".into());
        Ok(())
    });
    let player = Player::new(&format!("302 Found\r\nLocation: {}", other.url("https")), "");
    assert_says(&player.run(FETCH, &[], 1), &["status 302"]);
    assert_eq!((player.site.requests().len(), other.requests().len()), (1, 0));

    let stranger = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    player.write("trusted.pem", &stranger.cert.pem());
    assert_says(&player.run(FETCH, &[], 1), &["certificate", "SSL_CERT_FILE"]);
    assert!(player.site.requests().is_empty());
}

#[test]
fn an_http_proxy_is_used_and_does_not_see_the_cookie() {
    let player = Player::new("200 OK", "1\n");
    let proxy = http_proxy(player.site.port);
    let address = proxy.url("http").replace("//", "//me:secret@");
    player.run(FETCH, &[("HTTPS_PROXY", &address)], 0);
    let [request] = proxy.requests().try_into().unwrap();
    let connect = format!("CONNECT 127.0.0.1:{} ", player.site.port);
    assert_says(&request, &[&connect, "Basic bWU6c2VjcmV0"]);
    assert!(!request.contains(COOKIE));
}

#[test]
fn a_socks_proxy_is_used() {
    for scheme in ["socks5", "socks5h"] {
        let player = Player::new("200 OK", "1\n");
        let proxy = socks_proxy(player.site.port);
        player.run(FETCH, &[("ALL_PROXY", &proxy.url(scheme))], 0);
        assert_eq!(proxy.requests(), [player.site.port.to_string()]);
    }
}

#[test]
fn a_proxy_for_another_scheme_or_other_hosts_is_left_alone() {
    for (name, exempt) in [("HTTP_PROXY", ""), ("HTTPS_PROXY", "localhost, 127.0.0.1")] {
        let player = Player::new("200 OK", "1\n");
        let proxy = http_proxy(player.site.port);
        player.run(FETCH, &[(name, &proxy.url("http")), ("NO_PROXY", exempt)], 0);
        assert!(proxy.requests().is_empty());
    }
}

#[test]
fn a_proxy_that_cannot_be_used_stops_the_run() {
    let (player, (port, _held)) = (Player::new("200 OK", "1\n"), closed_port());
    let refusing = Server::start(|mut client, _| {
        read_request(&client)?;
        client.write_all(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
    });
    for (address, phrase) in [
        (format!("ftp://127.0.0.1:{port}"), "ALL_PROXY is not".to_owned()),
        (format!("socks5://127.0.0.1:{port}"), format!("through the proxy 127.0.0.1:{port}")),
        (refusing.url("http"), "responded 407".to_owned()),
    ] {
        assert_says(&player.run(FETCH, &[("ALL_PROXY", &address)], 1), &[&phrase]);
    }
    assert!(player.site.requests().is_empty());
}

#[test]
fn a_403_is_quoted_and_not_blamed_on_the_cookie() {
    let player = Player::new("403 Forbidden", &format!("<h1>Blocked by policy</h1> {COOKIE}"));
    let text = player.run(FETCH, &[], 1);
    assert_says(&text, &["status 403", "Blocked by policy [cookie]"]);
    assert!(!text.contains("expired"), "{text}");
}

#[test]
fn an_answer_may_have_arrived_only_if_it_went_out() {
    let player = Player::new("504 Gateway Timeout", "").with_solver();
    assert_says(&player.run(SUBMIT, &[], 1), &["status 504", "may have arrived"]);
    assert!(player.site.requests()[0].ends_with("\r\n\r\nlevel=1&answer=7"));

    let (port, _held) = closed_port();
    for variable in [("AOC_LOOPBACK_PORT", &*port.to_string()), ("SSL_CERT_FILE", "missing.pem")] {
        let text = player.run(SUBMIT, &[variable], 1);
        assert_says(&text, &["the answer was not sent"]);
        assert!(!text.contains("may have arrived"), "{text}");
    }
}

#[test]
fn an_answer_that_is_right_for_someone_else_points_to_the_account() {
    let page = "<article>That's not the right answer; your answer is too high. \
                Oddly, it's the right answer for <em>someone else</em>.</article>";
    let text = Player::new("200 OK", page).with_solver().run(SUBMIT, &[], 1);
    assert_says(&text, &["7 is too high", "right for someone else", "same account"]);
}
