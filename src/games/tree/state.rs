//! A homework tree as a game: a move picks a branch, and a leaf ends it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::names::{read_path, spelling};
use super::subtree::{Body, NodeKind, PLAYERS, Subtree, Unknown, written};
use super::{grammar, random};
use crate::base::syntax::Parsed;
use crate::base::words::listed;
use crate::base::{Random, Stop, Value};
use crate::fast::Shortcuts;
use crate::game::{
    BoardError, Described, Diagram, GameInfo, GameRules, Move, MoveError, MoveText, NewGame,
    Notation, Numbering, Offer, Terms,
};
use crate::search::{Algorithm, Depth, LeafBounds, ManyPlayerNode, Side, max_n};

/// A place in a homework tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrittenTree {
    /// The branches taken from the root.
    path: Vec<Move>,
    root: Arc<Subtree>,
    node: Arc<Subtree>,
    /// At a chance node, the side that chooses next below it.
    turn: Side,
    has_estimates: bool,
    has_unknown: bool,
}

/// Within a tree the path tells the places apart, and it is far quicker to hash.
impl Hash for WrittenTree {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.path.hash(hasher);
    }
}

impl WrittenTree {
    fn at_root(tree: Subtree, turn: Side) -> Self {
        let root = Arc::new(tree);
        Self {
            path: Vec::new(),
            node: Arc::clone(&root),
            turn,
            has_estimates: root.nodes().iter().any(|node| node.estimate().is_some()),
            has_unknown: root.unknown().is_some(),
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
        listed(self.moves().map(|choice| self.name(choice)), "and")
    }
}

/// What only a written tree can say.
impl WrittenTree {
    pub(crate) fn given_name(&self) -> Option<String> {
        self.node.name.clone()
    }

    /// The way to the node, such as `2.1`.
    pub(crate) fn node_path(&self) -> String {
        if self.path.is_empty() {
            return "root".into();
        }
        let numbers = self.path.iter().map(|choice| (choice.0 + 1).to_string());
        numbers.collect::<Vec<_>>().join(".")
    }

    pub(crate) fn node_name(&self) -> String {
        self.given_name().unwrap_or_else(|| self.node_path())
    }

    /// The moves down to the node of this name, however far below it is.
    pub(crate) fn line_to_node_named(&self, name: &str) -> Option<Vec<Move>> {
        self.moves().find_map(|choice| {
            let child = self.after(choice);
            let given = child.given_name();
            if given.is_some_and(|given| given.to_lowercase() == name.to_lowercase()) {
                return Some(vec![choice]);
            }
            Some([vec![choice], child.line_to_node_named(name)?].concat())
        })
    }

    /// The values of the leaves below, from left to right.
    pub(crate) fn leaf_values(&self) -> Vec<Value> {
        self.node.values()
    }

    pub(crate) fn estimate(&self) -> Option<Value> {
        self.node.estimate().cloned()
    }

    pub(crate) fn has_estimates(&self) -> bool {
        self.has_estimates
    }

    /// The unknown, if it is here or below.
    pub(crate) fn unknown(&self) -> Option<&Unknown> {
        self.has_unknown.then(|| self.node.unknown())?
    }

    /// The same place in the tree, with this number tried for the unknown.
    pub(crate) fn trying(&self, tried: Option<&Value>) -> Self {
        let changed = |tree: &Subtree| {
            let mut tree = tree.clone();
            tree.change_each(1, &mut |node, _| {
                if let Body::Unknown(unknown) = &mut node.body {
                    unknown.tried = tried.cloned();
                }
            });
            Arc::new(tree)
        };
        Self {
            root: changed(&self.root),
            node: changed(&self.node),
            ..self.clone()
        }
    }

    /// How many they are, if each leaf has a utility for each.
    pub(crate) fn players(&self) -> Option<usize> {
        self.node.players()
    }

    /// Who moves here, in a tree for several players.
    pub(crate) fn player_name(&self) -> Option<&'static str> {
        self.players().map(|_| PLAYERS[self.player()])
    }

    /// What the node is worth to each of several players, and the move that is taken.
    pub(crate) fn max_n(&self) -> Option<(Vec<Value>, Option<Move>)> {
        let (utilities, place) = self.players().map(|_| max_n(self))?;
        Some((utilities, place.map(|place| Move(place as u32))))
    }

    /// Fails unless each leaf below is one number.
    pub(crate) fn check_numbers(&self) -> Result<(), Stop> {
        if self.players().is_some() {
            return Err(Stop::Unsuited(
                "That needs one value at each leaf, and this tree has one for each player. \
                 Under `set search minimax`, try `show tree`, `trace` or `solve`."
                    .into(),
            ));
        }
        match self.unknown() {
            Some(Unknown {
                symbol,
                tried: None,
            }) => Err(Stop::Unsuited(format!(
                "{symbol} has no value. `solve` gives every case, and `set {symbol} 5` tries one value."
            ))),
            _ => Ok(()),
        }
    }

