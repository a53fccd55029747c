//! The state of the game.

use serde::Serialize;

use super::tree::value_at;
use crate::base::Json;
use crate::games::{MoveStack, State};
use crate::script::tree_as_json;
use crate::search::Side;
use crate::workbench::{GameEvent, GameReport};

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum PositionAnswer {
    Board {
        game: String,
        board: String,
        to_move: Option<&'static str>,
        score: Sides<i32>,
        result: Option<&'static str>,
    },
    Tree {
        game: String,
        tree: Json,
        to_move: Option<&'static str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<Json>,
    },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) struct Sides<T> {
    pub x: T,
    pub o: T,
}

impl<T> Sides<T> {
    pub(super) fn from_fn(each: impl Fn(Side) -> T) -> Self {
        Self {
            x: each(Side::X),
            o: each(Side::O),
        }
    }

    pub(super) fn map<U>(self, each: impl Fn(T) -> U) -> Sides<U> {
        Sides {
            x: each(self.x),
            o: each(self.o),
        }
    }
}

#[derive(Serialize)]
pub(super) struct StateAnswer {
    #[serde(flatten)]
    position: PositionAnswer,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_assumed: Option<bool>,
    #[serde(flatten)]
    variations: Option<VariationsAnswer>,
}

#[derive(Serialize)]
struct VariationsAnswer {
    /// Each from the start of the game.
    lines: Vec<Vec<String>>,
    /// The number of the current one.
    line: Option<usize>,
}

pub(super) fn answer(report: &GameReport) -> StateAnswer {
    let stack = &report.stack;
    let mut position = game(stack);
    // The whole tree, wherever in it the moves have led.
    if let PositionAnswer::Tree { tree, .. } = &mut position {
        *tree = tree_as_json(stack.start()).into();
    }
    let is_assumed = |event: &GameEvent| matches!(event, GameEvent::GameAssumed);
    StateAnswer {
        position,
        moves: stack.start().line_names(&stack.played()),
        game_assumed: report.events.iter().any(is_assumed).then_some(true),
        variations: None,
    }
}

pub(super) fn position(state: &State) -> PositionAnswer {
    game(&MoveStack::new(state.clone()))
}

/// The position that a game has come to, and its result.
pub(crate) fn game(stack: &MoveStack) -> PositionAnswer {
    let state = stack.now();
    let game = state.game_name();
    let to_move = (!stack.is_over()).then(|| state.mover_name());
    if let Some(tree) = tree_as_json(state) {
        let value = state.outcome().map(|value| value_at(state, Some(&value)));
        return PositionAnswer::Tree {
            game,
            tree,
            to_move,
            value,
        };
    }
    let result = stack.outcome().map(|outcome| match Side::ahead(&outcome) {
        Some(winner) => state.side_name(winner),
        None => "draw",
    });
    PositionAnswer::Board {
        game,
        board: state.notation(),
        to_move,
        score: Sides::from_fn(|side| state.score(side)),
        result,
    }
}

pub(super) fn variations(report: &GameReport) -> StateAnswer {
    let count = report.variations.count();
    let start = report.stack.start();
    let lines = (0..count).map(|line| start.line_names(&report.variations.moves(line)));
    StateAnswer {
        variations: Some(VariationsAnswer {
            lines: lines.collect(),
            line: (count > 0).then_some(report.line + 1),
        }),
        ..answer(report)
    }
}
