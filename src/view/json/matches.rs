//! The answer to `match`, from the first player's view.

use serde_json::{Value as Json, json};

use super::number;
use crate::search::Side;
use crate::study::matches::{Match, MatchRecord};

pub(super) fn answer(played: &Match) -> Json {
    let overall = played.overall();
    let results = |record: MatchRecord| json!({"wins": record.wins, "draws": record.draws, "losses": record.losses});
    json!({
        "players": played.players.each_ref().map(ToString::to_string),
        "games": overall.games(),
        "wins": overall.wins,
        "draws": overall.draws,
        "losses": overall.losses,
        "mean_margin": number(&overall.mean_margin()),
        "interval": played.interval(),
        "could_be_chance": played.could_be_chance(),
        "as": {"X": results(played.records[Side::X]), "O": results(played.records[Side::O])},
    })
}