    /// Fails if a search to this depth would end on a node that has no estimate, or no single number.
    pub(crate) fn check_estimates(&self, depth: u32) -> Result<(), Stop> {
        self.check_numbers()?;
        if !self.has_estimates || depth >= self.plies_left() {
            return Ok(());
        }
        if depth > 0 {
            let check = |choice: Move| self.after(choice).check_estimates(depth - 1);
            return self.moves().try_for_each(check);
        }
        if self.estimate().is_some() {
            return Ok(());
        }
        Err(Stop::MissingEstimate(format!(
            "The search stops at node {}, which has no estimate. \
             Give it one, as in `{}=5[...]`, or search past it.",
            self.node_name(),
            self.given_name().unwrap_or_default()
        )))
    }

    pub(crate) fn is_chance(&self) -> bool {
        matches!(self.node.kind(), Some(NodeKind::Chance(_)))
    }

    /// Whether there is a chance node here or below.
    pub(crate) fn has_chance(&self) -> bool {
        self.is_chance() || self.moves().any(|choice| self.after(choice).has_chance())
    }

    pub(crate) fn written_probability(&self, Move(branch): Move) -> Option<String> {
        match self.node.kind()? {
            NodeKind::Choice(_) => None,
            NodeKind::Chance(Some(given)) => Some(written(given, branch as usize)),
            NodeKind::Chance(None) => Some(Value::ratio(1, self.node.branches().len()).to_string()),
        }
    }

    /// The same shape with new numbers, and something to prune under either cutoff if the shape allows that.
    pub(crate) fn randomised(&self, bounds: Option<&LeafBounds>, chance: &mut Random) -> Self {
        random::with_something_to_prune(
            self.node.can_be_pruned() && self.players().is_none(),
            || {
                Self::at_root(
                    random::with_random_numbers(&self.node, bounds, chance),
                    self.turn,
                )
            },
        )
    }
}

impl Described for WrittenTree {
    const EXAMPLES: &[(&str, &str)] =
        &[("tree [[3,12],[2,4]]", "A homework tree. See `help tree`.")];

    const OFFERS: &[Offer] = &[];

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

    fn info(&self) -> GameInfo {
        let [summary, values] = match self.players() {
            Some(_) => [
                "The players take turns to pick a branch. A leaf has a utility for each of them.",
                "Each takes the first branch with the greatest utility of its own.",
            ],
            None => [
                "MAX and MIN take turns to pick a branch. MAX wants the greatest leaf, and MIN the least.",
                "At a chance node neither side chooses: a branch is drawn by its probability, so the \
                 node is worth the weighted mean of its children.",
            ],
        };
        let rules = [
            summary,
            values,
            "Type a branch's name, or its number from the left. `help tree` shows how to write \
             a tree.",
        ];
        GameInfo {
            name: "tree".into(),
            summary: summary.into(),
            rules: rules.map(String::from).into(),
            usual_search: (Algorithm::AlphaBeta, Depth::Full),
            ..GameInfo::default()
        }
    }
}

/// A move is a branch's place from the left, counted from 0.
impl GameRules for WrittenTree {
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
            // Each of several players is MAX of its own utility.
            _ if self.players().is_some() => self.turn,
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
        self.node.value()
    }

    fn probabilities(&self) -> Option<Vec<Value>> {
        let count = self.node.branches().len();
        match self.node.kind()? {
            NodeKind::Choice(_) => None,
            NodeKind::Chance(Some(given)) => Some(given.clone()),
            NodeKind::Chance(None) => Some(vec![Value::ratio(1, count); count]),
        }
    }

    fn plies_left(&self) -> u32 {
        self.node.height() as u32
    }
}

impl ManyPlayerNode for WrittenTree {
    fn player(&self) -> usize {
        self.path.len() % self.players().unwrap_or(1)
    }

    fn children(&self) -> Vec<Self> {
        self.moves().map(|choice| self.after(choice)).collect()
    }

    fn leaf_utilities(&self) -> Option<Vec<Value>> {
        match &self.node.body {
            Body::Utilities(utilities) => Some(utilities.clone()),
            _ => None,
        }
    }
}

impl Notation for WrittenTree {
    fn name(&self, Move(branch): Move) -> String {
        match &self.node.branches()[branch as usize].name {
            Some(name) => name.clone(),
            None => (branch + 1).to_string(),
        }
    }

    fn notation(&self) -> String {
        match self.players() {
            Some(players) if self.path.is_empty() => format!("players {players} {}", self.node),
            _ => self.node.to_string(),
        }
    }

    fn setup(&self, _text: &str, _first: Side) -> Result<Self, BoardError> {
        Err(BoardError::Unreadable(
            "A homework tree has no board to set up. Name a board game first.".into(),
        ))
    }

    fn diagram(&self) -> Option<Diagram> {
        None
    }

    fn read_move(&self, text: &MoveText, _: Numbering) -> Result<Move, MoveError> {
        let wanted = text.to_string().to_lowercase();
        let is_wanted = |&choice: &Move| match *text {
            MoveText::Number(number) => number == choice.0 as usize + 1,
            _ => spelling(&self.name(choice)) == wanted,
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

    fn seed_parts(&self) -> Vec<u64> {
        vec![self.node.leaves() as u64, self.node.height() as u64]
    }
}

impl Terms for WrittenTree {
    /// A tree's values are given, so it has no terms to count.
    fn count(&self, _term: usize, _side: Side) -> i32 {
        0
    }
}

impl Shortcuts for WrittenTree {}
