//! The words beside the board: the last answer, or the progress of the next.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;

use super::transcript::Block;
use crate::base::{Progress, Watch};
use crate::view::{Text, text};
use crate::workbench::{GameEvent, Notice, Report};

/// In milliseconds.
const PROGRESS_INTERVAL: u128 = 200;

/// The answer to the last thing that was done, to stand beside the board.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Explanation {
    pub blocks: Vec<Block>,
    pub is_failure: bool,
}

/// A watch that reports progress. Nothing interrupts it: Stop ends the whole worker.
pub(super) fn reporting_watch(
    tell: impl Fn(String) + Send + Sync + 'static,
    timeout: Option<Duration>,
) -> Watch {
    let last_interval = AtomicU64::new(0);
    let listener = move |progress: Progress| {
        let interval = (progress.elapsed.as_millis() / PROGRESS_INTERVAL) as u64;
        if last_interval.swap(interval, Relaxed) != interval {
            tell(text::progress::describe(progress));
        }
    };
    Watch::new(Arc::default(), timeout, Box::new(listener))
}

/// A report without the board, which the page draws.
pub(super) fn beside_the_board(report: &Report) -> Text {
    match report {
        Report::Game(game) if !matches!(game.events[..], [GameEvent::Saved(_)]) => {
            let events = text::events::tell_all(game);
            if game.stack.is_over() {
                return events.line(text::state::game_status(&game.stack));
            }
            events
        }
        Report::Hint(hint) => text::hint::words(hint),
        Report::Notice(Notice::Dropped(command, _)) => text::say(format!("Dropped `{command}`.")),
        Report::Notice(Notice::Recorded { .. }) => {
            text::report(report).then(text::say("Share hands it out, as a link or as a page."))
        }
        _ => text::report(report),
    }
}
