//! Waiting for a signal that stops the server.

use std::io;

use tokio::runtime::Builder;

/// Starts to catch Ctrl-C and `SIGTERM`. Returns a function that waits for either signal.
///
/// `SIGHUP` is left alone, so that `nohup` works.
pub(crate) fn catch_stop() -> io::Result<impl FnOnce()> {
    let runtime = Builder::new_current_thread().enable_io().build()?;
    let stop = {
        let _context = runtime.enter();
        stop_signal()?
    };
    Ok(move || runtime.block_on(stop))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use std::future::poll_fn;
    use std::task::Poll;

    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(poll_fn(move |context| match interrupt.poll_recv(context) {
        Poll::Ready(_) => Poll::Ready(()),
        Poll::Pending => terminate.poll_recv(context).map(drop),
    }))
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
