//! What a position can say as a node of a tree that is written out. A board says none of it.
//!
//! A method without a comment is the one of that name in [`GameState`].

use crate::base::{Stop, Value};
use crate::games::list::{State, with_game};
use crate::games::{GameState, Move, evaluation};

impl State {
    pub(crate) fn probabilities(&self) -> Option<Vec<Value>> {
        with_game!(self, game => game.probabilities())
    }

    pub(crate) fn is_chance(&self) -> bool {
        with_game!(self, game => game.is_chance())
    }

    /// Who makes the move here: a side's name, or `CHANCE`.
    pub(crate) fn mover_name(&self) -> &'static str {
        if self.is_chance() {
            "CHANCE"
        } else {
            self.side_name(self.turn())
        }
    }

    /// The moves' probabilities as people write them. There are none unless chance makes the move.
    pub(crate) fn written_probabilities(&self) -> Vec<String> {
        let moves = self.moves().into_iter();
        moves
            .filter_map(|choice| self.written_probability(choice))
            .collect()
    }

    pub(crate) fn written_probability(&self, choice: Move) -> Option<String> {
        with_game!(self, game => game.written_probability(choice.into()))
    }

    pub(crate) fn estimate(&self) -> Option<Value> {
        with_game!(self, game => game.estimate())
    }

    pub(crate) fn given_leaves(&self) -> Vec<Value> {
        with_game!(self, game => game.given_leaves())
    }

    pub(crate) fn given_name(&self) -> Option<String> {
        with_game!(self, game => game.given_name())
    }

    pub(crate) fn node_path(&self) -> Option<String> {
        with_game!(self, game => game.node_path())
    }

    /// What the node is called: its name, or else its path.
    pub(crate) fn node_name(&self) -> Option<String> {
        self.given_name().or_else(|| self.node_path())
    }

    /// What the node after some moves is called. On a board it is those moves: `b2.a1`.
    pub(crate) fn name_of_node_at(&self, path: &[Move]) -> String {
        let name = self.after_all(path).node_name();
        name.unwrap_or_else(|| self.line_names(path).join("."))
    }

    /// The moves down to the node of this name, however far below it is.
    pub(crate) fn line_to_node_named(&self, name: &str) -> Option<Vec<Move>> {
        if self.has_board() {
            return None;
        }
        self.moves().into_iter().find_map(|choice| {
            let child = self.after(choice);
            let given = child.given_name();
            if given.is_some_and(|given| given.to_lowercase() == name.to_lowercase()) {
                return Some(vec![choice]);
            }
            Some([vec![choice], child.line_to_node_named(name)?].concat())
        })
    }

    /// The positions at which a search to `depth` ends, from left to right.
    pub(crate) fn leaves(&self, depth: u32) -> Vec<Self> {
        if depth == 0 || self.is_over() {
            return vec![self.clone()];
        }
        let below = |choice: Move| self.after(choice).leaves(depth - 1);
        self.moves().into_iter().flat_map(below).collect()
    }

    /// Whether there is a chance node here or below.
    pub(crate) fn has_chance(&self) -> bool {
        let is_below = |choice: Move| self.after(choice).has_chance();
        !self.has_board() && (self.is_chance() || self.moves().into_iter().any(is_below))
    }

    /// Fails if a search to this depth would end on a node that has no estimate.
    pub(crate) fn check_estimates(&self, depth: u32) -> Result<(), Stop> {
        with_game!(self, game => evaluation::check_estimates(game, depth))
    }
}
