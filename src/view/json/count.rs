//! JSON.

use serde_json::Value as Json;

use crate::study::count::Count;

pub(super) fn answer(_: &Count) -> Json {
    Json::Null
}
