//! A homework tree as a game: a move picks a branch, and a leaf ends it.

use super::{Subtree, grammar, random};
use crate::base::syntax::Parsed;
use crate::base::{Random, Value, Watch};
use crate::games::backend::{Backend, FastSearch, PlainSearch, SearchConfig};
use crate::games::{
    BoardError, Diagram, GameState, Goal, Move, MoveError, MoveText, NewGame, Numbering,
};
use crate::search::{Algorithm, Depth, Side};
use crate::strength::Formula;

/// A place in a homework tree.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TreeState {
    pub subtree: Subtree,
    pub turn: Side,
}

/// A tree's values are given, so there is nothing for a formula to count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoTerm {}

impl Backend for TreeState {
    fn fast_search(
        &self,
        config: SearchConfig,
        formula: &Formula,
        watch: &Watch,
    ) -> Box<dyn FastSearch<Self>> {
        Box::new(PlainSearch {
            config,
            formula: formula.clone(),
            watch: watch.clone(),
        })
    }
}

impl GameState for TreeState {
    /// A branch's place from the left, counted from 0.
    type Move = Move;
    type Term = NoTerm;

    const EXAMPLES: &[(&str, &str)] =
        &[("tree [[3,12],[2,4]]", "A homework tree. See `help tree`.")];
    const TERMS: &[(&str, NoTerm, &str)] = &[];
    const BASIC: &str = "0";
    const IMPROVED: &str = "0";

    fn read_game(input: &str) -> Parsed<'_, NewGame<Self>> {
        let (rest, typed) = grammar::tree(input)?;
        let state = Self {
            subtree: typed.subtree,
            turn: typed.root,
        };
        if typed.is_random {
            return Ok((rest, NewGame::Random(state)));
        }
        Ok((rest, NewGame::Exact(state)))
    }

    fn game_name(&self) -> String {
        "tree".into()
    }

    fn rules_in_words(&self) -> String {
        "MAX and MIN take turns to pick a branch. MAX wants the greatest leaf, and MIN the least."
            .into()
    }

    fn goal(&self) -> Goal {
        Goal::Payoff
    }

    fn usual_search(&self) -> (Algorithm, Depth) {
        (Algorithm::AlphaBeta, Depth::Full)
    }

    /// Any subtree is a tree of its own, and says itself who begins.
    fn start(&self, _first: Side) -> Self {
        self.clone()
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.subtree.branches().len() as u32).map(Move)
    }

    fn after(&self, Move(branch): Move) -> Self {
        Self {
            subtree: self.subtree.branches()[branch as usize].clone(),
            turn: self.turn.other(),
        }
    }

    fn outcome(&self) -> Option<Value> {
        match &self.subtree {
            Subtree::Leaf(value) => Some(value.clone()),
            Subtree::Fork(_) => None,
        }
    }

    fn plies_left(&self) -> u32 {
        self.subtree.height() as u32
    }

    fn move_name(&self, Move(branch): Move) -> String {
        (branch + 1).to_string()
    }

    fn read_move(&self, text: &MoveText, _: Numbering) -> Result<Move, MoveError> {
        let branches = self.subtree.branches().len();
        match *text {
            MoveText::Number(number) if (1..=branches).contains(&number) => {
                Ok(Move(number as u32 - 1))
            }
            _ => Err(MoveError::Illegal(format!(
                "{text} is not a branch here: the moves are 1 to {branches}."
            ))),
        }
    }

    fn notation(&self) -> String {
        self.subtree.to_string()
    }

    fn setup(&self, _text: &str, _first: Side) -> Result<Self, BoardError> {
        Err(BoardError::Unreadable(
            "A homework tree has no board to set up. Name a board game first.".into(),
        ))
    }

    fn count_term(&self, term: NoTerm, _side: Side) -> i32 {
        match term {}
    }

    fn diagram(&self) -> Option<Diagram> {
        None
    }

    fn has_board(&self) -> bool {
        false
    }

    fn side_name(&self, side: Side) -> &'static str {
        match side {
            Side::X => "MAX",
            Side::O => "MIN",
        }
    }

    fn viewpoint(&self) -> Side {
        Side::X
    }

    fn uses_depth(&self) -> bool {
        false
    }

    fn given_leaves(&self) -> Vec<Value> {
        self.subtree.values()
    }

    fn seed_parts(&self) -> Vec<u64> {
        vec![self.subtree.leaves() as u64, self.subtree.height() as u64]
    }

    /// A tree with something to prune under either cutoff, if its shape allows that.
    fn randomised(&self, chance: &mut Random) -> Self {
        random::with_something_to_prune(self.subtree.can_be_pruned(), || Self {
            subtree: random::with_random_leaves(&self.subtree, chance),
            turn: self.turn,
        })
    }

    fn file_format(&self) -> u64 {
        1
    }
}
