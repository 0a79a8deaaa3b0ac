//! Tests of how environment variables choose a proxy. Nothing here opens a connection.

use super::choose_proxy;

/// The port of the proxy for `scheme://host`, or the error.
fn port(scheme: &str, host: &str, variables: &[(&str, &str)]) -> Result<Option<u16>, String> {
    let environment = |name: &str| {
        let (_, value) = variables.iter().find(|(key, _)| *key == name)?;
        Some(value.to_string())
    };
    let proxy = choose_proxy(scheme, host, environment).map_err(|error| error.to_string())?;
    Ok(proxy.map(|proxy| proxy.port()))
}

#[test]
fn a_scheme_takes_its_own_variable_and_then_the_general_one() {
    let all = ("ALL_PROXY", "socks5://localhost");
    let upper = ("HTTPS_PROXY", "localhost:2");
    let lower = ("https_proxy", " http://a:b@[::1]:3/ ");
    for (variables, http, https) in [
        (&[][..], None, None),
        (&[upper], None, Some(2)),
        (&[("HTTP_PROXY", "localhost:4")], Some(4), None),
        (&[all, upper], Some(1080), Some(2)),
        (&[upper, lower], None, Some(3)),
        (&[all, ("https_proxy", "")], Some(1080), Some(1080)),
    ] {
        assert_eq!(port("http", "localhost", variables), Ok(http), "{variables:?}");
        assert_eq!(port("https", "localhost", variables), Ok(https), "{variables:?}");
    }
}

#[test]
fn a_proxy_that_cannot_be_used_is_an_error_that_hides_its_password() {
    for address in [
        "ftp://me:secret@localhost",
        "http://me:secret@localhost:99999",
        "http://me:secret@localhost:port",
        "http://me:secret@:1",
        "http://me:secret word@localhost",
        "/secret",
    ] {
        let variables = [("HTTPS_PROXY", address), ("ALL_PROXY", "localhost:1")];
        let error = port("https", "localhost", &variables).unwrap_err();
        assert!(error.starts_with("HTTPS_PROXY is not") && !error.contains("secret"), "{error}");
    }
}

#[test]
fn no_proxy_exempts_hosts_domains_and_networks() {
    for (list, host, is_exempt) in [
        ("localhost, vm", "vm", true),
        ("localhost vm", "VM.", true),
        ("*", "vm", true),
        (",", "vm", false),
        ("localhost", "a.localhost", true),
        (".localhost", "localhost", true),
        ("*.localhost", "a.localhost", true),
        ("a.localhost", "aa.localhost", false),
        ("a.localhost", "localhost", false),
        ("127.0.0.1", "127.0.0.1", true),
        ("0.0.1", "127.0.0.1", false),
        ("127.0.*", "127.0.0.1", true),
        ("127.0.0.0/24", "127.0.0.255", true),
        ("127.0.0.0/24", "127.0.1.0", false),
        ("0:0::1", "[::1]", true),
        ("::/127", "[::1]", true),
        ("::/0", "127.0.0.1", false),
    ] {
        let variables = [("NO_PROXY", list), ("ALL_PROXY", "localhost:1")];
        let expected = (!is_exempt).then_some(1);
        assert_eq!(port("http", host, &variables), Ok(expected), "{host} in {list}");
    }
}
