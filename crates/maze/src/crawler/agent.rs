//! Setting up the HTTP client: its pool of connections, TLS, proxy and name lookups.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use puzzle_io::http;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout, time};
use ureq::{Agent, Proxy};

use super::address::Address;

/// How long the answer to a name lookup is used for.
const LOOKUP_LIFE: Duration = Duration::from_secs(30);

/// An agent that keeps `connections` open, and leaves statuses and redirects to its caller.
pub(super) fn new(address: &Address, connections: usize) -> Agent {
    let proxy = Proxy::try_from_env().filter(|_| !address.is_loopback());
    let config = http::config(concat!("maze/", env!("CARGO_PKG_VERSION")), proxy)
        .max_idle_connections(connections)
        .max_idle_connections_per_host(connections)
        .build();
    Agent::with_parts(config, DefaultConnector::new(), LastLookup::default())
}

/// Remembers the latest name lookup. Left alone, the agent starts a thread and looks the host up
/// for every request, even one that then reuses a connection.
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
        *self.0.lock() = Some(Lookup {
            uri: uri.clone(),
            made: Instant::now(),
            sockets: sockets.clone(),
        });
        Ok(sockets)
    }
}

/// Looks `uri` up on a thread, so that the wait can time out. ureq's own way to do that panics if
/// no thread can start; this one then waits without a limit.
fn look_up(
    uri: &Uri,
    config: &Config,
    timeout: NextTimeout,
) -> Result<ResolvedSocketAddrs, ureq::Error> {
    let (uri, config, mut unlimited) = (uri.clone(), config.clone(), timeout);
    unlimited.after = time::Duration::NotHappening;
    let resolve = move || DefaultResolver::default().resolve(&uri, &config, unlimited);
    let (on_thread, (sender, receiver)) = (resolve.clone(), mpsc::channel());
    match thread::Builder::new().spawn(move || drop(sender.send(on_thread()))) {
        Ok(_) => (receiver.recv_timeout(*timeout.after))
            .unwrap_or(Err(ureq::Error::Timeout(timeout.reason))),
        Err(_) => resolve(),
    }
}
