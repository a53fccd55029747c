//! A position as a node of a tree: who moves at it, and what it is called.
//!
//! A [`WrittenTree`] has its own words for these, and its own values. Every other game is played by X and O.

use super::State;
use crate::base::{Random, Stop, Value};
use crate::game::Move;
use crate::games::tree::{Unknown, WrittenTree};
use crate::search::{LeafBounds, Side};

impl State {
    pub(crate) fn written_tree(&self) -> Option<&WrittenTree> {
        self.of_game()
    }

    pub(crate) fn is_written_tree(&self) -> bool {
        self.written_tree().is_some()
    }

    /// A written tree with new numbers. Any other game stays as it is.
    pub(crate) fn randomised(&self, bounds: Option<&LeafBounds>, random: &mut Random) -> Self {
        let tree = self.written_tree();
        tree.map_or_else(
            || self.clone(),
            |tree| tree.randomised(bounds, random).into(),
        )
    }

    pub(crate) fn side_name(&self, side: Side) -> &'static str {
        match (side, self.is_written_tree()) {
            (Side::X, false) => "X",
            (Side::O, false) => "O",
            (Side::X, true) => "MAX",
            (Side::O, true) => "MIN",
        }
    }

    /// The side that a search from here counts for.
    pub(crate) fn viewpoint(&self) -> Side {
        if self.is_written_tree() {
            Side::X
        } else {
            self.turn()
        }
    }

    pub(crate) fn viewpoint_name(&self) -> &'static str {
        if self.has_many_players() {
            return "each player";
        }
        self.side_name(self.viewpoint())
    }

    /// Who makes the move here: a side's name, or `CHANCE`.
    pub(crate) fn mover_name(&self) -> &'static str {
        if let Some(player) = self.written_tree().and_then(WrittenTree::player_name) {
            player
        } else if self.is_chance() {
            "CHANCE"
        } else {
            self.side_name(self.turn())
        }
    }

    pub(crate) fn is_chance(&self) -> bool {
        match self.written_tree() {
            // A wide node's probabilities take long to copy.
            Some(tree) => tree.is_chance(),
            None => self.probabilities().is_some(),
        }
    }

    /// Whether chance may move here or later.
    pub(crate) fn has_chance(&self) -> bool {
        let tree = self.written_tree();
        tree.map_or(self.info.has_chance, WrittenTree::has_chance)
    }

    /// The moves' probabilities as people write them. There are none unless chance makes the move.
    pub(crate) fn written_probabilities(&self) -> Vec<String> {
        let moves = self.moves().into_iter();
        moves
            .filter_map(|choice| self.written_probability(choice))
            .collect()
    }

    pub(crate) fn written_probability(&self, choice: Move) -> Option<String> {
        if let Some(tree) = self.written_tree() {
            return tree.written_probability(choice);
        }
        let probabilities = self.probabilities()?;
        let place = self.moves().binary_search(&choice).ok()?;
        Some(probabilities[place].to_string())
    }

    /// The values of a written tree's leaves below this node, from left to right.
    pub(crate) fn written_leaves(&self) -> Vec<Value> {
        self.written_tree()
            .map_or(Vec::new(), WrittenTree::leaf_values)
    }

    /// The name that a written tree gives to this node.
    pub(crate) fn given_name(&self) -> Option<String> {
        self.written_tree()?.given_name()
    }

    /// What a written tree's node is called: its name, or else its path.
    pub(crate) fn node_name(&self) -> Option<String> {
        self.written_tree().map(WrittenTree::node_name)
    }

    /// What the node after some moves is called. On a board it is those moves: `b2.a1`.
    pub(crate) fn name_of_node_at(&self, path: &[Move]) -> String {
        let name = self.after_all(path).node_name();
        name.unwrap_or_else(|| self.line_names(path).join("."))
    }

    /// The positions at which a search to `depth` ends, from left to right.
    pub(crate) fn leaves(&self, depth: u32) -> Vec<Self> {
        if depth == 0 || self.is_over() {
            return vec![self.clone()];
        }
        let below = |choice: Move| self.after(choice).leaves(depth - 1);
        self.moves().into_iter().flat_map(below).collect()
    }

    /// A written tree's unknown, if it is here or below.
    pub(crate) fn unknown(&self) -> Option<&Unknown> {
        self.written_tree()?.unknown()
    }

    /// The same if no number is being tried for it.
    pub(crate) fn open_unknown(&self) -> Option<&Unknown> {
        self.unknown().filter(|unknown| unknown.tried.is_none())
    }

    /// The same node, with this number tried for the unknown.
    pub(crate) fn trying(&self, tried: Option<&Value>) -> Self {
        let tree = self.written_tree();
        tree.map_or_else(|| self.clone(), |tree| self.with(tree.trying(tried)))
    }

    /// Whether each leaf has a utility for each player, in place of one value.
    pub(crate) fn has_many_players(&self) -> bool {
        self.written_tree().and_then(WrittenTree::players).is_some()
    }

    /// What such a node is worth to each player.
    pub(crate) fn utilities(&self) -> Option<Vec<Value>> {
        let (utilities, _) = self.written_tree()?.max_n()?;
        Some(utilities)
    }

    /// The move that its player takes.
    pub(crate) fn move_by_utilities(&self) -> Option<Move> {
        let (_, taken) = self.written_tree()?.max_n()?;
        taken
    }

    /// Fails unless each leaf below is one number.
    pub(crate) fn check_numbers(&self) -> Result<(), Stop> {
        self.written_tree()
            .map_or(Ok(()), WrittenTree::check_numbers)
    }

    /// Whether a search can stop before the end of the game, and rate what it finds.
    pub(crate) fn uses_depth(&self) -> bool {
        self.written_tree().is_none_or(WrittenTree::has_estimates)
    }

    /// Fails if a search to this depth would end on a node that has no estimate.
    pub(crate) fn check_estimates(&self, depth: u32) -> Result<(), Stop> {
        let tree = self.written_tree();
        tree.map_or(Ok(()), |tree| tree.check_estimates(depth))
    }
}
