//! The state as JSON.

use serde_json::{Value as Json, json};

use super::{extended, number};
use crate::game::{Scene, Side};
use crate::workbench::{Event, State};

pub(super) fn answer(State { stack, events, .. }: &State) -> Json {
    let now = stack.now();
    let mut answer = extended(scene(now), json!({"moves": now.names(&stack.played())}));
    if let Scene::Tree(_) = now {
        // The whole tree, wherever in it the moves have led.
        answer["tree"] = scene(stack.start())["tree"].take();
    }
    if events
        .iter()
        .any(|event| matches!(event, Event::GameAssumed))
    {
        answer["game_assumed"] = true.into();
    }
    answer
}

pub(super) fn scene(scene: &Scene) -> Json {
    let to_move = (!scene.is_over()).then(|| scene.side_name(scene.turn()));
    match scene {
        Scene::Board(board) => json!({
            "game": board.rules.to_string(),
            "board": board.to_string(),
            "to_move": to_move,
            "score": {"X": board.rules.score(&board.position, Side::X), "O": board.rules.score(&board.position, Side::O)},
            "result": scene.outcome().map(|outcome| Side::ahead(&outcome).map_or("draw".into(), |side| side.to_string())),
        }),
        Scene::Tree(spot) => {
            let tree: Json = serde_json::from_str(&spot.subtree.to_string()).unwrap_or_default();
            let leaf = scene
                .outcome()
                .map_or(Json::Null, |value| json!({"value": number(&value)}));
            extended(
                json!({"game": "tree", "tree": tree, "to_move": to_move}),
                leaf,
            )
        }
    }
}
