//! Between the state and a script.

use std::sync::Arc;

use super::{Settings, Workbench};
use crate::command::{BoardError, Change, Request, Setting, read_board};
use crate::games::tic_tac_toe::Board;
use crate::games::{MoveText, State};
use crate::script::{Heading, Mover, Remarks, Script, ScriptError, ScriptGame, Step, StepKind};
use crate::search::Side;

impl Workbench {
    /// Where a script starts: its game, or else this one's, on the default settings plus its own.
    pub(crate) fn opening(&self, script: &Script) -> Result<Self, ScriptError> {
        // A script without a seed of its own still replays the same way each time.
        let mut settings = Settings::new(0);
        script
            .settings
            .iter()
            .for_each(|setting| settings.set(setting.clone()));
        let start = match (
            script.game.clone().unwrap_or_else(|| self.script_game()),
            &script.start,
        ) {
            (ScriptGame::Tree(tree_state), None) => State::Tree(tree_state),
            (ScriptGame::Tree(_), Some(_)) => {
                return Err(
                    ScriptError::new("A board needs a board game. Add `game`.").at("`start`")
                );
            }
            (ScriptGame::Board(rules), None) => State::Board(Board::empty(rules, settings.first())),
            (ScriptGame::Board(rules), Some(text))
                if let Some(first) = Side::named(text.trim()) =>
            {
                State::Board(Board::empty(rules, first))
            }
            (ScriptGame::Board(rules), Some(text)) => State::Board(
                read_board(text, rules, settings.first())
                    .map_err(|error: BoardError| ScriptError::new(error).at("`start`"))?,
            ),
        };
        Ok(Self::at(start, settings))
    }

    /// Writes a file's remarks beside the last move played.
    pub(crate) fn annotate(&mut self, remarks: Remarks) {
        if let Some(move_note) = self
            .stack()
            .plies()
            .checked_sub(1)
            .and_then(|last| self.game.move_notes.get_mut(last))
        {
            move_note.remarks = (!remarks.is_empty()).then(|| Arc::new(remarks));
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
        moves.extend(self.game.afterword.iter().map(|remarks| Step {
            remarks: Remarks::clone(remarks),
            ..StepKind::Nothing.into()
        }));
        Script {
            heading: Heading::clone(&self.game.heading),
            moves,
            redo,
            ..self.bare_script()
        }
    }

    /// A script with no steps yet, that starts just as things stand.
    pub(crate) fn to_record(&self) -> Script {
        let now = Some((self.player(), self.settings.seed()));
        let mut before = self.steps(|ply| {
            if self.game.move_notes[ply].chosen_by == now {
                Mover::Computer
            } else {
                Mover::Person
            }
        });
        let undone = (before.len() - self.stack().plies()) as u64;
        if undone > 0 {
            before.push(
                StepKind::Run(
                    format!("undo {undone}"),
                    Box::new(Request::Change(Change::Undo(Some(undone)))),
                )
                .into(),
            );
        }
        Script {
            before,
            ..self.bare_script()
        }
    }

    /// Forgets what a replay of [`to_record`](Self::to_record) does not know, so that from here the two run alike.
    pub(crate) fn fall_in_with(&mut self, replayed: &Self) {
        self.settings = replayed.settings.clone();
        for (move_note, other) in self
            .game
            .move_notes
            .iter_mut()
            .zip(&replayed.game.move_notes)
        {
            move_note.chosen_by.clone_from(&other.chosen_by);
        }
    }

    fn bare_script(&self) -> Script {
        Script {
            game: Some(self.script_game()),
            start: self
                .stack()
                .start()
                .board()
                .map(|board| format!("{board} {}", board.position.turn())),
            settings: self
                .settings
                .chosen()
                .cloned()
                .chain([Setting::Seed(self.settings.seed())])
                .collect(),
            ..Script::default()
        }
    }

    fn script_game(&self) -> ScriptGame {
        match self.stack().start() {
            State::Board(board) => ScriptGame::Board(board.rules),
            State::Tree(tree_state) => ScriptGame::Tree(tree_state.clone()),
            _ => todo!(),
        }
    }

    /// Every move, played or taken back.
    fn steps(&self, mover: impl Fn(usize) -> Mover) -> Vec<Step> {
        let moves = self
            .stack()
            .played()
            .into_iter()
            .chain(self.stack().undone());
        let steps =
            moves
                .zip(&self.game.move_notes)
                .enumerate()
                .map(|(ply, (choice, move_note))| Step {
                    remarks: move_note.remarks.as_deref().cloned().unwrap_or_default(),
                    ..StepKind::Move {
                        move_text: MoveText::of(self.state(), choice),
                        player: None,
                        by: mover(ply),
                    }
                    .into()
                });
        steps.collect()
    }
}
