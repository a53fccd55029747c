//! Everything that decides which move the computer plays.

use std::fmt;

use crate::base::Value;
use crate::base::words::{counted, worded};
use crate::game::MAX_PLIES;
use crate::games::State;
use crate::search::{
    Algorithm, Bound, Bounds, Budget, CaptureRule, Cutoff, Deepening, Depth, Exploration,
    FULL_DEPTH, Frontier, LeafBounds, Order, Quiescence, TableMode, Window,
};
use crate::strength::Strength;

worded! {
    /// Which of several equally good moves is played.
    pub(crate) enum Ties {
        /// The soonest win, the latest loss, or else the first in reading order.
        /// An opening move is random.
        Quickest = "quickest",
        /// The first one tried, as in the textbook.
        First = "first",
        Random = "random",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub algorithm: Algorithm,
    pub depth: Depth,
    pub strength: Strength,
    pub playouts: u32,
    pub ties: Ties,
    pub order: Order,
    pub cutoff: Cutoff,
    pub frontier: Frontier,
    pub deepening: Deepening,
    pub budget: Budget,
    pub table: TableMode,
    pub exploration: Exploration,
    pub quiescence: Quiescence,
    /// Whether minimax has that quiescence too. Only `why MOVE` asks for it, to get exact values.
    pub has_quiescent_minimax: bool,
    pub window: Window,
    pub bounds: Bounds,
}

/// The textbook's alpha-beta, to the end of the game.
impl Default for Player {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::AlphaBeta,
            depth: Depth::Full,
            strength: Strength::Basic,
            playouts: 1000,
            ties: Ties::Quickest,
            order: Order::Reading,
            cutoff: Cutoff::Equal,
            frontier: Frontier::Recursion,
            deepening: Deepening::Off,
            budget: Budget::None,
            table: TableMode::Off,
            exploration: Exploration::RootOfTwo,
            quiescence: Quiescence::Off,
            has_quiescent_minimax: false,
            window: Window::INFINITE,
            bounds: Bounds::None,
        }
    }
}

impl Player {
    /// The player that a game comes with.
    pub(crate) fn default_for(game: &State) -> Self {
        let (algorithm, depth) = game.info().usual_search;
        Self {
            algorithm,
            depth,
            ..Self::default()
        }
    }

