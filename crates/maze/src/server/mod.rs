//! A stand-in for the original service.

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

/// How long a server that is stopping waits for the requests that it has begun: time to build the
/// largest maze, yet short enough for Ctrl-C to feel prompt.
const GRACE: Duration = Duration::from_secs(1);
/// How long a server that has no file to spare waits before it tries again to take a connection:
/// long enough not to spin, and far less than a client's timeout.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Serves `/start`, `/step`, `/check` and a page at `/`, on threads of its own.
///
/// Dropping it stops it. Like any blocking call, that must not be done inside an async runtime.
#[derive(Debug)]
pub struct Server {
    address: Address,
    runtime: Runtime,
    serving: JoinHandle<()>,
    /// Dropped to stop the server.
    running: Option<oneshot::Sender<()>>,
}

impl Server {
    /// Listens on `socket`, where port 0 takes a free one, and delays each reply by `latency`.
    pub fn start(socket: SocketAddr, latency: Duration) -> io::Result<Self> {
        // tokio does without all threads but its first, and panics if that one cannot start.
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

    /// Where it is listening.
    pub fn address(&self) -> Address {
        self.address.clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.running = None;
        // Any request that outlasts the grace is cut off when the runtime is dropped.
        let _ = self.runtime.block_on(&mut self.serving);
    }
}

/// Answers connections until `stopped`. This is `axum::serve`, except that a client which closes
/// its sending half after a request, as `nc -N` does, still gets the reply.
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

/// Whether a connection could not be taken only because its client had already gone.
fn has_hung_up(cause: &io::Error) -> bool {
    use ErrorKind::{ConnectionAborted, ConnectionRefused, ConnectionReset};
    matches!(cause.kind(), ConnectionAborted | ConnectionRefused | ConnectionReset)
}
