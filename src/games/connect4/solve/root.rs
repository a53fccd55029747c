//! From questions of yes or no to an exact score and a best move.
//!
//! The questions come in a fixed order, and so do the moves. The move given is the first that reaches
//! the score, so it is the same on every run.

use std::cmp::Reverse;

use super::node::SolverNode;
use super::score::{self, BELOW_ALL, WinScore, opposite};
use super::workers::Workers;
use crate::base::{Stop, Watch};
use crate::games::connect4::grid::{Cells, Grid, column_of, each};
use crate::games::connect4::position::{ColumnIndex, ConnectFour};
use crate::search::Side;

/// A search for an early win is shallow, and takes far less than one for any win.
/// So the first questions are whether either side wins within so many more turns.
const EARLY_WINS: [WinScore; 3] = [2, 5, 8];
/// A win with a smaller score is not early.
const MIN_EARLY_SCORE: WinScore = 3;

pub(super) struct RootSearch(Workers);

impl RootSearch {
    pub(super) fn new(grid: Grid, watch: &Watch) -> Self {
        Self(Workers::new(grid, watch))
    }

    /// Whether `side` gets at least `target`.
    pub(super) fn side_gets(
        &mut self,
        game: &ConnectFour,
        side: Side,
        target: WinScore,
    ) -> Result<bool, Stop> {
        if side == game.turn {
            return Ok(self.bound(game, target)? >= target);
        }
        Ok(self.bound(game, opposite(target))? < opposite(target))
    }

    /// 1 if the side to move wins, 0 for a draw, and -1 if it loses.
    pub(super) fn sign(&mut self, game: &ConnectFour) -> Result<i32, Stop> {
        let mut range = ScoreRange::of(game);
        while range.least.signum() != range.most.signum() {
            let target = range.next_target();
            range.narrow(target, self.bound(game, target)?);
        }
        Ok(range.least.signum())
    }

    /// The game must be unfinished.
    pub(super) fn score_and_move(
        &mut self,
        game: &ConnectFour,
    ) -> Result<(WinScore, ColumnIndex), Stop> {
        let moves = self.likeliest_first(game);
        let mut range = ScoreRange::of(game);
        let mut best_move = moves[0];
        while range.least < range.most {
            let target = range.next_target();
            let mut best = BELOW_ALL;
            for &cell in &moves {
                best = best.max(-self.bound(&game.with_disc(cell), opposite(target))?);
                if best >= target {
                    best_move = cell;
                    break;
                }
            }
            range.narrow(target, best);
        }
        Ok((range.least, ColumnIndex(column_of(best_move))))
    }

    /// A lower bound of at least `target`, or an upper bound below it. The game may be over.
    fn bound(&mut self, game: &ConnectFour, target: WinScore) -> Result<WinScore, Stop> {
        let empty = game.empty().count_ones() as i32;
        if game.is_won {
            return Ok(-score::of_win(empty + 1));
        }
        let node = SolverNode::of(game);
        if node.mover_threats & game.playable() != 0 {
            return Ok(score::of_win(empty));
        }
        self.0.search(&node, target)
    }

    /// Where every move loses at once, a block still comes first, as a person would play.
    fn likeliest_first(&self, game: &ConnectFour) -> Vec<Cells> {
        let node = SolverNode::of(game);
        let mut moves: Vec<Cells> = each(game.playable()).collect();
        moves.sort_by_key(|&cell| {
            let wins = cell & node.mover_threats != 0;
            let blocks = cell & node.opponent_threats != 0;
            let rating = self
                .0
                .order
                .rating(&node, cell, &node.after(cell, game.grid));
            Reverse((wins, blocks, rating))
        });
        moves
    }
}

/// What is known of a score so far.
struct ScoreRange {
    least: WinScore,
    most: WinScore,
    /// The score of a win at once.
    soonest: WinScore,
}

impl ScoreRange {
    fn of(game: &ConnectFour) -> Self {
        Self {
            least: BELOW_ALL,
            most: -BELOW_ALL,
            soonest: score::of_win(game.empty().count_ones() as i32),
        }
    }

    /// After the early wins: whether it is a win, and then outwards from a draw, a step at a time.
    /// Each step finds most of its proof in the table, left by the one before.
    fn next_target(&self) -> WinScore {
        let open_targets = self.least + 1..=self.most;
        let early = EARLY_WINS.map(|turns| self.soonest - turns).into_iter();
        let early = early.filter(|&target| target >= MIN_EARLY_SCORE);
        early
            .flat_map(|target| [target, opposite(target)])
            .find(|target| open_targets.contains(target))
            .unwrap_or(1.clamp(self.least + 1, self.most))
    }

    fn narrow(&mut self, target: WinScore, bound: WinScore) {
        if bound >= target {
            self.least = bound;
        } else {
            self.most = bound;
        }
    }
}
