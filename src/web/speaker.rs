//! Turns what a session says into updates for the page.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::protocol::{Reason, Update};
use super::transcript;
use crate::base::{Progress, Watch};
use crate::session::{MemoryStorage, Message};
use crate::view::{Text, Tone, WIDTH, text, visible};
use crate::workbench::{Failure, GameEvent, Notice, Report};

/// In milliseconds.
const PROGRESS_INTERVAL: u128 = 200;

/// In characters. The rest of a longer line is not echoed.
const MAX_ECHO: usize = 2000;

pub(super) type Sender = Arc<dyn Fn(Update) + Send + Sync>;

pub(super) struct Speaker {
    send: Sender,
    storage: Arc<MemoryStorage>,
    /// While past input is given again, the page has shown its answers already.
    pub is_muted: bool,
}

impl Speaker {
    pub(super) fn new(send: Sender, storage: Arc<MemoryStorage>) -> Self {
        Self {
            send,
            storage,
            is_muted: false,
        }
    }

    pub(super) fn send(&self, update: Update) {
        if !self.is_muted {
            (self.send)(update);
        }
    }

    pub(super) fn say(&self, text: &Text) {
        if !text.is_empty() {
            self.send(Update::Answer(transcript::blocks(text)));
        }
    }

    pub(super) fn fail(&self, failure: &Failure) {
        if let Some(kept) = &failure.kept {
            self.say(&text::report(kept));
        }
        self.say(&text::failure(failure, Some(WIDTH)));
    }

    pub(super) fn echo(&self, prompt: &str, line: &str) {
        let start: String = line.chars().take(MAX_ECHO).collect();
        let rows: Vec<String> = start.lines().map(visible).collect();
        self.send(Update::Echo(format!("{prompt}{}", rows.join("\n"))));
    }

    pub(super) fn greet(&self) {
        self.say(&text::say(
            "Click the board to move, or type a command. `help` lists the first to try.",
        ));
    }

    pub(super) fn tell_why_started(&self, reason: Reason) {
        let remark = match reason {
            Reason::Loaded => return,
            Reason::Stopped | Reason::StoppedAgain => "Stopped. The game is as it was.",
            Reason::Crashed => {
                "That was more than this browser has room for. The game is as it was. \
                 Ask for less, or use the installed plywise."
            }
        };
        self.say(&Text::default().prose(Tone::Note, remark));
    }

    pub(super) fn watch(&self) -> Watch {
        reporting_watch(Arc::clone(&self.send), None)
    }

    pub(super) fn show(&self, message: Message) {
        match message {
            Message::Answer(Report::Notice(Notice::ClearScreen)) => {
                self.send(Update::ClearTranscript)
            }
            Message::Answer(report) => {
                self.say(&beside_the_board(&report));
                self.download_file_of(&report);
            }
            Message::ReplayStep(report) => self.say(&text::report(&report)),
            Message::Prose(text) | Message::Warning(text) | Message::ReplayEnded { text, .. } => {
                self.say(&text);
            }
            Message::AutosaveFailed(failure) | Message::Failure(failure) => self.fail(&failure),
        }
    }

    fn download_file_of(&self, report: &Report) {
        match report {
            Report::Game(game) if let [GameEvent::Saved(file)] = &game.events[..] => {
                self.download(file);
            }
            Report::Notice(Notice::Recording { .. }) => self.send(Update::RecordingBegins),
            Report::Notice(Notice::Recorded { file, .. }) => {
                self.send(Update::Recording {
                    name: file.clone(),
                    text: self.storage.text_of(file),
                    is_finished: true,
                });
                self.download(file);
            }
            Report::Notice(Notice::Exported { file, .. }) => {
                self.download(file);
                self.storage.remove(file);
            }
            _ => {}
        }
    }

    fn download(&self, name: &str) {
        self.send(Update::Download {
            name: name.to_owned(),
            text: self.storage.text_of(name),
        });
    }
}

/// A watch that reports progress. Nothing interrupts it: Stop ends the whole worker.
pub(super) fn reporting_watch(send: Sender, timeout: Option<Duration>) -> Watch {
    let last_interval = AtomicU64::new(0);
    let listener = move |progress: Progress| {
        let interval = (progress.elapsed.as_millis() / PROGRESS_INTERVAL) as u64;
        if last_interval.swap(interval, Relaxed) != interval {
            send(Update::Progress(text::progress::describe(progress)));
        }
    };
    Watch::new(Arc::default(), timeout, Box::new(listener))
}

/// The page draws the board, so after a move the transcript need only say what happened.
fn beside_the_board(report: &Report) -> Text {
    let Report::Game(game) = report else {
        return text::report(report);
    };
    let state = game.stack.now();
    let events = text::events::tell_all(game);
    if events.is_empty() || state.is_written_tree() {
        text::report(report)
    } else if game.stack.is_over() {
        events.line(text::state::game_status(&game.stack))
    } else {
        events
    }
}
