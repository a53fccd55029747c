//! The Connect Four solver. Each idea stands with the reason that it is sound.
//!
//! Every search asks one question: does the side to move get at least this score?
//! Read `score.rs` first, then `node.rs` and `search.rs`.

mod follow_up;
mod node;
mod ordering;
mod root;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod workers;

use self::root::RootSearch;
use super::position::ConnectFour;
use super::state::WIN;
use crate::base::{Stop, Value, Watch};
use crate::fast::{Distance, Reach, Shortcuts, Solver};
use crate::game::GameRules;
use crate::search::Side;

/// On the largest board, this many empty cells take about a second.
const MAX_EMPTY_TO_TRY: u32 = 36;

impl Shortcuts for ConnectFour {
    fn reach(&self) -> Reach {
        // An eighth column brings more moves at each ply.
        let discs = self.grid.rows() * self.grid.columns() - self.plies_left() as usize;
        let max_empty = if self.grid.columns() <= 7 { 34 } else { 30 };
        if self.plies_left() <= 28 {
            Reach::Quick
        } else if self.plies_left() <= max_empty || self.grid.is_standard_or_smaller() && discs >= 4
        {
            Reach::Within
        } else {
            Reach::Beyond
        }
    }

    fn solver(&self, watch: &Watch) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(RootSearch::new(self.grid, watch)))
    }
}

impl Solver<ConnectFour> for RootSearch {
    fn value(&mut self, game: &ConnectFour) -> Result<Value, Stop> {
        Ok(game.turn.view(WIN * self.sign(game)?).into())
    }

    fn try_value(&mut self, game: &ConnectFour) -> Result<Option<Value>, Stop> {
        let is_near = game.plies_left() <= MAX_EMPTY_TO_TRY;
        is_near.then(|| self.value(game)).transpose()
    }

    fn reaches(&mut self, game: &ConnectFour, side: Side, target: &Value) -> Result<bool, Stop> {
        if *target > WIN.into() {
            Ok(false)
        } else if *target > Value::default() {
            self.side_gets(game, side, 1)
        } else if *target > (-WIN).into() {
            self.side_gets(game, side, 0)
        } else {
            Ok(true)
        }
    }

    fn solve_with_distance(&mut self, game: &ConnectFour) -> Result<Option<Distance>, Stop> {
        let (score, best) = self.score_and_move(game)?;
        Ok(Some(Distance {
            for_x: game.turn.view(WIN * score.signum()).into(),
            best: best.into(),
            plies: score::plies_to_the_end(score, game.plies_left()),
            line: Vec::new(),
        }))
    }

    fn wins_within(&mut self, game: &ConnectFour, side: Side, plies: u32) -> Result<bool, Stop> {
        if let Some(for_x) = game.outcome() {
            return Ok(Side::ahead(&for_x) == Some(side));
        }
        match score::of_last_win_within(plies, game.plies_left(), side == game.turn) {
            Some(target) => self.side_gets(game, side, target),
            None => Ok(false),
        }
    }

    fn plies_to_win(&mut self, game: &ConnectFour, _winner: Side) -> Result<u32, Stop> {
        if game.plies_left() == 0 {
            return Ok(0);
        }
        let (score, _) = self.score_and_move(game)?;
        Ok(score::plies_to_the_end(score, game.plies_left()))
    }
}
