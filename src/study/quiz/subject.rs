//! What a quiz can be about.

use super::leaves::MAX_LEAVES_GIVEN;
use crate::base::words::worded;
use crate::games::State;

worded! {
    pub(crate) enum Subject {
        Strength = "strength",
        Average = "average",
        Minimax = "minimax",
        Pruned = "pruned",
        Evaluated = "evaluated",
        AlphaBeta = "alphabeta",
        Expectimax = "expectimax",
        Uct = "uct",
        Quiescence = "quiescence",
        Unknown = "unknown",
        Players = "players",
    }
}

/// Beyond this many moves the root's value takes too many leaves to work out by hand.
const MAX_MOVES_FOR_MINIMAX: usize = 5;
const MAX_MOVES_FOR_UCT: usize = 8;

impl Subject {
    /// Other words that people try.
    pub(crate) const ALIASES: &[(&str, Self)] = &[
        ("alpha", Self::AlphaBeta),
        ("beta", Self::AlphaBeta),
        ("alpha-beta", Self::AlphaBeta),
        ("window", Self::AlphaBeta),
        ("leaves", Self::Evaluated),
        ("chance", Self::Expectimax),
        ("mcts", Self::Uct),
        ("ucb", Self::Uct),
    ];

    /// Those that are drawn or offered. The rest must be asked for.
    pub(crate) fn usual() -> Vec<Self> {
        let all = Self::WORDS.iter().map(|(_, subject)| *subject);
        all.filter(|&subject| subject <= Self::Uct).collect()
    }

    /// The subject of a tree about which no other can be asked.
    pub(crate) fn only_one_for(state: &State) -> Option<Self> {
        if state.has_many_players() {
            return Some(Self::Players);
        }
        state.open_unknown().map(|_| Self::Unknown)
    }

    /// Whether it comes early in a course, and so suits a first question.
    pub(crate) fn is_basic(self) -> bool {
        self <= Self::Pruned
    }

    /// Whether it makes a fair question about a position.
    pub(crate) fn suits(self, state: &State) -> bool {
        let moves = state.moves().len();
        match self {
            Self::Strength => !state.is_written_tree(),
            Self::Average => true,
            Self::Quiescence => state.info().captures.is_some(),
            Self::Unknown => state.unknown().is_some(),
            Self::Players => state.has_many_players(),
            Self::Uct => (2..=MAX_MOVES_FOR_UCT).contains(&moves) && !state.is_chance(),
            _ if state.is_written_tree() => true,
            Self::Minimax | Self::Expectimax => moves <= MAX_MOVES_FOR_MINIMAX,
            Self::Pruned => false,
            Self::Evaluated | Self::AlphaBeta => {
                moves > 1 && state.leaves(2).len() <= MAX_LEAVES_GIVEN
            }
        }
    }
}
