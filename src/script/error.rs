//! What is wrong with a script, and where.

use std::fmt;

use crate::base::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScriptError {
    /// Such as `line 3` or `move 2`.
    pub place: Option<String>,
    /// The cause and the remedy.
    pub message: String,
}

impl ScriptError {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self {
            place: None,
            message: message.to_string(),
        }
    }

    /// Says where, or adds to where.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self {
            place: Some(
                self.place
                    .map_or(place.to_string(), |inner| format!("{place} ({inner})")),
            ),
            ..self
        }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        self.at(format_args!("line {line}"))
    }

    /// The whole message, for a file of this name.
    pub(crate) fn in_file(&self, name: &str) -> String {
        match &self.place {
            Some(place) => format!("{name}, {place}: {}", self.message),
            None => format!("{name}: {}", self.message),
        }
    }
}

impl From<Stop> for ScriptError {
    fn from(stop: Stop) -> Self {
        Self::new(stop)
    }
}
