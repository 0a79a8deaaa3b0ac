//! A progress bar that appears only on a terminal, and only when work turns out to be slow.

use std::fmt::Write;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

/// How long work runs before its progress is shown.
const PATIENCE: Duration = Duration::from_secs(1);

/// What a solver, which never prints, calls with its progress: so much done, out of so much.
pub type OnProgress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// For a caller who does not want to hear of progress.
pub const SILENT: OnProgress<'static> = &|_, _| {};

/// The value of `work`, whose reports are shown as a [`Progress`] called `label`.
pub fn with_progress<T>(label: &'static str, work: impl FnOnce(OnProgress) -> T) -> T {
    let progress = Progress::new(label);
    work(&|done, total| progress.report(done, total))
}

/// Progress on standard error, from a second after it is made until it is dropped.
#[derive(Debug)]
pub struct Progress {
    label: &'static str,
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// The total for work that does not go at a steady pace. A share of this is shown with the time
    /// so far, and no estimate of the time left.
    pub const ROUGH: u64 = u32::MAX as u64;

    /// Starts the clock for work called `label`.
    pub fn new(label: &'static str) -> Self {
        Self { label, started: Instant::now(), bar: OnceLock::new() }
    }

    /// Shows that `done` of `total` is done, and the time left.
    pub fn report(&self, done: u64, total: u64) {
        if let Some(bar) = self.show("{msg} [{bar:20}] {percent}%, {time}", done)
            && bar.length() != Some(total)
        {
            bar.set_length(total);
            bar.reset_eta();
        }
    }

    /// Shows that `done` things are done, for work whose size is not known.
    pub fn count(&self, done: u64) {
        self.show("{spinner} {msg}: {human_pos} after {elapsed}", done);
    }

    fn show(&self, template: &str, done: u64) -> Option<&ProgressBar> {
        let elapsed = self.started.elapsed();
        if elapsed < PATIENCE {
            return None;
        }
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::no_length()
                .with_style(style.progress_chars("=> ").with_key("time", write_time))
                .with_message(self.label)
                .with_position(done)
                .with_elapsed(elapsed);
            bar.reset_eta();
            bar
        });
        // Work that goes back to its start has begun a new stage.
        if done < bar.position() / 2 {
            bar.reset_eta();
        }
        // Each report redraws the bar. A steady tick would need a thread, and panic without one.
        bar.set_position(done);
        Some(bar)
    }
}

fn write_time(state: &ProgressState, out: &mut dyn Write) {
    _ = match state.len() {
        None | Some(Progress::ROUGH) => {
            write!(out, "{:#} so far, time left unknown", HumanDuration(state.elapsed()))
        }
        Some(_) => write!(out, "{:#} left", HumanDuration(state.eta())),
    };
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
