//! The answer to `count`.

use serde_json::{Value as Json, json};

use super::count;
use crate::games::GameSize;
use crate::search::Side;

pub(super) fn answer(size: &GameSize) -> Json {
    json!({
        "games": count(&size.games()),
        "nodes": count(&size.nodes),
        "positions": size.positions,
        "up_to_symmetry": size.up_to_symmetry,
        "outcomes": {
            "X": count(&size.wins[Side::X]),
            "O": count(&size.wins[Side::O]),
            "draw": count(&size.draws),
        },
    })
}
