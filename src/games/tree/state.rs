//! A homework tree as a game: a move picks a branch, and a leaf ends it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::names::{read_path, spelling};
use super::subtree::{Body, NodeKind, Subtree, written};
use super::{grammar, random};
use crate::base::syntax::Parsed;
use crate::base::words::listed;
use crate::base::{Random, Value, Watch};
use crate::games::backend::{Backend, FastSearch, PlainSearch, SearchConfig};
use crate::games::{
    BoardError, Diagram, GameState, Goal, Move, MoveError, MoveText, NewGame, Numbering,
};
use crate::search::{Algorithm, Depth, Side};
use crate::strength::Formula;

/// A place in a homework tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TreeState {
    /// The branches taken from the root.
    path: Vec<Move>,
    root: Arc<Subtree>,
    node: Arc<Subtree>,
    /// At a chance node, the side that chooses next below it.
    turn: Side,
    has_estimates: bool,
}

/// Within a tree the path tells the places apart, and it is far quicker to hash.
impl Hash for TreeState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.path.hash(hasher);
    }
}

impl TreeState {
    fn at_root(tree: Subtree, turn: Side) -> Self {
        let root = Arc::new(tree);
        Self {
            path: Vec::new(),
            node: Arc::clone(&root),
            turn,
            has_estimates: root.nodes().iter().any(|node| node.estimate().is_some()),
            root,
        }
    }

    fn is_a_name(&self, word: &str) -> bool {
        let wanted = spelling(word);
        let mut names = self.root.nodes().into_iter().flat_map(|node| &node.name);
        names.any(|name| spelling(name) == wanted)
    }

    fn moves_in_words(&self) -> String {
        let branches = self.node.branches();
        if branches.len() > 8 || branches.iter().all(|branch| branch.name.is_none()) {
            return format!("1 to {}", branches.len());
        }
        listed(self.moves().map(|choice| self.move_name(choice)), "and")
    }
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
        let state = Self::at_root(typed.subtree, typed.first);
        let game = match typed.remark {
            _ if typed.is_random => NewGame::Random(state),
            Some(remark) => NewGame::Remarked(state, remark),
            None => NewGame::Exact(state),
        };
        Ok((rest, game))
    }

    fn game_name(&self) -> String {
        "tree".into()
    }

    fn rules_in_words(&self) -> String {
        "MAX and MIN take turns to pick a branch. MAX wants the greatest leaf, and MIN the least."
            .into()
    }

    fn rules_in_full(&self) -> Vec<String> {
        let paragraphs = [
            &self.rules_in_words(),
            "At a chance node neither side chooses: a branch is drawn by its probability, so the \
             node is worth the weighted mean of its children.",
            "Type a branch's name, or its number from the left. `help tree` shows how to write \
             a tree.",
        ];
        paragraphs.map(String::from).to_vec()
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
        (0..self.node.branches().len() as u32).map(Move)
    }

    fn after(&self, choice: Move) -> Self {
        let node = Arc::clone(&self.node.branches()[choice.0 as usize]);
        let turn = match (self.node.kind(), node.kind()) {
            (_, Some(NodeKind::Choice(side))) => *side,
            (Some(NodeKind::Chance(_)), _) => self.turn,
            _ => self.turn.other(),
        };
        let mut next = Self {
            node,
            turn,
            ..self.clone()
        };
        next.path.push(choice);
        next
    }

    fn outcome(&self) -> Option<Value> {
        match &self.node.body {
            Body::Leaf(value) => Some(value.clone()),
            Body::Inner(_) => None,
        }
    }

    fn plies_left(&self) -> u32 {
        self.node.height() as u32
    }

    fn move_name(&self, Move(branch): Move) -> String {
        match &self.node.branches()[branch as usize].name {
            Some(name) => name.clone(),
            None => (branch + 1).to_string(),
        }
    }

    fn read_move(&self, text: &MoveText, _: Numbering) -> Result<Move, MoveError> {
        let wanted = text.to_string().to_lowercase();
        let is_wanted = |&choice: &Move| match *text {
            MoveText::Number(number) => number == choice.0 as usize + 1,
            _ => spelling(&self.move_name(choice)) == wanted,
        };
        self.moves().find(is_wanted).ok_or_else(|| {
            MoveError::Illegal(format!(
                "{text} is not a branch here: the moves are {}.",
                self.moves_in_words()
            ))
        })
    }

    fn is_move_word(&self, word: &str) -> bool {
        self.is_a_name(word) || read_path(word).is_some()
    }

    fn split_transcript(&self, text: &MoveText) -> Option<Vec<MoveText>> {
        match text {
            MoveText::Word(word) => {
                let path = read_path(word)?;
                Some(path.into_iter().map(MoveText::Number).collect())
            }
            // `B 2` is read as a cell would be, but here it is two moves.
            MoveText::Name(letter, number) if !self.is_a_name(&text.to_string()) => {
                let name = letter.to_string();
                let is_a_name = self.is_a_name(&name);
                is_a_name.then(|| vec![MoveText::Word(name), MoveText::Number(*number)])
            }
            _ => None,
        }
    }

    fn notation(&self) -> String {
        self.node.to_string()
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
        self.has_estimates
    }

    fn estimate(&self) -> Option<Value> {
        self.node.estimate().cloned()
    }

    fn probabilities(&self) -> Option<Vec<Value>> {
        let count = self.node.branches().len();
        match self.node.kind()? {
            NodeKind::Choice(_) => None,
            NodeKind::Chance(Some(given)) => Some(given.clone()),
            NodeKind::Chance(None) => Some(vec![Value::ratio(1, count); count]),
        }
    }

    fn written_probability(&self, Move(branch): Move) -> Option<String> {
        match self.node.kind()? {
            NodeKind::Choice(_) => None,
            NodeKind::Chance(Some(given)) => Some(written(given, branch as usize)),
            NodeKind::Chance(None) => Some(Value::ratio(1, self.node.branches().len()).to_string()),
        }
    }

    fn is_chance(&self) -> bool {
        matches!(self.node.kind(), Some(NodeKind::Chance(_)))
    }

    fn given_name(&self) -> Option<String> {
        self.node.name.clone()
    }

    fn node_path(&self) -> Option<String> {
        if self.path.is_empty() {
            return Some("root".into());
        }
        let numbers = self.path.iter().map(|choice| (choice.0 + 1).to_string());
        Some(numbers.collect::<Vec<_>>().join("."))
    }

    fn given_leaves(&self) -> Vec<Value> {
        self.node.values()
    }

    fn seed_parts(&self) -> Vec<u64> {
        vec![self.node.leaves() as u64, self.node.height() as u64]
    }

    /// A tree with something to prune under either cutoff, if its shape allows that.
    fn randomised(&self, chance: &mut Random) -> Self {
        random::with_something_to_prune(self.node.can_be_pruned(), || {
            Self::at_root(random::with_random_numbers(&self.node, chance), self.turn)
        })
    }
}