    /// The same player with another search.
    pub(crate) fn using(&self, algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            ..self.clone()
        }
    }

    /// The player to ask for advice: this one, or under `random` the game's own search.
    pub(crate) fn adviser(self, game: &State) -> Self {
        if self.algorithm != Algorithm::Random {
            return self;
        }
        let (algorithm, _) = game.info().usual_search;
        self.using(algorithm)
    }

    pub(crate) fn deepens(&self, game: &State) -> bool {
        self.deepening == Deepening::On && self.algorithm.looks_ahead() && game.uses_depth()
    }

    /// No position of a homework tree can be reached in two ways.
    pub(crate) fn uses_table(&self, game: &State) -> bool {
        self.table != TableMode::Off && self.algorithm.is_minimax() && !game.is_written_tree()
    }

    /// The rule for captures, if its search goes on through them in this game.
    pub(crate) fn quiescence_in(&self, game: &State) -> Option<CaptureRule> {
        let can = self.algorithm == Algorithm::AlphaBeta || self.has_quiescent_minimax;
        let is_on = can && self.quiescence == Quiescence::On;
        game.info().captures.filter(|_| is_on)
    }

    /// Whether the game has several players, and its search is one that max-n stands in for.
    pub(crate) fn uses_max_n(&self, game: &State) -> bool {
        game.has_many_players() && self.algorithm.assumes_best_play()
    }

    pub(crate) fn has_window(&self) -> bool {
        self.window != Window::INFINITE && self.algorithm == Algorithm::AlphaBeta
    }

    /// The bounds of the leaves, if its search prunes at chance nodes by them.
    pub(crate) fn leaf_bounds(&self) -> Option<LeafBounds> {
        match &self.bounds {
            Bounds::Given(bounds) if self.algorithm == Algorithm::AlphaBeta => Some(bounds.clone()),
            _ => None,
        }
    }

    /// The same where chance may move here or later.
    pub(crate) fn bounds_in(&self, game: &State) -> Option<LeafBounds> {
        self.leaf_bounds().filter(|_| game.has_chance())
    }

    /// What is known of a node that its search entered with `window`, and that handed back `value`.
    pub(crate) fn bound(&self, node: &State, window: &Window, value: &Value) -> Bound {
        // Unless the leaves have bounds, a chance node takes no notice of its window.
        if node.is_chance() && self.leaf_bounds().is_none() {
            return Bound::Exact;
        }
        window.bound(value, self.cutoff)
    }

    /// The same at the root, where only a window that was set makes a value a bound.
    pub(crate) fn bound_at_root(&self, root: &State, value: &Value) -> Bound {
        if !self.has_window() {
            return Bound::Exact;
        }
        self.bound(root, &self.window, value)
    }

    /// Whether its tables can grow so large that two such players should not search at once.
    pub(crate) fn needs_much_memory(&self, start: &State) -> bool {
        let is_deep = !matches!(self.depth, Depth::Plies(..=6));
        match self.algorithm {
            _ if self.uses_table(start) && self.budget != Budget::None => true,
            Algorithm::Random => false,
            Algorithm::Expectimax => !matches!(self.depth, Depth::Plies(..=4)),
            Algorithm::Minimax | Algorithm::AlphaBeta => is_deep && start.plies_left() > 16,
            Algorithm::Average => {
                !start.info().is_uniform && !matches!(self.depth, Depth::Plies(..=2))
            }
            Algorithm::Perfect => start.plies_left() > 16,
            Algorithm::Mcts => self.playouts > 1_000_000,
        }
    }

    /// The plies that its search covers from a position, unless a budget stops it sooner.
    pub(crate) fn plies(&self, state: &State) -> u32 {
        let asked = match self.depth {
            _ if self.algorithm == Algorithm::Random => 1,
            Depth::Plies(plies) if self.algorithm.looks_ahead() && state.uses_depth() => plies,
            _ => FULL_DEPTH,
        };
        asked.min(state.plies_left()).min(MAX_PLIES)
    }

    /// The search, and the settings that play a part in this game.
    pub(crate) fn in_game(&self, game: &State) -> String {
        // A tree's numbers are given, so no formula plays a part.
        let uses_strength = !game.is_written_tree();
        self.in_words(
            game.uses_depth(),
            uses_strength,
            game.info().captures.is_some(),
        )
    }

    fn in_words(&self, uses_depth: bool, uses_strength: bool, has_captures: bool) -> String {
        let mut parts = vec![self.algorithm.to_string()];
        if self.algorithm == Algorithm::Mcts {
            parts.push(counted(self.playouts, "playout"));
            if self.exploration != Exploration::RootOfTwo {
                parts.push(format!("exploration {}", self.exploration));
            }
        }
        if self.algorithm.looks_ahead() && uses_depth {
            parts.push(format!("depth {}", self.depth));
            if uses_strength {
                parts.push(format!("strength {}", self.strength));
            }
            if self.deepening == Deepening::On {
                parts.push("deepening on".into());
                if self.budget != Budget::None {
                    parts.push(format!("budget {}", self.budget));
                }
            }
            if self.table != TableMode::Off && self.algorithm.is_minimax() {
                parts.push(format!("table {}", self.table));
            }
        }
        if self.algorithm == Algorithm::AlphaBeta
            && self.quiescence == Quiescence::On
            && has_captures
        {
            parts.push("quiescence on".into());
        }
        if self.has_window() {
            parts.push(format!("window {}", self.window));
        }
        parts.join(", ")
    }
}

/// Only what plays a part: `average, depth 2, strength basic`.
impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.in_words(true, true, true))
    }
}
