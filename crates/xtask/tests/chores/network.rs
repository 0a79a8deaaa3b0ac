//! `fetch` and `submit` over HTTPS and through proxies. Every address here is on loopback.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::player::{COOKIE, GUESSES, INPUT, Player, expect};
use crate::stand_in::StandIn;

const FETCH: &str = "fetch day07_2023";
const SUBMIT: &str = "submit day07_2023 1";

// Two self-signed certificates for 127.0.0.1. The maze's `tls.rs` says how they were made.
const OWN: &[u8] = include_bytes!("../../../maze/tests/maze/tls/own.pem");
const OWN_KEY: &[u8] = include_bytes!("../../../maze/tests/maze/tls/own.key");
const STRANGER: &[u8] = include_bytes!("../../../maze/tests/maze/tls/stranger.pem");

fn url(server: &StandIn, scheme: &str) -> String {
    format!("{scheme}://127.0.0.1:{}", server.port)
}

/// An HTTP proxy that leads only to the port `site`.
fn http_proxy(site: u16) -> StandIn {
    let proxy = StandIn::serving(move |proxy, client| {
        proxy.answer(&client)?;
        relay(client, site)
    });
    proxy.sends("HTTP/1.1 200 OK\r\n\r\n");
    proxy
}

/// A SOCKS5 proxy that leads only to the port `site`. It logs the port that it was asked for.
fn socks_proxy(site: u16) -> StandIn {
    StandIn::serving(move |proxy, mut client| {
        let mut greeting = [0; 3];
        let mut request = [0; 10];
        client.read_exact(&mut greeting)?;
        client.write_all(&[5, 0])?;
        client.read_exact(&mut request)?;
        proxy.log(u16::from_be_bytes([request[8], request[9]]).to_string());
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

impl Player {
    /// The same player, who trusts the certificate of a site that always gives this reply.
    fn over_tls(mut self, status: u16, body: &str) -> Self {
        let own = CertificateDer::from_pem_slice(OWN).unwrap();
        #[allow(deprecated, reason = "the client uses ring too")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = ServerConfig::builder_with_provider(ring)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![own], PrivateKeyDer::from_pem_slice(OWN_KEY).unwrap());
        let config = Arc::new(config.unwrap());
        self.site = StandIn::serving(move |site, socket| {
            site.answer(StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), socket))
        });
        self.site.replies(status, body);
        self.write("trusted.pem", OWN);
        self.write("home/.adventofcode.session", "");
        self.write("home/.config/adventofcode.session", COOKIE);
        self
    }

    /// All that the chore prints, with these variables set.
    #[track_caller]
    fn run_with(&self, words: &str, variables: &[(&str, &str)], status: i32) -> String {
        let mut command = self.command(words);
        command.env("AOC_LOOPBACK_TLS", "1").env("SSL_CERT_FILE", self.path("trusted.pem"));
        expect(command.envs(variables.iter().copied()), status, "")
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
    let player = Player::new().over_tls(200, "1\n");
    player.run_with(FETCH, &[], 0);
    assert_eq!(player.read(INPUT), "1\n");
    let cookie = format!("cookie: session={COOKIE}\r\n");
    assert_says(&player.site.requests()[0], &[&cookie, "accept-encoding: identity\r\n"]);
}

#[test]
fn the_cookie_goes_neither_to_an_untrusted_host_nor_after_a_redirect() {
    let other = StandIn::serving(|other, _| {
        other.log("a connection".into());
        Ok(())
    });
    let player = Player::new().over_tls(302, "");
    let place = url(&other, "https");
    player.site.sends(&format!("HTTP/1.1 302 X\r\nLocation: {place}\r\nContent-Length: 0\r\n\r\n"));
    assert_says(&player.run_with(FETCH, &[], 1), &["status 302"]);
    assert_eq!((player.site.requests().len(), other.requests().len()), (1, 0));

    player.write("trusted.pem", STRANGER);
    assert_says(&player.run_with(FETCH, &[], 1), &["certificate", "SSL_CERT_FILE"]);
    assert_eq!(player.site.requests().len(), 1);
}

#[test]
fn an_http_proxy_is_used_and_does_not_see_the_cookie() {
    let player = Player::new().over_tls(200, "1\n");
    let proxy = http_proxy(player.site.port);
    let address = url(&proxy, "http").replace("//", "//me:secret@");
    player.run_with(FETCH, &[("HTTPS_PROXY", &address)], 0);
    let [request] = proxy.requests().try_into().unwrap();
    let connect = format!("CONNECT 127.0.0.1:{} ", player.site.port);
    assert_says(&request, &[&connect, "Basic bWU6c2VjcmV0"]);
    assert!(!request.contains(COOKIE));
}

#[test]
fn a_socks_proxy_is_used() {
    for scheme in ["socks5", "socks5h"] {
        let player = Player::new().over_tls(200, "1\n");
        let proxy = socks_proxy(player.site.port);
        player.run_with(FETCH, &[("ALL_PROXY", &url(&proxy, scheme))], 0);
        assert_eq!(proxy.requests(), [player.site.port.to_string()]);
    }
}

#[test]
fn a_proxy_for_another_scheme_or_other_hosts_is_left_alone() {
    for (name, exempt) in [("HTTP_PROXY", ""), ("HTTPS_PROXY", "localhost, 127.0.0.1")] {
        let player = Player::new().over_tls(200, "1\n");
        let proxy = http_proxy(player.site.port);
        player.run_with(FETCH, &[(name, &url(&proxy, "http")), ("NO_PROXY", exempt)], 0);
        assert!(proxy.requests().is_empty());
    }
}

#[test]
fn a_proxy_that_cannot_be_used_stops_the_run() {
    let player = Player::new().over_tls(200, "1\n");
    let (port, _held) = closed_port();
    let refusing = StandIn::start();
    refusing.sends("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    for (address, phrase) in [
        (format!("ftp://127.0.0.1:{port}"), "ALL_PROXY is not".to_owned()),
        (format!("socks5://127.0.0.1:{port}"), format!("through the proxy 127.0.0.1:{port}")),
        (url(&refusing, "http"), "responded 407".to_owned()),
    ] {
        assert_says(&player.run_with(FETCH, &[("ALL_PROXY", &address)], 1), &[&phrase]);
    }
    assert!(player.site.requests().is_empty());
}

#[test]
fn a_403_is_quoted_and_not_blamed_on_the_cookie() {
    let player = Player::new().over_tls(403, &format!("<h1>Blocked by policy</h1> {COOKIE}"));
    let text = player.run_with(FETCH, &[], 1);
    assert_says(&text, &["status 403", "Blocked by policy [cookie]"]);
    assert!(!text.contains("expired"), "{text}");
}

#[test]
fn an_answer_may_have_arrived_only_if_it_went_out() {
    let player = Player::with_input("7 -").over_tls(504, "");
    let (port, _held) = closed_port();
    for variable in [("AOC_LOOPBACK_PORT", &*port.to_string()), ("SSL_CERT_FILE", "missing.pem")] {
        let text = player.run_with(SUBMIT, &[variable], 1);
        assert_says(&text, &["the answer was not sent"]);
        assert!(!text.contains("may have arrived") && !player.path(GUESSES).exists(), "{text}");
    }
    assert_says(&player.run_with(SUBMIT, &[], 1), &["status 504", "may have arrived"]);
    assert!(player.site.posts()[0].ends_with("\r\n\r\nlevel=1&answer=7"));
}

#[test]
fn an_answer_that_is_right_for_someone_else_points_to_the_account() {
    let page = "<article>That's not the right answer; your answer is too high. \
                Oddly, it's the right answer for <em>someone else</em>.</article>";
    let text = Player::with_input("7 -").over_tls(200, page).run_with(SUBMIT, &[], 1);
    assert_says(&text, &["7 is too high", "right for someone else", "same account"]);
}
