//! The answer to `match`, from the first player's view.

use crate::base::{Json, json};
use crate::search::Side;
use crate::study::matches::{Match, MatchRecord};

pub(super) fn answer(played: &Match) -> Json {
    let overall = played.overall();
    json!({
        "players": played.players.each_ref().map(ToString::to_string),
        "games": overall.games(),
        "wins": overall.wins,
        "draws": overall.draws,
        "losses": overall.losses,
        "mean_margin": overall.mean_margin(),
        "interval": played.interval(),
        "could_be_chance": played.could_be_chance(),
        "as": json!({
            "X": results(played.records[Side::X]),
            "O": results(played.records[Side::O]),
        }),
    })
}

fn results(record: MatchRecord) -> Json {
    json!({"wins": record.wins, "draws": record.draws, "losses": record.losses})
}
