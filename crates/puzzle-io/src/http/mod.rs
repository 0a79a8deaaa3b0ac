//! HTTP settings that the maze crawler and the `just` recipes share: proxies, certificates and
//! compression.

#[cfg(test)]
mod tests;

use std::env;
use std::fmt;
use std::net::IpAddr;
use std::sync::Arc;

use ureq::config::ConfigBuilder;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use ureq::{Agent, Proxy};

/// Advice to print when a connection fails because of a certificate.
pub const TRUST: &str =
    "only the system's certificates are trusted; on Linux, SSL_CERT_FILE names others";

/// The error for an environment variable, such as `https_proxy`, that is not a valid proxy address.
/// The message does not show the value, because the value may contain a password.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadProxy {
    variable: String,
}

impl fmt::Display for BadProxy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let examples = "http://host:3128 or socks5h://host:1080";
        write!(out, "{} is not a proxy's address, such as {examples}", self.variable)
    }
}

impl std::error::Error for BadProxy {}

/// Returns a ureq configuration that trusts the system's certificates and asks for uncompressed
/// replies. The caller must handle error statuses and redirects itself.
pub fn config(user_agent: &str, proxy: Option<Proxy>) -> ConfigBuilder<AgentScope> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
    let cryptography = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(cryptography))
        .build();
    Agent::config_builder()
        .user_agent(user_agent)
        .tls_config(tls)
        .proxy(proxy)
        .accept_encoding("identity")
        .http_status_as_error(false)
        .max_redirects(0)
}

/// Returns the text ` through the proxy HOST:PORT`, or an empty string if there is no proxy.
///
/// Error messages include this text, because a failure to connect may be caused by the proxy.
pub fn by_way_of(proxy: Option<&Proxy>) -> String {
    proxy.map_or_else(String::new, |proxy| {
        format!(" through the proxy {}:{}", crate::excerpt(proxy.host()), proxy.port())
    })
}

/// Returns the proxy to use for `scheme://host`. It is chosen from the environment variables in the
/// same way as curl chooses it.
pub fn proxy_for(scheme: &str, host: &str) -> Result<Option<Proxy>, BadProxy> {
    choose_proxy(scheme, host, |name| Some(env::var_os(name)?.to_string_lossy().into_owned()))
}

/// Like [`proxy_for`], but calls `environment` to look up each environment variable.
pub fn choose_proxy(
    scheme: &str,
    host: &str,
    environment: impl Fn(&str) -> Option<String>,
) -> Result<Option<Proxy>, BadProxy> {
    // Returns the name and value of a variable, unless it is unset or blank. The lower-case name is
    // tried before the upper-case name.
    let setting = |name: &str| {
        [name.to_owned(), name.to_uppercase()].into_iter().find_map(|name| {
            let value = environment(&name)?.trim().to_owned();
            (!value.is_empty()).then_some((name, value))
        })
    };
    if setting("no_proxy").is_some_and(|(_, list)| is_exempt(host, &list)) {
        return Ok(None);
    }
    setting(&format!("{scheme}_proxy"))
        .or_else(|| setting("all_proxy"))
        .map(|(variable, address)| parse_proxy(&address).ok_or(BadProxy { variable }))
        .transpose()
}

fn parse_proxy(address: &str) -> Option<Proxy> {
    let proxy = Proxy::new(address).ok()?;
    // If the port is not a valid number, ureq would silently use the default port instead.
    let authority = proxy.uri().authority()?;
    let is_port_sound = authority.port().is_some() || authority.as_str().ends_with(proxy.host());
    (is_port_sound && !proxy.host().is_empty()).then_some(proxy)
}

/// Whether `host` is on `list`, the value of `no_proxy`.
fn is_exempt(host: &str, list: &str) -> bool {
    let bare = |name: &str| name.trim_matches(['.', '[', ']']).to_lowercase();
    let host = bare(host);
    list.split([',', ' ']).filter(|entry| !entry.is_empty()).any(|entry| {
        if let Some(prefix) = entry.strip_suffix('*') {
            host.starts_with(&prefix.to_lowercase())
        } else if let Ok(address) = host.parse() {
            is_in_network(address, &bare(entry)).unwrap_or(false)
        } else {
            let domain = bare(entry.trim_start_matches('*'));
            host == domain || host.ends_with(&format!(".{domain}"))
        }
    })
}

/// Whether `address` is in `network`, which is a single address or a range such as `10.0.0.0/8`.
/// Returns `None` if the two cannot be compared.
fn is_in_network(address: IpAddr, network: &str) -> Option<bool> {
    let Some((first, prefix_length)) = network.split_once('/') else {
        return Some(address == network.parse::<IpAddr>().ok()?);
    };
    let shared_bits = match (address, first.parse().ok()?) {
        (IpAddr::V4(a), IpAddr::V4(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        (IpAddr::V6(a), IpAddr::V6(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        _ => return None,
    };
    Some(shared_bits >= prefix_length.parse().ok()?)
}
