//! Setting up the HTTP client: its pool of connections, TLS, proxy and name lookups.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use puzzle_io::http;
use ureq::config::Config;
use ureq::http::{Response, Uri};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{
    ConnectionDetails, Connector, DefaultConnector, NextTimeout, Transport, time,
};
use ureq::{Agent, Body, Proxy};
use url::Url;

use super::address::is_loopback;
use super::failure::Failure;

/// How long the result of a DNS lookup is reused. Short-lived DNS records commonly last a minute,
/// and this is less than that.
const LOOKUP_LIFE: Duration = Duration::from_secs(30);

/// Creates a ureq agent that keeps up to `connections` idle connections open. The caller must
/// handle error statuses and redirects itself.
pub(super) fn new(connections: usize) -> Agent {
    let config = http::config(concat!("maze/", env!("CARGO_PKG_VERSION")), None)
        .max_idle_connections(connections)
        .max_idle_connections_per_host(connections)
        .build();
    Agent::with_parts(config, SharedTls::default(), LastLookup::default())
}

/// The proxy for `url`. It is chosen for each request, since a redirect may change the scheme.
pub(super) fn proxy_for(url: &Url) -> Result<Option<Proxy>, Failure> {
    if is_loopback(url) {
        return Ok(None);
    }
    Ok(http::proxy_for(url.scheme(), url.host_str().unwrap_or_default())?)
}

/// Sends one request, and waits for the status and headers of the reply.
pub(super) fn get(
    agent: &Agent,
    url: &Url,
    proxy: Option<Proxy>,
    timeout: Duration,
) -> Result<Response<Body>, Failure> {
    let request = agent.get(url.as_str()).config().proxy(proxy.clone());
    let response = request.timeout_global(Some(timeout)).build().call();
    response.map_err(|cause| match &proxy {
        None => cause.into(),
        Some(proxy) => {
            Failure::Proxied { way: http::by_way_of(Some(proxy)), cause: Box::new(cause.into()) }
        }
    })
}

/// Makes all connections share one TLS configuration, so that certificates are read once and TLS
/// sessions are resumed. Otherwise ureq would build a new configuration for every request that has
/// its own settings.
#[derive(Debug, Default)]
struct SharedTls(DefaultConnector);

impl Connector for SharedTls {
    type Out = Box<dyn Transport>;

    fn connect(
        &self,
        details: &ConnectionDetails,
        chained: Option<()>,
    ) -> Result<Option<Self::Out>, ureq::Error> {
        let details = ConnectionDetails {
            request_level: false,
            addrs: details.addrs.clone(),
            current_time: details.current_time.clone(),
            run_connector: details.run_connector.clone(),
            register_shutdown: details.register_shutdown.clone(),
            ..*details
        };
        self.0.connect(&details, chained)
    }
}

/// Caches the latest DNS lookup. By default, ureq starts a thread and looks up the host for every
/// request, even if the request then reuses a connection.
#[derive(Debug, Default)]
struct LastLookup(Mutex<Option<Lookup>>);

#[derive(Debug)]
struct Lookup {
    uri: Uri,
    made: Instant,
    sockets: ResolvedSocketAddrs,
}

impl Resolver for LastLookup {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        if let Some(last) = &*self.0.lock()
            && (last.uri.scheme(), last.uri.authority()) == (uri.scheme(), uri.authority())
            && last.made.elapsed() < LOOKUP_LIFE
        {
            return Ok(last.sockets.clone());
        }
        let sockets = look_up(uri, config, timeout)?;
        *self.0.lock() =
            Some(Lookup { uri: uri.clone(), made: Instant::now(), sockets: sockets.clone() });
        Ok(sockets)
    }
}

/// Looks up the host of `uri` on another thread, so that the wait can time out.
///
/// If no thread can start, this function does the lookup on the current thread, with no timeout.
/// ureq's own lookup with a timeout would fail in that case.
fn look_up(
    uri: &Uri,
    config: &Config,
    timeout: NextTimeout,
) -> Result<ResolvedSocketAddrs, ureq::Error> {
    let uri = uri.clone();
    let config = config.clone();
    let mut unlimited = timeout;
    unlimited.after = time::Duration::NotHappening;
    let resolve = move || DefaultResolver::default().resolve(&uri, &config, unlimited);
    let on_thread = resolve.clone();
    let (sender, receiver) = mpsc::channel();
    match thread::Builder::new().spawn(move || drop(sender.send(on_thread()))) {
        Ok(_) => receiver
            .recv_timeout(*timeout.after)
            .unwrap_or(Err(ureq::Error::Timeout(timeout.reason))),
        Err(_) => resolve(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpListener;

    use super::*;

    /// The crawler never uses a proxy for a loopback address. This test avoids that rule by passing
    /// the proxy to `get` directly.
    #[test]
    fn a_request_goes_to_its_proxy_and_a_refusal_names_the_proxy() {
        let listen = || TcpListener::bind("127.0.0.1:0").unwrap();
        for (scheme, opening, refusal) in [
            ("http", &b"CONNECT "[..], &b"HTTP/1.1 403 Forbidden\r\n\r\n"[..]),
            ("socks5", &[5, 1, 0], &[5, 0xff]),
            ("socks5h", &[5, 1, 0], &[5, 0xff]),
        ] {
            let service = listen();
            let proxy = listen();
            let url = format!("https://{}", service.local_addr().unwrap()).parse().unwrap();
            let place = proxy.local_addr().unwrap();
            let proxy = thread::spawn(move || {
                let mut client = proxy.accept().unwrap().0;
                let mut heard = Vec::new();
                client.write_all(refusal).unwrap();
                client.read_to_end(&mut heard).unwrap();
                heard
            });
            let chosen = Proxy::new(&format!("{scheme}://{place}")).ok();
            let failure = get(&new(1), &url, chosen, Duration::from_secs(60)).unwrap_err();
            assert!(
                failure.to_string().ends_with(&format!("through the proxy {place}")),
                "{failure}"
            );
            assert!(!failure.may_pass(false) && failure.may_pass(true));
            assert!(proxy.join().unwrap().starts_with(opening));
        }
    }
}
