//! The state as JSON.

use serde_json::{Value as Json, json};

use super::{extended, number};
use crate::games::State;
use crate::search::Side;
use crate::workbench::{GameEvent, GameReport};

pub(super) fn answer(GameReport { stack, events, .. }: &GameReport) -> Json {
    let now = stack.now();
    let mut answer = extended(position(now), json!({"moves": now.names(&stack.played())}));
    if let State::Tree(_) = now {
        // The whole tree, wherever in it the moves have led.
        answer["tree"] = position(stack.start())["tree"].take();
    }
    if events
        .iter()
        .any(|event| matches!(event, GameEvent::GameAssumed))
    {
        answer["game_assumed"] = true.into();
    }
    answer
}

pub(super) fn position(state: &State) -> Json {
    let to_move = (!state.is_over()).then(|| state.side_name(state.turn()));
    match state {
        State::Board(board) => json!({
            "game": board.rules.to_string(),
            "board": board.to_string(),
            "to_move": to_move,
            "score": {"X": board.rules.score(&board.position, Side::X), "O": board.rules.score(&board.position, Side::O)},
            "result": state.outcome().map(|outcome| Side::ahead(&outcome).map_or("draw".into(), |side| side.to_string())),
        }),
        State::Tree(tree_state) => {
            let tree: Json =
                serde_json::from_str(&tree_state.subtree.to_string()).unwrap_or_default();
            let leaf = state
                .outcome()
                .map_or(Json::Null, |value| json!({"value": number(&value)}));
            extended(
                json!({"game": "tree", "tree": tree, "to_move": to_move}),
                leaf,
            )
        }
        _ => todo!(),
    }
}
