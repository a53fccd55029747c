//! Between the current game and a script.

use std::sync::Arc;

use super::{Settings, Workbench};
use crate::command::{Change, Request, Setting};
use crate::games::State;
use crate::script::{Heading, Mover, Remarks, Script, ScriptError, Step, StepKind};
use crate::search::Side;

impl Workbench {
    /// Where a script starts: its game, or else this one's, on the default settings plus its own.
    pub(crate) fn opening(&self, script: &Script) -> Result<Self, ScriptError> {
        // A script without a seed of its own still replays the same way each time.
        let mut settings = Settings::new(0);
        for setting in &script.settings {
            settings.set(setting.clone());
        }
        let game = script.game.as_ref().unwrap_or(self.stack().start());
        let start = match &script.start {
            Some(text) => read_start(game, text, settings.first())
                .map_err(|message| ScriptError::new(message).at("`start`"))?,
            None => game.start(settings.first()),
        };
        Ok(Self::at(start, settings))
    }

    /// Writes a file's remarks beside the last move played.
    pub(crate) fn annotate(&mut self, remarks: Remarks) {
        if let Some(last) = self.stack().plies().checked_sub(1) {
            self.game.move_notes[last].remarks = (!remarks.is_empty()).then(|| Arc::new(remarks));
        }
    }

    /// Keeps what a file said before its first move and after its last.
    pub(crate) fn bind(&mut self, heading: Heading, afterword: Remarks) {
        self.game.heading = Arc::new(heading);
        self.game.afterword = (!afterword.is_empty()).then(|| Arc::new(afterword));
    }

    /// The game as `save` writes it.
    pub(crate) fn saved(&self) -> Script {
        let mut moves = self.steps(|_| Mover::Person);
        let redo = moves.split_off(self.stack().plies());
        if let Some(afterword) = &self.game.afterword {
            moves.push(Step {
                remarks: Remarks::clone(afterword),
                ..StepKind::Nothing.into()
            });
        }
        Script {
            heading: Heading::clone(&self.game.heading),
            moves,
            redo,
            ..self.bare_script()
        }
    }

    /// A script with no steps yet, that starts just as things stand.
    pub(crate) fn to_record(&self) -> Script {
        let computer = Some((self.player(), self.settings.seed()));
        let mut before = self.steps(|ply| {
            if self.game.move_notes[ply].chosen_by == computer {
                Mover::Computer
            } else {
                Mover::Person
            }
        });
        let undone = (before.len() - self.stack().plies()) as u64;
        if undone > 0 {
            let undo = Request::Change(Change::Undo(Some(undone)));
            before.push(StepKind::Run(format!("undo {undone}"), Box::new(undo)).into());
        }
        Script {
            before,
            ..self.bare_script()
        }
    }

    /// Forgets what a replay of [`to_record`](Self::to_record) does not know, so that from here
    /// the two run alike.
    pub(crate) fn fall_in_with(&mut self, replayed: &Self) {
        self.settings = replayed.settings.clone();
        let own_notes = self.game.move_notes.iter_mut();
        for (own, other) in own_notes.zip(&replayed.game.move_notes) {
            own.chosen_by.clone_from(&other.chosen_by);
        }
    }

    /// The game and the settings, with no steps.
    fn bare_script(&self) -> Script {
        let start = self.stack().start();
        let mut settings: Vec<Setting> = self.settings.chosen().cloned().collect();
        settings.push(Setting::Seed(self.settings.seed()));
        Script {
            game: Some(start.start(Side::X)),
            start: start.has_board().then(|| start.notation_with_turn()),
            settings,
            ..Script::default()
        }
    }

    /// Every move, played or taken back. `mover` says who made the move of each ply.
    fn steps(&self, mover: impl Fn(usize) -> Mover) -> Vec<Step> {
        let stack = self.stack();
        let line = [stack.played(), stack.undone()].concat();
        let mut steps = Vec::new();
        for (ply, (state, choice)) in stack.start().walk(&line).into_iter().enumerate() {
            let remarks = self.game.move_notes[ply].remarks.as_deref();
            steps.push(Step {
                kind: StepKind::Move {
                    move_text: state.move_text(choice),
                    player: None,
                    by: mover(ply),
                },
                remarks: remarks.cloned().unwrap_or_default(),
                expect: None,
            });
        }
        steps
    }
}

/// The position that a script's `start` gives: a board, or only the side that begins.
fn read_start(game: &State, text: &str, first: Side) -> Result<State, String> {
    if !game.has_board() {
        return Err("A board needs a board game. Add `game`.".into());
    }
    if let Some(first) = Side::named(text.trim()) {
        return Ok(game.start(first));
    }
    let opening = game.start(first);
    opening
        .setup(text, first)
        .map_err(|error| error.to_string())
}
