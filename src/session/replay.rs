//! Going through a script: at a person's pace, forward and back, or straight through.

use super::playback::Playback;
use super::protocol::{Message, ReplayKey};
use crate::base::Watch;
use crate::view::{Text, text};
use crate::workbench::{Failure, Report};

pub(crate) struct Replay {
    playback: Playback,
    /// The playback before each step that a key ran, for stepping back.
    earlier: Vec<Playback>,
    /// Whether each step waits for a key.
    is_paced: bool,
}

/// Where a replay stands.
pub(super) enum ReplayStage {
    /// The next step's note is shown, and it waits for a key.
    Paused(Replay),
    /// The next step's command is shown, and it is about to run.
    Running(Replay),
    /// It has reached the end, or was stopped.
    Over(Playback),
}

impl ReplayKey {
    /// What a letter does. One that the legend does not name goes on, as Enter does.
    pub(crate) fn of_letter(letter: char) -> Self {
        match letter {
            'q' | 's' => Self::Stop,
            'a' => Self::All,
            'b' | 'p' => Self::Back,
            _ => Self::Next,
        }
    }
}

impl Replay {
    pub(super) fn start(
        playback: Playback,
        is_paced: bool,
        messages: &mut Vec<Message>,
    ) -> ReplayStage {
        messages.push(Message::Prose(playback.opening()));
        let replay = Self {
            playback,
            earlier: Vec::new(),
            is_paced,
        };
        replay.announce_step(messages)
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn can_go_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn legend(&self) -> &'static str {
        if self.can_go_back() {
            "[Enter: next   b: back   a: all   q: stop and play on]"
        } else {
            "[Enter: next   a: all   q: stop and play on]"
        }
    }

    pub(super) fn press(mut self, key: ReplayKey, messages: &mut Vec<Message>) -> ReplayStage {
        match key {
            ReplayKey::Next => {
                self.earlier.push(self.playback.clone());
                self.echo_step(messages)
            }
            ReplayKey::All => {
                self.is_paced = false;
                self.echo_step(messages)
            }
            ReplayKey::Back => self.step_back(messages),
            ReplayKey::Stop => ReplayStage::Over(self.playback),
        }
    }

    pub(super) fn run_step(
        mut self,
        watch: &Watch,
        messages: &mut Vec<Message>,
    ) -> Result<ReplayStage, Failure> {
        if let Some(report) = self.playback.step(watch)? {
            messages.push(Message::ReplayStep(report));
        }
        Ok(self.announce_step(messages))
    }

    fn step_back(mut self, messages: &mut Vec<Message>) -> ReplayStage {
        let Some(playback) = self.earlier.pop() else {
            return ReplayStage::Paused(self);
        };
        let game = text::report(&playback.bench().report(Vec::new()));
        messages.push(Message::Prose(text::say("Back one step.").then(game)));
        self.playback = playback;
        self.announce_step(messages)
    }

    fn announce_step(self, messages: &mut Vec<Message>) -> ReplayStage {
        if self.playback.is_at_end() {
            return ReplayStage::Over(self.playback);
        }
        messages.push(Message::Prose(self.playback.announcement()));
        if self.is_paced {
            ReplayStage::Paused(self)
        } else {
            self.echo_step(messages)
        }
    }

    fn echo_step(self, messages: &mut Vec<Message>) -> ReplayStage {
        messages.push(Message::Prose(self.playback.echo()));
        ReplayStage::Running(self)
    }
}

/// The last words of a replay, once its game has become the current one.
pub(super) fn ending(game: Report, is_midway: bool) -> Message {
    let text = if is_midway {
        text::aside("Stopped. Play on from here, with your own settings.").then(text::report(&game))
    } else {
        Text::default()
            .line("")
            .then(text::aside("That is the end of the replay."))
    };
    Message::ReplayEnded {
        text,
        game,
        is_midway,
    }
}
