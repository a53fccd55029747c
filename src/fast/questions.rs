//! What the fast searches and the solvers are asked. `S` is a game's state.

use crate::base::{Stop, Value, greatest};
use crate::game::Move;
use crate::search::{CaptureRule, Cutoff, Order, Side, TableEntry, TreeSize, Window};

/// The plain search whose numbers a [`FastSearch`] must give.
#[derive(Clone, Copy)]
pub(crate) struct SearchConfig {
    /// The side that values count for.
    pub side: Side,
    pub order: Order,
    pub cutoff: Cutoff,
    pub wins: Wins,
    /// With a rule for captures, minimax and alpha-beta go on through them where the depth ends.
    pub quiescence: Option<CaptureRule>,
}

/// What alpha-beta takes a win to be worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wins {
    Alike,
    /// One more for each ply sooner, as many courses have it. Only `show nodes` asks for this.
    SoonerIsBetter,
}

impl SearchConfig {
    /// The textbook's: reading order, a cut on equality, and all wins alike.
    pub(crate) fn textbook(side: Side) -> Self {
        Self {
            side,
            order: Order::Reading,
            cutoff: Cutoff::Equal,
            wins: Wins::Alike,
            quiescence: None,
        }
    }
}

/// Gives exactly the numbers of the plain searches, for one game, one formula and one side.
///
/// The methods that give moves need an unfinished position, and a depth of at least 1.
pub(crate) trait FastSearch<S>: Send {
    /// The average of each move, in reading order.
    fn averages(&mut self, state: &S, depth: u32) -> Result<Vec<(Move, Value)>, Stop>;

    /// The moves with the greatest average. It must be the turn of the search's own side.
    fn best_by_average(&mut self, state: &S, depth: u32) -> Result<Vec<Move>, Stop> {
        Ok(greatest(&self.averages(state, depth)?, Value::cmp))
    }

    fn expectimax(&mut self, state: &S, depth: u32) -> Result<Value, Stop>;

    fn minimax(&mut self, state: &S, depth: u32) -> Result<Value, Stop>;

    /// The moves with the greatest minimax value, in reading order.
    /// It must be the turn of the search's own side.
    fn best_by_minimax(&mut self, state: &S, depth: u32) -> Result<Vec<Move>, Stop>;

    /// What the plain alpha-beta hands back, and the size of the tree that it visits.
    fn alphabeta(
        &mut self,
        state: &S,
        depth: u32,
        window: &Window,
    ) -> Result<(Value, TreeSize), Stop>;

    /// The size of the tree with nothing pruned.
    fn tree_size(&mut self, state: &S, depth: u32) -> Result<TreeSize, Stop>;

    /// The legal moves in the order that the searches try them.
    fn ordered(&mut self, state: &S, depth: u32) -> Result<Vec<Move>, Stop>;

    /// The same search with an empty transposition table.
    fn with_table(&self, config: TableConfig) -> Box<dyn TableSearch<S>>;
}

#[derive(Clone, Copy)]
pub(crate) struct TableConfig {
    /// Whether the search is alpha-beta, and not minimax.
    pub prunes: bool,
    pub uses_symmetry: bool,
}

/// One run of a search with a transposition table. A `path` is the moves from its root to `state`.
pub(crate) trait TableSearch<S> {
    /// The entry, if it is a hit.
    fn look_up(
        &self,
        state: &S,
        depth: u32,
        window: &Window,
    ) -> Option<TableEntry<Value, Vec<Move>>>;

    fn store(
        &mut self,
        state: &S,
        depth: u32,
        window: &Window,
        value: &Value,
        path: &[Move],
    ) -> Result<(), Stop>;

    /// Searches and stores an inner node that was no hit. Gives its value, the size of its tree, and the hits in that.
    fn search(
        &mut self,
        state: &S,
        depth: u32,
        window: &Window,
        path: &[Move],
    ) -> Result<(Value, TreeSize, u64), Stop>;
}

/// How a game ends when the winner hurries and the loser stalls.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Distance {
    pub for_x: Value,
    /// A move that keeps both the value and the distance.
    pub best: Move,
    pub plies: u32,
    /// Both sides' best moves to the end, if they came with the proof.
    pub line: Vec<Move>,
}

/// Perfect play in one game. It remembers what it has proved. Any position may be a finished one.
pub(crate) trait Solver<S>: Send {
    /// What the position is worth to X.
    fn value(&mut self, state: &S) -> Result<Value, Stop>;

    /// Whether it leaves most positions unproved, however long it is given.
    fn gives_up(&self) -> bool {
        false
    }

    /// The value where that takes a few seconds at most, for a position beyond the reach of a whole review.
    /// Where it gives up is a rule and not a time limit.
    fn try_value(&mut self, _state: &S) -> Result<Option<Value>, Stop> {
        Ok(None)
    }

    /// Whether it is worth at least `target` to `side`, which may be much quicker to prove.
    fn reaches(&mut self, state: &S, side: Side, target: &Value) -> Result<bool, Stop> {
        Ok(side.view(self.value(state)?) >= *target)
    }

    /// A move that keeps the value, if this solver has a quicker way to one than trying them in turn.
    fn quick_best_move(&mut self, _state: &S) -> Result<Option<Move>, Stop> {
        Ok(None)
    }

    /// The result of an unfinished game with its distance, in a game whose solvers always give that.
    fn solve_with_distance(&mut self, _state: &S) -> Result<Option<Distance>, Stop> {
        Ok(None)
    }

    /// Whether `side` has won, or can force a win within `plies`. The work is bounded by `plies`,
    /// so it is safe to ask of a position that is too large to solve. Only a game for a win is asked.
    fn wins_within(&mut self, _state: &S, _side: Side, _plies: u32) -> Result<bool, Stop> {
        Ok(false)
    }

    /// The plies to the end when `winner`, who can force a win, hurries and the loser stalls.
    fn plies_to_win(&mut self, state: &S, winner: Side) -> Result<u32, Stop> {
        let mut plies = 0;
        while !self.wins_within(state, winner, plies)? {
            plies += 1;
        }
        Ok(plies)
    }
}
