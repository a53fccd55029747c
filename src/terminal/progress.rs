//! Progress on standard error, for work that takes more than a moment.

use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::Duration;

use crate::base::Progress;
use crate::view::text::progress::describe;

const QUIET_FOR: Duration = Duration::from_millis(500);
const MIN_INTERVAL: Duration = Duration::from_millis(100);

/// A terminal gets one line that is rewritten. A log or a pipe gets nothing.
#[derive(Default)]
pub(super) struct ProgressMeter {
    shown: Mutex<Option<ShownProgress>>,
}

#[derive(Clone, Copy, Default)]
struct ShownProgress {
    elapsed: Duration,
    /// The widest line so far, which the next one must cover.
    width: usize,
}

impl ProgressMeter {
    pub(super) fn show(&self, progress: Progress) {
        if progress.elapsed <= QUIET_FOR || !stderr().is_terminal() {
            return;
        }
        // If another thread is showing progress, that is enough.
        let Ok(mut shown) = self.shown.try_lock() else {
            return;
        };
        let last = shown.unwrap_or_default();
        if progress.elapsed < last.elapsed + MIN_INTERVAL {
            return;
        }
        let line = describe(progress) + " (Ctrl-C stops)";
        // Progress that cannot be written is no reason to stop the work.
        let _ = write!(stderr(), "\r{line:width$}", width = last.width);
        *shown = Some(ShownProgress {
            elapsed: progress.elapsed,
            width: last.width.max(line.len()),
        });
    }

    /// Clears the line, ready for other output.
    pub(super) fn clear(&self) {
        if let Ok(mut shown) = self.shown.lock()
            && let Some(last) = shown.take()
        {
            // The terminal may have echoed a ^C after the line.
            let blanks = " ".repeat(last.width + "^C".len());
            let _ = write!(stderr(), "\r{blanks}\r");
        }
    }
}
