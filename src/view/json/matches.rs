//! JSON.

use serde_json::Value as Json;

use crate::study::matches::Match;

pub(super) fn answer(_: &Match) -> Json {
    Json::Null
}
