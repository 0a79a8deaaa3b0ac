//! A stand-in for the original service.

mod routes;
mod shelf;

use std::io;
use std::net::SocketAddr;
use std::thread;
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::crawler::Address;

/// How long a server that is stopping waits for the requests that it has begun.
const GRACE: Duration = Duration::from_secs(1);

/// Serves `/start`, `/step`, `/check` and a page at `/`, on threads of its own.
///
/// Dropping it stops it. Like any blocking call, that must not be done inside an async runtime.
#[derive(Debug)]
pub struct Server {
    address: Address,
    runtime: Runtime,
    serving: JoinHandle<io::Result<()>>,
    /// Dropped to stop the server.
    running: Option<oneshot::Sender<()>>,
}

impl Server {
    /// Listens on `socket`, where port 0 takes a free one, and delays each reply by `latency`.
    pub fn start(socket: SocketAddr, latency: Duration) -> io::Result<Self> {
        // tokio does without all threads but its first, and panics if that one cannot start.
        let trial = thread::Builder::new().spawn(|| ());
        drop(
            trial
                .map_err(|cause| io::Error::other(format!("no thread can start: {cause}")))?
                .join(),
        );
        let runtime = Builder::new_multi_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(socket))?;
        let bound = listener.local_addr()?;
        let address: Address = (format!("http://{bound}").parse()).map_err(io::Error::other)?;
        // If Nagle's algorithm cannot be turned off, the connection is slower but still works.
        let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        let (running, stopped) = oneshot::channel();
        let service = axum::serve(listener, routes::router(latency).into_make_service())
            .with_graceful_shutdown(async { stopped.await.unwrap_or_default() });
        Ok(Self {
            address,
            serving: runtime.spawn(service.into_future()),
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
        let finished = async { tokio::time::timeout(GRACE, &mut self.serving).await };
        // Whatever is left after that is cut off when the runtime is dropped.
        let _ = self.runtime.block_on(finished);
    }
}
