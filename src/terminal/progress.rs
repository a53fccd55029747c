//! Progress on standard error, for work that takes more than a moment.

use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::Duration;

use crate::base::Progress;
use crate::base::words::grouped;

const QUIET_FOR: Duration = Duration::from_millis(500);

/// A terminal gets one line that is rewritten. Anywhere else gets a line each time that the wait has doubled.
#[derive(Default)]
pub(super) struct Meter {
    /// When it was last shown, and how wide.
    shown: Mutex<Option<(Duration, usize)>>,
}

impl Meter {
    pub(super) fn show(&self, progress: Progress) {
        let Some(mut shown) = (progress.elapsed > QUIET_FOR)
            .then(|| self.shown.try_lock().ok())
            .flatten()
        else {
            return;
        };
        let (last, width) = shown.unwrap_or_default();
        if progress.elapsed < last + Duration::from_millis(100) {
            return;
        }
        let words = describe(progress);
        // Progress that cannot be written is no reason to stop the work.
        let _ = match stderr().is_terminal() {
            true => write!(stderr(), "\r{:width$}", format!("{words} (Ctrl-C stops)")),
            false if progress.elapsed > last * 2 => writeln!(stderr(), "{words}"),
            false => return,
        };
        *shown = Some((progress.elapsed, width.max(words.len() + 15)));
    }

    /// Clears the line, ready for other output.
    pub(super) fn clear(&self) {
        if let Some((_, width)) = self
            .shown
            .lock()
            .ok()
            .and_then(|mut shown| shown.take())
            .filter(|_| stderr().is_terminal())
        {
            // Two more for the ^C that the terminal may have echoed.
            let _ = write!(stderr(), "\r{:width$}  \r", "");
        }
    }
}

pub(super) fn describe(
    Progress {
        elapsed,
        positions,
        parts,
    }: Progress,
) -> String {
    let parts = parts
        .map(|(done, all)| format!(", {}% done", done.min(all) * 100 / all))
        .unwrap_or_default();
    let positions = if positions > 0 {
        format!(", {} positions", grouped(positions))
    } else {
        String::new()
    };
    format!("Working: {:.1} s{positions}{parts}", elapsed.as_secs_f64())
}
