//! What a game may do faster, or know better, than the code that serves every game.

use super::count::{self, GameSize};
use super::general::general_search;
use super::node::Searchable;
use super::questions::{FastSearch, SearchConfig, Solver};
use super::rater::IntegerRater;
use crate::base::{Stop, Watch};
use crate::game::{GameInfo, Move, Terms};
use crate::search::Side;
use crate::strength::Formula;

/// How long a position takes to solve. It is a rule and not a time limit, so that every machine gives the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// Such positions are solved by the hundred in a second or two.
    Quick,
    /// `review` and `compare` solve it, in about a second.
    Within,
    /// They estimate it.
    Beyond,
}

/// An empty `impl` will do for a small game.
pub(crate) trait Shortcuts: Searchable + Terms {
    fn reach(&self) -> Reach {
        Reach::Quick
    }

    /// A search in machine numbers for every position of the game, if the formula allows one.
    /// Without it, the search is in exact fractions.
    fn fast_search(
        &self,
        info: &GameInfo,
        config: SearchConfig,
        formula: &Formula,
        watch: &Watch,
    ) -> Option<Box<dyn FastSearch<Self>>> {
        let rater = IntegerRater::new(info, formula, config.side)?;
        Some(general_search(config, rater, watch))
    }

    /// A solver for every position of the game. Without it, the game is searched to the end.
    fn solver(&self, _watch: &Watch) -> Option<Box<dyn Solver<Self>>> {
        None
    }

    /// Counts all that can follow this position.
    fn game_size(&self, watch: &Watch) -> Result<GameSize, Stop> {
        count::game_size(self, watch)
    }

    /// About how long the game can still last, leaving out plies such as passes that seldom come.
    fn usual_plies_left(&self) -> u32 {
        self.plies_left()
    }

    /// The moves that keep the opponent from winning at once, where some other move would not.
    fn blocks(&self) -> Vec<Move> {
        let opponent = self.turn().other();
        let has_lost =
            |state: &Self| state.outcome().as_ref().and_then(Side::ahead) == Some(opponent);
        let is_safe = |choice: &Move| {
            let after = self.after(*choice);
            !after.moves().any(|reply| has_lost(&after.after(reply)))
        };
        if self.moves().all(|choice| is_safe(&choice)) {
            return Vec::new();
        }
        self.moves().filter(is_safe).collect()
    }
}
