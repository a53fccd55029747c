//! The answer to `count`.

use crate::base::{Json, json};
use crate::fast::{GameSize, PlyCount};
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

pub(super) fn by_ply(counts: &[PlyCount]) -> Json {
    let row = |(count, ply): (&PlyCount, u32)| json!({"ply": ply, "sequences": &count.sequences, "positions": count.positions});
    json!({"plies": counts.iter().zip(1..).map(row).collect::<Json>()})
}
