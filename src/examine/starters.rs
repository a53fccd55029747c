//! The programs that `plywise starter` prints.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Starter {
    /// A player to fill in: player.py
    Python,
    /// A player to fill in: Player.java
    Java,
    /// A player to fill in: player.js
    Javascript,
    /// Runs a file with CS50's minimax(board): adapter.py
    Cs50,
    /// Runs a file with Weiss's class TicTacToe: Adapter.java
    Weiss,
    /// A short game to make your own: game.py
    Rules,
    /// The same in Java: Rules.java
    RulesJava,
}

impl Starter {
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../scripts/players/player.py"),
            Self::Java => include_str!("../../scripts/players/Player.java"),
            Self::Javascript => include_str!("../../scripts/players/player.js"),
            Self::Cs50 => include_str!("../../scripts/players/cs50_adapter.py"),
            Self::Rules => include_str!("../../scripts/games/pawns.py"),
            Self::RulesJava => include_str!("../../scripts/games/Rules.java"),
            Self::Weiss => include_str!("../../scripts/players/WeissAdapter.java"),
        }
    }
}
