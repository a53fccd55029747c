//! A position of any game. The layers above know a game only as a [`State`].

mod moves;
mod nodes;
mod reading;
mod rule_book;
mod searches;
mod stack;
mod strength;

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

pub(crate) use searches::SharedTable;
pub(crate) use stack::{LONGEST_GAME, MoveStack};

use super::list::{AnyPosition, with_game};
use crate::base::{Random, Value};
use crate::game::{
    BoardError, Described, Diagram, GameInfo, GameOf, GameRules, Goal, Move, MoveError, Notation,
};
use crate::search::{BySide, FULL_DEPTH, Side};

/// A position, and the facts of its game.
///
/// It has the methods of [`GameRules`] and [`Notation`], and more that are built on them.
#[derive(Clone)]
pub(crate) struct State {
    position: AnyPosition,
    info: Arc<GameInfo>,
}

impl<G: Into<AnyPosition>> From<G> for State {
    fn from(position: G) -> Self {
        let position = position.into();
        Self {
            info: Arc::new(with_game!(&position, game => game.info())),
            position,
        }
    }
}

/// The game that the plain searches are run on.
pub(crate) type AnyGame = GameOf<State>;

impl Deref for State {
    type Target = dyn Notation;

    #[inline]
    fn deref(&self) -> &Self::Target {
        with_game!(&self.position, game => game)
    }
}

/// The game.
impl State {
    pub(crate) fn info(&self) -> &GameInfo {
        &self.info
    }

    pub(crate) fn game_name(&self) -> String {
        self.info.name.clone()
    }

    pub(crate) fn goal(&self) -> Goal {
        self.info.goal
    }

    /// What a win is worth, if the sides play only to win.
    pub(crate) fn win_value(&self) -> Option<Value> {
        match self.goal() {
            Goal::Win(win) => Some(win.into()),
            Goal::Margin { .. } | Goal::Payoff => None,
        }
    }

    /// Whether a value is that of a won or a lost game, which no estimate reaches.
    pub(crate) fn is_win_or_loss(&self, value: &Value) -> bool {
        self.win_value() == Some(value.abs())
    }

    /// The game's own position, if it is of that type.
    pub(super) fn of_game<G: GameRules>(&self) -> Option<&G> {
        let position: &dyn Any = &**self;
        position.downcast_ref()
    }

    /// Another position of the same game. It shares the facts, which `State::from` would make anew.
    pub(crate) fn with(&self, position: impl Into<AnyPosition>) -> Self {
        Self {
            position: position.into(),
            info: Arc::clone(&self.info),
        }
    }
}

/// The methods of a game that make another position.
impl State {
    pub(crate) fn start(&self, first: Side) -> Self {
        with_game!(&self.position, game => self.with(game.start(first)))
    }

    /// The position may be of another size, and so of another game.
    pub(crate) fn setup(&self, text: &str, first: Side) -> Result<Self, BoardError> {
        with_game!(&self.position, game => Notation::setup(game, text, first).map(Self::from))
    }

    pub(crate) fn after(&self, choice: Move) -> Self {
        with_game!(&self.position, game => self.with(GameRules::after(game, choice)))
    }

    pub(crate) fn canonical(&self) -> Self {
        with_game!(&self.position, game => self.with(game.canonical()))
    }

    pub(crate) fn played_on(&self) -> Option<Self> {
        with_game!(&self.position, game => Some(self.with(game.played_on()?)))
    }

    pub(crate) fn repetition_key(&self) -> Option<Self> {
        with_game!(&self.position, game => Some(self.with(game.repetition_key()?)))
    }

    pub(crate) fn with_marks(&self, marks: BySide<u64>, turn: Side) -> Option<Self> {
        with_game!(&self.position, game => Some(self.with(game.with_marks(marks, turn)?)))
    }
}

/// The position.
impl State {
    /// Fails with how the game ended, if it has.
    pub(crate) fn check_unfinished(&self) -> Result<(), MoveError> {
        let Some(for_x) = self.outcome() else {
            return Ok(());
        };
        let ending = match Side::ahead(&for_x) {
            _ if self.is_written_tree() => "this is a leaf".to_owned(),
            None => "it was a draw".to_owned(),
            Some(winner) => format!("{winner} had already won"),
        };
        Err(MoveError::Over(format!("The game is over: {ending}.")))
    }

    /// Whether this is a board before its first move.
    pub(crate) fn is_opening(&self) -> bool {
        !self.is_written_tree() && *self == self.start(self.turn())
    }

    pub(crate) fn may_go_in_circles(&self) -> bool {
        self.plies_left() == FULL_DEPTH
    }

    /// The random numbers that belong to a seed and this position.
    /// So `hint` predicts `go`, and an undo changes nothing.
    pub(crate) fn random_stream(&self, seed: u64) -> Random {
        let mut parts = vec![seed];
        parts.extend(self.seed_parts());
        Random::new(&parts)
    }

    /// The notation and then the side to move, which [`setup`](Self::setup) reads back.
    pub(crate) fn notation_with_turn(&self) -> String {
        if self.info.notation_has_turn {
            return self.notation();
        }
        format!("{} {}", self.notation(), self.side_name(self.turn()))
    }

    /// The diagram of the position after a move, with that move marked as the last.
    pub(crate) fn diagram_after(&self, choice: Move) -> Option<Diagram> {
        // In the class's own game, a board may come, go or change its size.
        let landing = self.diagram().and_then(|before| before.landing(choice));
        let mut diagram = self.after(choice).diagram()?;
        diagram.last = landing.filter(|&square| {
            square < diagram.squares.len() && diagram.holder(square) == Some(self.turn())
        });
        Some(diagram)
    }

    /// The diagram at the end of a line of play, with its last move marked.
    pub(crate) fn diagram_after_all(&self, line: &[Move]) -> Option<Diagram> {
        match line.split_last() {
            Some((&last, before)) => self.after_all(before).diagram_after(last),
            None => self.diagram(),
        }
    }
}

/// A position tells its game, so the facts play no part in comparing two states.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position.hash(hasher);
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(out)
    }
}

/// So that the plain searches, and one compiled copy of the fast ones, serve every game.
impl GameRules for State {
    fn start(&self, first: Side) -> Self {
        Self::start(self, first)
    }

    fn turn(&self) -> Side {
        self.deref().turn()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        Self::moves(self).into_iter()
    }

    fn after(&self, choice: Move) -> Self {
        Self::after(self, choice)
    }

    fn outcome(&self) -> Option<Value> {
        self.deref().outcome()
    }

    fn probabilities(&self) -> Option<Vec<Value>> {
        self.deref().probabilities()
    }

    fn plies_left(&self) -> u32 {
        self.deref().plies_left()
    }

    fn has_unknown_length(&self) -> bool {
        self.deref().has_unknown_length()
    }

    fn prepare_for_all_within(&self, plies: u32) {
        self.deref().prepare_for_all_within(plies);
    }

    fn score(&self, side: Side) -> i32 {
        self.deref().score(side)
    }

    fn is_capture(&self, choice: Move) -> bool {
        self.deref().is_capture(choice)
    }

    fn canonical(&self) -> Self {
        Self::canonical(self)
    }

    fn table_key(&self) -> Self {
        with_game!(&self.position, game => self.with(game.table_key()))
    }

    fn centrality(&self, choice: Move) -> Option<u32> {
        self.deref().centrality(choice)
    }
}
