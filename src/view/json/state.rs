//! The state as JSON.

use crate::base::{Json, json};
use crate::games::{MoveStack, State};
use crate::script::tree_as_json;
use crate::search::Side;
use crate::workbench::{GameEvent, GameReport};

pub(super) fn answer(report: &GameReport) -> Json {
    let stack = &report.stack;
    let mut answer = game(stack);
    answer.set("moves", stack.start().line_names(&stack.played()));
    // The whole tree, wherever in it the moves have led.
    answer.set_some("tree", tree_as_json(stack.start()));
    let is_assumed = |event: &GameEvent| matches!(event, GameEvent::GameAssumed);
    if report.events.iter().any(is_assumed) {
        answer.set("game_assumed", true);
    }
    answer
}

pub(super) fn position(state: &State) -> Json {
    game(&MoveStack::new(state.clone()))
}

/// The position that a game has come to, and its result.
pub(crate) fn game(stack: &MoveStack) -> Json {
    let state = stack.now();
    let to_move = (!stack.is_over()).then(|| state.mover_name());
    if let Some(tree) = tree_as_json(state) {
        let mut position = json!({"game": state.game_name(), "tree": tree, "to_move": to_move});
        position.set_some("value", state.outcome());
        return position;
    }
    let result = stack.outcome().map(|outcome| match Side::ahead(&outcome) {
        Some(winner) => state.side_name(winner),
        None => "draw",
    });
    json!({
        "game": state.game_name(),
        "board": state.notation(),
        "to_move": to_move,
        "score": json!({"X": state.score(Side::X), "O": state.score(Side::O)}),
        "result": result,
    })
}

/// The state, with every whole line and the number of the current one.
pub(super) fn variations(report: &GameReport) -> Json {
    let count = report.variations.count();
    let start = report.stack.start();
    let lines = (0..count).map(|line| start.line_names(&report.variations.moves(line)));
    answer(report).extended(json!({
        "lines": lines.collect::<Json>(),
        "line": (count > 0).then_some(report.line + 1),
    }))
}
