//! Ending a day when its launcher has been killed, so that an endless loop does not run on unseen.
//!
//! This works only on Unix. On Windows, closing a terminal ends every program that was started in it.

use std::process::{self, Command};

/// The variable that holds the launcher's process id.
const LAUNCHER: &str = "PUZZLE_IO_LAUNCHER";

/// Asks the day that `binary` starts to end when this process does.
pub(crate) fn attach(binary: &mut Command) {
    binary.env(LAUNCHER, process::id().to_string());
}

/// If the launcher asked for it, starts a thread that ends this process once the launcher is gone.
pub(crate) fn watch() {
    #[cfg(unix)]
    if let Some(launcher) = std::env::var(LAUNCHER).ok().and_then(|id| id.parse::<u32>().ok()) {
        use std::os::unix::process::parent_id;
        use std::thread;
        use std::time::Duration;

        // The day can still be solved if the thread cannot start.
        let _ = thread::Builder::new().spawn(move || {
            // A process whose parent has ended gets another parent.
            while parent_id() == launcher {
                thread::sleep(Duration::from_millis(200));
            }
            process::exit(1)
        });
    }
}
