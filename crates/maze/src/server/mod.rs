//! A mock server that behaves like the original service.

mod routes;
mod shelf;

use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::Poll;
use std::time::Duration;
use std::{mem, thread};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use puzzle_io::note;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::crawler::Address;

/// How long a stopping server waits for the requests in progress. It is long enough to build the
/// largest maze, and short enough that Ctrl-C still feels quick.
const GRACE: Duration = Duration::from_secs(1);
/// How long the server waits before it tries to accept a connection again, after it has run out of
/// open files. It is long enough to avoid a busy loop, and far shorter than a client's timeout.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// A maze server that runs on its own threads. It serves `/start`, `/step`, `/check`, and a page at
/// `/` that explains the challenge.
///
/// The server stops when this value is dropped. Dropping blocks the thread, so do not drop it
/// inside an async runtime.
#[derive(Debug)]
pub struct Server {
    address: Address,
    runtime: Runtime,
    serving: JoinHandle<()>,
    /// Dropped to stop the server.
    running: Option<oneshot::Sender<()>>,
}

impl Server {
    /// Starts a server that listens on `socket`, and delays each reply by `latency`. Use port 0 to
    /// get any free port.
    pub fn start(socket: SocketAddr, latency: Duration) -> io::Result<Self> {
        // tokio panics if it cannot start its first thread, although it can run without the others.
        // So check first that a thread can start.
        let no_thread = |cause| io::Error::other(format!("no thread can start: {cause}"));
        let trial = thread::Builder::new().spawn(|| ()).map_err(no_thread)?;
        drop(trial.join());
        let runtime = Builder::new_multi_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(socket))?;
        let bound = listener.local_addr()?;
        let address: Address = format!("http://{bound}").parse().map_err(io::Error::other)?;
        let (running, stopped) = oneshot::channel();
        Ok(Self {
            address,
            serving: runtime.spawn(serve(listener, routes::router(latency), stopped)),
            runtime,
            running: Some(running),
        })
    }

    /// The address that the server is listening on.
    pub fn address(&self) -> Address {
        self.address.clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.running = None;
        // A request that is still running after `GRACE` is cut off when the runtime is dropped.
        let _ = self.runtime.block_on(&mut self.serving);
    }
}

/// Serves connections until `stopped` completes.
///
/// This works like `axum::serve`, with one difference. A client still gets its reply if it closes
/// the sending half of its connection after the request, as `nc -N` does.
async fn serve(listener: TcpListener, router: Router, mut stopped: oneshot::Receiver<()>) {
    let connections = GracefulShutdown::new();
    let mut has_warned = false;
    loop {
        let next = poll_fn(|context| match Pin::new(&mut stopped).poll(context) {
            Poll::Ready(_) => Poll::Ready(None),
            Poll::Pending => listener.poll_accept(context).map(Some),
        });
        let socket = match next.await {
            None => break,
            Some(Ok((socket, _))) => socket,
            Some(Err(cause)) if has_hung_up(&cause) => continue,
            Some(Err(cause)) => {
                if !mem::replace(&mut has_warned, true) {
                    let advice = "new clients wait until others hang up; see `ulimit -n`";
                    note(format_args!("the server is full: {cause}; {advice}"));
                }
                tokio::time::sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        // If this fails, the connection is slower but still works.
        let _ = socket.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone());
        let connection =
            http1::Builder::new().half_close(true).serve_connection(TokioIo::new(socket), service);
        tokio::spawn(connections.watch(connection));
    }
    drop(listener);
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
}

/// Whether accepting a connection failed only because the client had already disconnected.
fn has_hung_up(cause: &io::Error) -> bool {
    use ErrorKind::{ConnectionAborted, ConnectionRefused, ConnectionReset};
    matches!(cause.kind(), ConnectionAborted | ConnectionRefused | ConnectionReset)
}
