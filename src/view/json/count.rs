//! The answer to `count`.

use crate::base::{Json, json};
use crate::games::GameSize;
use crate::search::Side;

pub(super) fn answer(size: &GameSize) -> Json {
    json!({
        "games": size.games(),
        "nodes": &size.nodes,
        "positions": size.positions,
        "up_to_symmetry": size.up_to_symmetry,
        "outcomes": json!({
            "X": &size.wins[Side::X],
            "O": &size.wins[Side::O],
            "draw": &size.draws,
        }),
    })
}
