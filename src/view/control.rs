//! A button, on the web page or on a full screen.

use serde::Serialize;

/// `C` is what pressing it asks for. On the page that is a line that could be typed.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Control<C> {
    pub label: String,
    /// The name of the key that presses it in a terminal.
    #[serde(skip)]
    pub key: &'static str,
    pub command: C,
    pub state: ControlState,
    /// More words on what it does. It may be empty.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ControlState {
    Usual,
    /// The likeliest thing to want next, or the place in a list where the game stands.
    Main,
    /// A move that has been taken back.
    Undone,
    /// The page greys it, and a terminal leaves it out.
    Disabled,
}

impl Control<String> {
    pub(crate) fn new(label: impl Into<String>, line: impl Into<String>) -> Self {
        Self::on_key("", label, line.into())
    }
}

impl<C> Control<C> {
    pub(crate) fn on_key(key: &'static str, label: impl Into<String>, command: C) -> Self {
        Self {
            label: label.into(),
            key,
            command,
            state: ControlState::Usual,
            detail: String::new(),
        }
    }

    pub(crate) fn with_detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    pub(crate) fn with_state_if(self, state: ControlState, condition: bool) -> Self {
        if condition {
            Self { state, ..self }
        } else {
            self
        }
    }

    pub(crate) fn main_if(self, condition: bool) -> Self {
        self.with_state_if(ControlState::Main, condition)
    }

    pub(crate) fn only_if(self, condition: bool) -> Self {
        self.with_state_if(ControlState::Disabled, !condition)
    }

    pub(crate) fn is_enabled(&self) -> bool {
        self.state != ControlState::Disabled
    }
}
