//! What a script holds.

use std::sync::Arc;

use crate::base::{Json, JsonObject};
use crate::command::{Change, Request, Setting};
use crate::game::{MoveText, Numbering};
use crate::games::{SavedBook, State};
use crate::search::Side;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Script {
    pub heading: Heading,
    /// The game's first position. Without one, the current game's.
    pub game: Option<State>,
    /// The board as it was written. Only the game can read it.
    pub start: Option<String>,
    pub numbering: Option<Numbering>,
    pub settings: Vec<Setting>,
    /// Steps that prepare the game unseen. A recording that starts in mid-game keeps the moves so
    /// far here.
    pub before: Vec<Step>,
    pub moves: Vec<Step>,
    /// The moves taken back, in the order that `redo` plays them.
    pub redo: Vec<Step>,
    /// The game's other lines.
    pub variations: Vec<WrittenVariation>,
    /// What the rules of the class's own games have answered.
    pub rulebooks: Vec<Arc<SavedBook>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WrittenVariation {
    /// Its place among all the lines, counted from 1. Lines with none take the free places in turn.
    pub number: Option<usize>,
    /// The number of the earlier variation that it branches off, or none for `moves` and `redo`.
    pub from: Option<usize>,
    /// How many moves from the start of the game it shares with that line.
    pub after: usize,
    pub moves: Vec<Step>,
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
    pub extra: JsonObject,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub kind: StepKind,
    /// For a move of the computer's, the settings in which it then differed from the script's.
    pub computer_settings: Vec<Setting>,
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
    /// A student's program. A file keeps its move as a person's.
    Program,
}

impl Script {
    /// The steps of all its lists.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &Step> {
        let in_variations = self
            .variations
            .iter()
            .flat_map(|variation| &variation.moves);
        let lists = [&self.before, &self.moves, &self.redo];
        lists.into_iter().flatten().chain(in_variations)
    }

    /// Whether it has commands or checks, which a saved game has not.
    pub(crate) fn is_lesson(&self) -> bool {
        let is_of_lesson =
            |step: &Step| matches!(step.kind, StepKind::Run(..)) || step.expect.is_some();
        self.steps().any(is_of_lesson)
    }
}

impl Remarks {
    pub(crate) fn of_note(note: &str) -> Self {
        Self {
            note: Some(note.to_owned()),
            ..Self::default()
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.note.is_none() && self.extra.is_empty()
    }

    /// Adds later remarks to these. Notes become paragraphs of one.
    pub(crate) fn append(&mut self, later: Self) {
        if let Some(more) = later.note {
            match &mut self.note {
                Some(note) => *note += &format!("\n{more}"),
                None => self.note = Some(more),
            }
        }
        self.extra.extend(later.extra);
    }
}

impl Step {
    /// The move, if the step says nothing else.
    pub(crate) fn plain_move(&self) -> Option<&MoveText> {
        let StepKind::Move { move_text, .. } = &self.kind else {
            return None;
        };
        let is_plain = *self == StepKind::plain_move(move_text.clone()).into();
        is_plain.then_some(move_text)
    }

    /// The game that the step names after `new`.
    pub(crate) fn new_game(&self) -> Option<&State> {
        let StepKind::Run(_, request) = &self.kind else {
            return None;
        };
        match &**request {
            Request::Change(Change::New(Some(game))) => Some(game.state()),
            _ => None,
        }
    }
}

impl StepKind {
    /// A person's move, with nothing else said about it.
    pub(crate) fn plain_move(move_text: MoveText) -> Self {
        Self::Move {
            move_text,
            player: None,
            by: Mover::Person,
        }
    }
}

impl From<StepKind> for Step {
    fn from(kind: StepKind) -> Self {
        Self {
            kind,
            computer_settings: Vec::new(),
            remarks: Remarks::default(),
            expect: None,
        }
    }
}
