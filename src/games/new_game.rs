//! What a game makes of the words after `new`.

/// A game as it is named after `new`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NewGame<G> {
    Exact(G),
    /// The name left something open. The text says how else to start it.
    Guessed(G, String),
    /// Exactly this game. The text says how something in its name was read.
    Remarked(G, String),
    /// A pattern for [`randomised`](super::GameState::randomised) to fill in.
    Random(G),
}

impl<G> NewGame<G> {
    pub(crate) fn state(&self) -> &G {
        match self {
            Self::Exact(state)
            | Self::Guessed(state, _)
            | Self::Remarked(state, _)
            | Self::Random(state) => state,
        }
    }

    pub(super) fn convert<S>(self) -> NewGame<S>
    where
        G: Into<S>,
    {
        match self {
            Self::Exact(state) => NewGame::Exact(state.into()),
            Self::Guessed(state, remark) => NewGame::Guessed(state.into(), remark),
            Self::Remarked(state, remark) => NewGame::Remarked(state.into(), remark),
            Self::Random(state) => NewGame::Random(state.into()),
        }
    }
}
