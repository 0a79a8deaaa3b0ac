//! The address of a service, and the URLs of its endpoints.

use std::borrow::Cow;
use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use gridgraph::Point;
use url::{Host, Url};

use crate::error::Error;

/// The base URL of a maze service, and optionally the id of one maze.
///
/// You can parse an `Address` from the service's base URL, from its `/start` URL, or from a
/// `/step?s=…` URL. It is displayed as the base URL.
///
/// ```
/// let address: maze::Address = "http://localhost:8080/v1/step?x=3&y=0&s=1.10".parse()?;
/// assert_eq!(address.to_string(), "http://localhost:8080/v1");
/// assert_eq!(address.id(), Some("1.10"));
/// # Ok::<(), maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// Its path ends in a slash, and it has no query.
    base: Url,
    id: Option<String>,
}

impl Address {
    /// The id of the maze, if the address has an id.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The address of the maze called `id` on the same service.
    #[must_use]
    pub fn with_id(self, id: &str) -> Self {
        let id = Some(id.to_owned());
        Self { id, ..self }
    }

    /// The maze and the cell that `url` asks for, if it is a `/step` URL.
    pub(super) fn of_step(url: &Url) -> Option<(Self, Point)> {
        let coordinate =
            |name: &str| parameter(url, name).map_or(Some(0), |text| text.parse().ok());
        let point = Point::new(coordinate("x")?, coordinate("y")?);
        let address = Self::of(url);
        (split_route(url).1 == "step" && address.id.is_some()).then_some((address, point))
    }

    fn of(url: &Url) -> Self {
        let mut base = url.clone();
        base.set_path(&format!("{}/", split_route(url).0));
        base.set_query(None);
        base.set_fragment(None);
        let id = parameter(url, "s").map(Cow::into_owned);
        Self { base, id }
    }

    pub(super) fn start_url(&self) -> Url {
        self.route("start")
    }

    pub(super) fn step_url(&self, Point { x, y }: Point) -> Url {
        self.query("step", &[("x", &x.to_string()), ("y", &y.to_string())])
    }

    pub(super) fn check_url(&self, guess: &str) -> Url {
        self.query("check", &[("guess", guess)])
    }

    fn query(&self, route: &str, pairs: &[(&str, &str)]) -> Url {
        let mut url = self.route(route);
        url.query_pairs_mut().append_pair("s", self.id().unwrap_or_default()).extend_pairs(pairs);
        url
    }

    fn route(&self, name: &str) -> Url {
        let mut url = self.base.clone();
        url.set_path(&[self.base.path(), name].concat());
        url
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Url::parse(text) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(Self::of(&url)),
            Ok(_) => Err(Error::Address("expected http:// or https://".into())),
            Err(fault) => Err(Error::Address(fault.to_string())),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.base.as_str().trim_end_matches('/'))
    }
}

/// Whether the host of `url` is this machine.
pub(super) fn is_loopback(url: &Url) -> bool {
    let is_here = |ip: IpAddr| ip.to_canonical().is_loopback() || ip.is_unspecified();
    match url.host() {
        Some(Host::Ipv4(ip)) => is_here(ip.into()),
        Some(Host::Ipv6(ip)) => is_here(ip.into()),
        Some(Host::Domain(name)) => {
            name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
        }
        None => false,
    }
}

/// Whether a redirect from `asked` to `target` keeps the query parameters: the maze id, and the
/// coordinates or the `guess`.
///
/// A parameter may be missing if `target` is a different endpoint. A coordinate may also be missing
/// if it was 0.
pub(super) fn asks_the_same(asked: &Url, target: &Url) -> bool {
    let is_other_route = split_route(asked).1 != split_route(target).1;
    asked.query_pairs().all(|(name, value)| match parameter(target, &name) {
        Some(other) => other == value,
        None => is_other_route || matches!((&*name, &*value), ("x" | "y", "0")),
    })
}

/// Whether a redirect keeps to the same host and port, or only upgrades from HTTP to HTTPS.
pub(super) fn is_same_service(from: &Url, to: &Url) -> bool {
    let is_upgrade = (from.scheme(), to.scheme()) == ("http", "https")
        && (from.host(), from.port(), to.port()) == (to.host(), None, None);
    is_upgrade || (from.scheme(), from.origin()) == (to.scheme(), to.origin())
}

/// Splits the path of `url` into the service's base path and the name of the endpoint. The name is
/// empty if the path does not end in a known endpoint.
fn split_route(url: &Url) -> (&str, &str) {
    let path = url.path().trim_end_matches('/');
    let split = path.rsplit_once('/');
    split.filter(|(_, last)| ["start", "step", "check"].contains(last)).unwrap_or((path, ""))
}

fn parameter<'a>(url: &'a Url, name: &str) -> Option<Cow<'a, str>> {
    url.query_pairs().find_map(|(key, value)| (key == name).then_some(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_this_machine_is_loopback() {
        let is_loopback = |host| is_loopback(&format!("http://{host}").parse().unwrap());
        for host in ["LOCALHOST.", "a.localhost", "127.9.0.1", "[::1]", "[::ffff:127.0.0.1]"] {
            assert!(is_loopback(host), "{host}");
        }
        for host in ["localhost.example", "notlocalhost", "192.0.2.1"] {
            assert!(!is_loopback(host), "{host}");
        }
    }

    #[test]
    fn a_redirect_may_upgrade_to_https_but_not_otherwise_move() {
        let follows =
            |from: &str, to: &str| is_same_service(&from.parse().unwrap(), &to.parse().unwrap());
        assert!(follows("http://a.example/start", "http://a.example:80/step"));
        assert!(follows("http://a.example", "https://a.example"));
        assert!(!follows("https://a.example", "http://a.example"));
        assert!(!follows("http://a.example", "https://b.example"));
        assert!(!follows("http://a.example", "http://a.example:81"));
        assert!(!follows("http://a.example", "blob:http://a.example"));
    }
}
