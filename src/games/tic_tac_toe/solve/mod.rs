//! Perfect play on the board games. `docs/internals/solver.md` is the guided tour.
//!
//! There are three searches: [`scoring`], [`first_line`], and [`maker_breaker`], which proves most draws.
//! All of them see a position as a [`hypergraph`] of the lines that can still be filled.

mod attack;
mod budget;
mod first_line;
mod hypergraph;
mod key;
mod line_table;
mod maker_breaker;
mod pairing;
mod potential;
mod ranking;
mod scoring;
#[cfg(test)]
mod tests;
mod threats;
mod zone;

use std::sync::Arc;

use super::{Cell, Position, Rules, WIN};
use crate::base::{Stop, Watch};
use crate::search::Side;
use attack::NO_LIMIT;
use first_line::FirstLineSolver;
use hypergraph::Hypergraph;
use line_table::LineTable;
use ranking::CellRanking;
use scoring::ScoringSolver;

/// Solves positions of one game, and remembers what it has proved. Every value is for the side to move:
/// the final margin in a scoring game, and otherwise `WIN`, 0 or `-WIN`.
pub(crate) struct BoardSolver {
    rules: Rules,
    lines: Arc<LineTable>,
    first_line: FirstLineSolver,
    scoring: ScoringSolver,
}

impl BoardSolver {
    /// Cheap: tables grow with the work.
    pub(crate) fn new(rules: Rules, watch: &Watch) -> Self {
        let lines = Arc::new(LineTable::new(rules));
        let first_line = FirstLineSolver::new(Arc::clone(&lines), watch);
        let scoring = ScoringSolver::new(Arc::clone(&lines), watch);
        Self {
            rules,
            lines,
            first_line,
            scoring,
        }
    }

    /// The value under perfect play. The game may be over.
    pub(crate) fn value(&mut self, position: &Position) -> Result<i32, Stop> {
        let mover = position.turn();
        if let Some(result) = self.rules.result(position, mover) {
            return Ok(result);
        }
        if self.rules.is_scoring() {
            return Ok(self.lead(position) + self.rules.k() as i32 * self.scoring.gain(position)?);
        }
        // A win for one side settles the other's question, so ask about the likelier winner first.
        let [own, other] =
            Hypergraph::both(&self.lines, position, mover).map(|graph| graph.potential());
        let likelier = if own >= other { mover } else { mover.other() };
        for side in [likelier, likelier.other()] {
            if let Some(winner) = self.first_line.winner(position, side)? {
                return Ok(if winner == mover { WIN } else { -WIN });
            }
        }
        Ok(0)
    }

    /// Whether the value is at least `target`, which is often much quicker to prove than the value.
    pub(crate) fn reaches(&mut self, position: &Position, target: i32) -> Result<bool, Stop> {
        let mover = position.turn();
        if let Some(result) = self.rules.result(position, mover) {
            return Ok(result >= target);
        }
        if self.rules.is_scoring() {
            let points_short = target.saturating_sub(self.lead(position) + 1);
            let lines_needed = points_short.div_euclid(self.rules.k() as i32) + 1;
            return self.scoring.gains(position, lines_needed);
        }
        if target > WIN {
            Ok(false)
        } else if target > 0 {
            self.wins(position, mover)
        } else if target > -WIN {
            Ok(!self.wins(position, mover.other())?)
        } else {
            Ok(true)
        }
    }

    /// The value and one move that keeps it, whichever is quickest to prove. No move once the game is over.
    pub(crate) fn solve(&mut self, position: &Position) -> Result<(i32, Option<Cell>), Stop> {
        let value = self.value(position)?;
        if value == WIN && !self.rules.is_scoring() {
            let attack = self
                .first_line
                .attack_result(position, position.turn(), NO_LIMIT)?;
            return Ok((value, attack.cells().first()));
        }
        // This is the order of the search, so the table already knows most of the answers.
        let [mover, opponent] = Hypergraph::both(&self.lines, position, position.turn());
        for cell in CellRanking::of(&[&mover, &opponent]).ranked(self.rules.legal(position)) {
            if !self.reaches(&position.after(cell), 1 - value)? {
                return Ok((value, Some(cell)));
            }
        }
        Ok((value, None))
    }

    /// In a first-to-a-line game, whether `side` has won or can force a win within `plies` more plies.
    /// The work is bounded by `plies`, so it is safe to ask on a board that is too large to solve.
    pub(crate) fn wins_within(
        &mut self,
        position: &Position,
        side: Side,
        plies: u32,
    ) -> Result<bool, Stop> {
        if let Some(result) = self.rules.result(position, side) {
            return Ok(result > 0);
        }
        if plies >= self.rules.empty(position).len() {
            return self.wins(position, side);
        }
        let moves = (plies + u32::from(side == position.turn())) / 2;
        let attack = self.first_line.attack_result(position, side, moves as u8)?;
        Ok(attack.is_won())
    }

    /// The plies to the end when the winner hurries and the loser stalls. A draw and a scoring game fill the board.
    pub(crate) fn plies(&mut self, position: &Position) -> Result<u32, Stop> {
        let to_fill_board = self.rules.legal(position).len();
        if self.rules.is_scoring() {
            return Ok(to_fill_board);
        }
        // The winner makes the last move, so the side to move wins in an odd number of plies.
        let (winner, fewest_plies) = match self.value(position)? {
            0 => return Ok(to_fill_board),
            1.. => (position.turn(), 1),
            ..0 => (position.turn().other(), 2),
        };
        for plies in (fewest_plies..to_fill_board).step_by(2) {
            if self.wins_within(position, winner, plies)? {
                return Ok(plies);
            }
        }
        Ok(to_fill_board)
    }

    /// Whether `side` can force a win in an unfinished first-to-a-line game.
    fn wins(&mut self, position: &Position, side: Side) -> Result<bool, Stop> {
        Ok(self.first_line.winner(position, side)? == Some(side))
    }

    /// The points that the side to move is ahead by.
    fn lead(&self, position: &Position) -> i32 {
        self.rules.score(position, position.turn())
            - self.rules.score(position, position.turn().other())
    }
}
