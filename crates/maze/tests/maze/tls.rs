//! The crawler over HTTPS. Only on Linux can one process be given other certificates to trust.

use std::fs;
use std::path::Path;
use std::sync::{Arc, mpsc};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{HandshakeKind, ServerConfig, ServerConnection, StreamOwned};
use tempfile::NamedTempFile;

use crate::mock::{Mock, Reply, Request};
use crate::plain::World;
use crate::{ANSWERS, Run, run_with};

// Two self-signed certificates that guard nothing, and are valid whatever the clock says. xtask's
// tests use them too. Each was made with OpenSSL 3.4 or later:
//
//     openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=NAME \
//         -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
//         -not_before 20000101000000Z -not_after 99991231235959Z -out NAME.pem -keyout NAME.key
const OWN: &[u8] = include_bytes!("tls/own.pem");
const OWN_KEY: &[u8] = include_bytes!("tls/own.key");
const STRANGER: &[u8] = include_bytes!("tls/stranger.pem");

/// A service whose certificate is saved at `path`, and the kind of each handshake that it makes.
fn service(
    path: &Path,
    reply: impl Fn(&Request) -> Reply + Send + Sync + 'static,
) -> (Mock, mpsc::Receiver<HandshakeKind>) {
    fs::write(path, OWN).unwrap();
    let own = CertificateDer::from_pem_slice(OWN).unwrap();
    #[allow(deprecated, reason = "the crawler uses ring too")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(ring)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![own], PrivateKeyDer::from_pem_slice(OWN_KEY).unwrap());
    let config = Arc::new(config.unwrap());
    let (log, handshakes) = mpsc::channel();
    let secure = move |mut socket| {
        let mut connection = ServerConnection::new(config.clone()).unwrap();
        if connection.complete_io(&mut socket).is_ok() {
            let _ = log.send(connection.handshake_kind().unwrap());
        }
        StreamOwned::new(connection, socket)
    };
    (Mock::over(secure, reply), handshakes)
}

fn crawl_trusting(mock: &Mock, path: &Path) -> Run {
    let environment = [("SSL_CERT_FILE", path.to_str().unwrap())];
    run_with(&[&mock.url.replace("http", "https"), "--connections=1"], "", &environment)
}

#[test]
fn https_works_with_a_trusted_certificate_and_no_other() {
    let file = NamedTempFile::new().unwrap();
    let world = World::example();
    let (mock, _) = service(file.path(), move |request| {
        assert!(request.head.contains(&"accept-encoding: identity".to_owned()));
        world.reply(request)
    });
    crawl_trusting(&mock, file.path()).prints(ANSWERS);
    assert_eq!(mock.log().connections, 1);

    fs::write(&file, STRANGER).unwrap();
    crawl_trusting(&mock, file.path())
        .fails(1)
        .says("the secure connection failed")
        .says("SSL_CERT_FILE");
}

#[test]
fn certificates_are_read_once_and_sessions_are_resumed() {
    let file = NamedTempFile::new().unwrap();
    let world = World::example();
    let path = file.path().to_owned();
    // Each reply ends its connection, and leaves no certificate to be read again.
    let (mock, handshakes) = service(file.path(), move |request| {
        fs::write(&path, "").unwrap();
        let Reply::Http(status, header, body) = world.reply(request) else { unreachable!() };
        Reply::Http(status, header + "Connection: close\r\n", body)
    });
    crawl_trusting(&mock, file.path()).prints(ANSWERS);
    let resumed = handshakes.try_iter().filter(|&kind| kind == HandshakeKind::Resumed);
    assert_eq!((mock.log().connections, resumed.count()), (25, 24));
}
