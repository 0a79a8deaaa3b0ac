//! Setting up the HTTP client: its pool of connections, TLS, proxy and name lookups.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rustls::crypto::{CryptoProvider, ring};
use ureq::config::Config;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use ureq::{Agent, Proxy};

use super::Address;

/// How long the answer to a name lookup is used for.
const LOOKUP_LIFE: Duration = Duration::from_secs(30);

/// An agent that keeps `connections` open, and leaves statuses and redirects to its caller.
pub(super) fn new(address: &Address, connections: usize) -> Agent {
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but builds in seconds"
    )]
    let cryptography: CryptoProvider = ring::default_provider();
    let tls: TlsConfig = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(cryptography))
        .build();
    let config: Config = Config::builder()
        .tls_config(tls)
        .proxy(Proxy::try_from_env().filter(|_| !address.is_loopback()))
        .max_idle_connections(connections)
        .max_idle_connections_per_host(connections)
        .http_status_as_error(false)
        .max_redirects(0)
        .user_agent(concat!("maze/", env!("CARGO_PKG_VERSION")))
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
    sockets: Vec<SocketAddr>,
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
            let mut sockets: ResolvedSocketAddrs = self.empty();
            last.sockets.iter().for_each(|&socket| sockets.push(socket));
            return Ok(sockets);
        }
        let sockets: ResolvedSocketAddrs =
            DefaultResolver::default().resolve(uri, config, timeout)?;
        *self.0.lock() = Some(Lookup {
            uri: uri.clone(),
            made: Instant::now(),
            sockets: sockets.to_vec(),
        });
        Ok(sockets)
    }
}
