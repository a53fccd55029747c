//! A game with all that belongs to it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::games::{Move, MoveStack, State};
use crate::player::Player;
use crate::script::{Heading, Remarks};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct CurrentGame {
    pub stack: MoveStack,
    /// One for each move, played or taken back.
    pub move_notes: Vec<MoveNote>,
    pub heading: Arc<Heading>,
    /// What a file said after its last move.
    pub afterword: Option<Arc<Remarks>>,
    pub origin: Option<PathBuf>,
}

/// What is written beside a move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct MoveNote {
    /// The player and the seed that chose it, if the computer did.
    pub chosen_by: Option<(Player, u64)>,
    pub remarks: Option<Arc<Remarks>>,
}

impl CurrentGame {
    pub(super) fn new(start: State) -> Self {
        Self {
            stack: MoveStack::new(start),
            move_notes: Vec::new(),
            heading: Arc::default(),
            afterword: None,
            origin: None,
        }
    }

    pub(super) fn play(&mut self, choice: Move, chosen_by: Option<(Player, u64)>) {
        self.move_notes.truncate(self.stack.plies());
        self.move_notes.push(MoveNote {
            chosen_by,
            remarks: None,
        });
        self.stack.play(choice);
    }

    pub(super) fn is_blank(&self) -> bool {
        self.move_notes.is_empty() && self.stack.start().is_opening()
    }
}
