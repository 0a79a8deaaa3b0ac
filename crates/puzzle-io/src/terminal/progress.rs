//! A progress bar that appears only on a terminal, and only when work turns out to be slow.

use std::fmt::Write;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

/// How long work runs before its progress is shown.
const PATIENCE: Duration = Duration::from_secs(1);

/// A callback that a solver calls to report its progress, so that the solver itself never has to
/// print. The arguments are the amount of work done and the total amount of work.
pub type OnProgress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// A progress callback that does nothing. Pass it when you do not want progress reports.
pub const SILENT: OnProgress<'static> = &|_, _| {};

/// Runs `work` and returns its result. `work` receives a callback for reporting progress, and its
/// reports are shown as a [`Progress`] bar with the given `label`.
pub fn with_progress<T>(label: &'static str, work: impl FnOnce(OnProgress) -> T) -> T {
    let progress = Progress::new(label);
    work(&|done, total| progress.report(done, total))
}

/// A progress bar on standard error, shown only if standard error is a terminal.
///
/// Nothing is shown during the first second, so quick work has no bar. The bar is erased when this
/// value is dropped.
#[derive(Debug)]
pub struct Progress {
    label: &'static str,
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// A special `total` for work that does not advance at a steady pace. Report the fraction that
    /// is done, multiplied by `ROUGH`.
    ///
    /// The bar then shows the time spent so far, instead of an estimate of the time left.
    pub const ROUGH: u64 = u32::MAX as u64;

    /// Creates a progress bar with the given `label`, and starts its clock.
    pub fn new(label: &'static str) -> Self {
        Self { label, started: Instant::now(), bar: OnceLock::new() }
    }

    /// Shows `done` as a percentage of `total`, with an estimate of the time left.
    pub fn report(&self, done: u64, total: u64) {
        if let Some(bar) = self.show("{msg} [{bar:20}] {percent}%, {time}", done)
            && bar.length() != Some(total)
        {
            bar.set_length(total);
            bar.reset_eta();
        }
    }

    /// Shows `done` as a plain count. Use this when the total amount of work is not known.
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
        // If the position falls by more than half, the work has begun a new stage. The estimate of
        // the time left must then start again.
        if done < bar.position() / 2 {
            bar.reset_eta();
        }
        // Each report redraws the bar. Redrawing on a timer would need a thread, and indicatif
        // panics if that thread cannot start.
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
