//! The rules of a game: all that a search needs to know of it.

use std::any::Any;
use std::marker::PhantomData;

use crate::base::Value;
use crate::search::{FULL_DEPTH, Game, Side};

/// A number that a game gives to one of a position's moves. The numbers rise in reading order.
///
/// It means something only with the position that it is played in. A pass is a move, and so is a whole multiple jump,
/// or one outcome of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move(pub u32);

/// Some games can last thousands of plies, and a search so deep would overflow the stack.
pub(crate) const MAX_PLIES: u32 = 400;

/// Who makes the next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Side(Side),
    Chance,
    /// Nobody. The game is worth this much to X.
    Over(Value),
}

/// `where Self: Sized` lets the other methods be asked of a position whose game is not known.
pub(crate) trait GameRules: Any {
    /// The first position of this game, with `first` to move.
    fn start(&self, first: Side) -> Self
    where
        Self: Sized;

    /// The side that chooses next, or would if the game were not over. A side may move twice in a row.
    fn turn(&self) -> Side;

    /// The legal moves in reading order. There are none once the game is over, and only then.
    fn moves(&self) -> impl Iterator<Item = Move>
    where
        Self: Sized;

    /// The position after a legal move.
    fn after(&self, choice: Move) -> Self
    where
        Self: Sized;

    /// What a finished game is worth to X, or `None` while play goes on.
    fn outcome(&self) -> Option<Value>;

    // The rest may be left as they are.

    /// Each move's probability in reading order, if chance makes the move here.
    fn probabilities(&self) -> Option<Vec<Value>> {
        None
    }

    /// The most plies that the game can still last, which each move must lower.
    /// A game that can go in circles has no such bound.
    fn plies_left(&self) -> u32 {
        if self.is_over() { 0 } else { FULL_DEPTH }
    }

    /// Whether only playing on can tell how long the game lasts, and whether it ends at all.
    /// Its `plies_left` is then [`MAX_PLIES`] throughout.
    fn has_unknown_length(&self) -> bool {
        false
    }

    /// Says that every position within so many plies is about to be needed.
    fn prepare_for_all_within(&self, _plies: u32) {}

    /// A side's points so far.
    fn score(&self, _side: Side) -> i32 {
        0
    }

    /// Whether quiescence follows this move.
    fn is_capture(&self, _choice: Move) -> bool {
        false
    }

    /// Those moves, with the likeliest to gain first if the game can tell.
    fn likely_captures(&self) -> Vec<Move>
    where
        Self: Sized,
    {
        Vec::from_iter(self.moves().filter(|&choice| self.is_capture(choice)))
    }

    /// What must be the same for a position to stand again, in a game that is drawn at the third time.
    fn repetition_key(&self) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// The position as if it were still open, if it is a draw by length. Records play on past those,
    /// so `after` must take the moves of that position in this one.
    fn played_on(&self) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// The one position that stands for this one and its turns and flips. No term but `cells` tells them apart.
    fn canonical(&self) -> Self
    where
        Self: Clone,
    {
        self.clone()
    }

    /// A position with the same values and as large a tree. The fast searches keep one entry for both.
    fn table_key(&self) -> Self
    where
        Self: Clone,
    {
        self.canonical()
    }

    /// How near the centre a move is, the greatest being the nearest, if the game has a centre.
    fn centrality(&self, _choice: Move) -> Option<u32> {
        None
    }

    // These follow from the others.

    #[inline]
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn whose_turn(&self) -> Turn {
        match self.outcome() {
            Some(for_x) => Turn::Over(for_x),
            None if self.probabilities().is_some() => Turn::Chance,
            None => Turn::Side(self.turn()),
        }
    }
}

/// The library's [`Game`], which the plain searches take, for positions that carry their own rules.
pub(crate) struct GameOf<G>(PhantomData<G>);

impl<G> GameOf<G> {
    pub(crate) const RULES: Self = Self(PhantomData);
}

impl<G: GameRules + Clone> Game for GameOf<G> {
    type Position = G;
    type Move = Move;

    fn to_move(&self, position: &G) -> Side {
        position.turn()
    }

    fn moves(&self, position: &G) -> impl Iterator<Item = Move> {
        position.moves()
    }

    fn play(&self, position: &G, choice: Move) -> G {
        position.after(choice)
    }

    fn outcome(&self, position: &G) -> Option<Value> {
        position.outcome()
    }

    fn probabilities(&self, position: &G) -> Option<Vec<Value>> {
        position.probabilities()
    }
}
