//! Turns what a session says into updates for the page.

use std::sync::Arc;

use super::explanation::{Explanation, beside_the_board, reporting_watch};
use super::protocol::{Reason, Update};
use super::transcript::blocks;
use crate::base::Watch;
use crate::session::{MemoryStorage, Message, Mode};
use crate::view::{Text, Tone, WIDTH, text, visible};
use crate::workbench::{Failure, GameEvent, Notice, Report};

/// In characters. The rest of a longer line is not echoed.
const MAX_ECHO: usize = 2000;

pub(super) type Sender = Arc<dyn Fn(Update) + Send + Sync>;

pub(super) struct Speaker {
    send: Sender,
    storage: Arc<MemoryStorage>,
    /// While past input is given again, the page has shown its answers already.
    pub is_muted: bool,
    pub explanation: Explanation,
}

impl Speaker {
    pub(super) fn new(send: Sender, storage: Arc<MemoryStorage>) -> Self {
        Self {
            send,
            storage,
            is_muted: false,
            explanation: Explanation::default(),
        }
    }

    pub(super) fn send(&self, update: Update) {
        if !self.is_muted {
            (self.send)(update);
        }
    }

    fn transcribe(&self, text: &Text) {
        let blocks = blocks(text);
        if !blocks.is_empty() {
            self.send(Update::Answer(blocks));
        }
    }

    /// Says something beside the board, and in the transcript.
    pub(super) fn say(&mut self, text: &Text) {
        self.transcribe(text);
        self.explanation.blocks.extend(blocks(text));
    }

    pub(super) fn fail(&mut self, failure: &Failure) {
        if let Some(kept) = &failure.kept {
            self.say(&beside_the_board(kept));
        }
        self.transcribe(&text::failure(failure, Some(WIDTH)));
        // A form has no command to point into.
        let message = text::failure(&Failure::new(&failure.message), Some(WIDTH));
        self.explanation.blocks.extend(blocks(&message));
        self.explanation.is_failure = true;
    }

    pub(super) fn echo(&self, prompt: &str, line: &str) {
        let start: String = line.chars().take(MAX_ECHO).collect();
        let rows: Vec<String> = start.lines().map(visible).collect();
        self.send(Update::Echo(format!("{prompt}{}", rows.join("\n"))));
    }

    pub(super) fn greet(&self) {
        self.transcribe(&text::say("`help` lists the first commands to try."));
    }

    pub(super) fn tell_why_started(&mut self, reason: Reason) {
        let remark = match reason {
            Reason::Loaded => return,
            Reason::Stopped | Reason::StoppedAgain => "Stopped. Nothing is lost.",
            Reason::Crashed => {
                "That was more than this browser has room for. The game is as it was. \
                 Ask for less, or use the installed plywise."
            }
        };
        self.say(&Text::default().prose(Tone::Note, remark));
    }

    pub(super) fn watch(&self) -> Watch {
        let send = Arc::clone(&self.send);
        reporting_watch(move |words| send(Update::Progress(words)), None)
    }

    /// A lesson or a quiz shows its own words, so those go only to the transcript.
    pub(super) fn show(&mut self, message: Message, mode: &Mode) {
        match message {
            Message::Answer(Report::Notice(Notice::ClearScreen)) => {
                self.send(Update::ClearTranscript)
            }
            Message::Answer(report @ (Report::Question(_) | Report::Marked(..)))
            | Message::ReplayStep(report) => self.transcribe(&text::report(&report)),
            Message::Answer(report) | Message::ReplayEnded { game: report, .. } => {
                self.explanation = Explanation::default();
                match beside_the_board(&report) {
                    words if words.is_empty() => self.transcribe(&text::report(&report)),
                    words => self.say(&words),
                }
                self.download_file_of(&report);
            }
            Message::Prose(text) | Message::Warning(text) => match mode {
                Mode::Play => self.say(&text),
                Mode::Lesson(_) | Mode::Quiz(_) => self.transcribe(&text),
            },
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
