//! What brings a tab back after a reload, or after Stop has ended its worker.
//!
//! A saved game does not hold the step of a lesson, an open question or a recording. But a session
//! repeats itself exactly, so those come back by giving it the same input again.

use serde::{Deserialize, Serialize};

use crate::session::Checkpoint;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Snapshot {
    /// The last time that nothing was under way.
    pub start: Checkpoint,
    pub inputs_since: Vec<PastInput>,
    /// Where those inputs led.
    pub end: Checkpoint,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum PastInput {
    Typed(String),
    Linked(String),
}

impl Snapshot {
    pub(super) fn at(checkpoint: Checkpoint) -> Self {
        Self {
            start: checkpoint.clone(),
            inputs_since: Vec::new(),
            end: checkpoint,
        }
    }
}
