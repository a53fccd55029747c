//! The one JSON format of saved games, replays and lessons, as data.

mod decode;
mod error;
mod expect;
mod json;
mod lessons;
mod read;
mod schema;
mod steps;
#[cfg(test)]
mod tests;
mod write;

use serde_json::{Map, Value as Json};

pub(crate) use decode::decode;
pub(crate) use error::ScriptError;
pub(crate) use expect::check_expectation;
pub(crate) use lessons::{LESSONS, lesson};
pub(crate) use schema::schema;

use crate::command::{Request, Setting};
use crate::games::tic_tac_toe::Rules;
use crate::games::tree::TreeState;
use crate::games::{MoveText, Numbering};
use crate::search::Side;

/// The newest format that this release reads, and the one that it writes.
pub(crate) const FORMAT: u64 = 1;
pub(crate) const MAX_FILE_BYTES: usize = 4 << 20;
pub(crate) const MAX_STEPS: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Script {
    pub heading: Heading,
    /// Without one, the game in hand.
    pub game: Option<ScriptGame>,
    /// The board as it was written. Reading it takes the game's size.
    pub start: Option<String>,
    pub numbering: Option<Numbering>,
    pub settings: Vec<Setting>,
    /// Steps that prepare the game unseen. A recording that starts in mid-game keeps the moves so far here.
    pub before: Vec<Step>,
    pub moves: Vec<Step>,
    /// The moves taken back, in the order that `redo` plays them.
    pub redo: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScriptGame {
    Board(Rules),
    Tree(TreeState),
}

/// What a file says about itself. It stays with the game through `load` and `save`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Heading {
    pub title: Option<String>,
    pub remarks: Remarks,
}

/// People's own additions to a file or a step.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Remarks {
    pub note: Option<String>,
    /// Keys that mean nothing to plywise, such as `student`.
    pub extra: Map<String, Json>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub remarks: Remarks,
    /// Fields that the step's JSON answer must have.
    pub expect: Option<Json>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StepKind {
    Move {
        move_text: MoveText,
        player: Option<Side>,
        by: Mover,
    },
    /// A command, as written and as read. Being a [`Request`], it cannot reach outside the workbench.
    Run(String, Box<Request>),
    /// Only the note is shown.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    /// `why` explains such a move.
    Computer,
}

impl Remarks {
    pub(crate) fn is_empty(&self) -> bool {
        self.note.is_none() && self.extra.is_empty()
    }

    /// Adds later remarks to these. Notes become paragraphs of one.
    pub(crate) fn append(&mut self, later: Self) {
        match (&mut self.note, later.note) {
            (Some(note), Some(more)) => note.extend(["\n", &more]),
            (note, more) => *note = note.take().or(more),
        }
        self.extra.extend(later.extra);
    }
}

impl From<StepKind> for Step {
    fn from(kind: StepKind) -> Self {
        Self {
            kind,
            remarks: Remarks::default(),
            expect: None,
        }
    }
}
