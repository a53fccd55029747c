//! JSON.

use serde_json::Value as Json;

use crate::study::accuracy::Accuracy;

pub(super) fn answer(_: &Accuracy) -> Json {
    Json::Null
}
