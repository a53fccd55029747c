//! The Connect Four solver. Each file holds one idea, and says why it is sound.
//!
//! Every search asks one question: does the side to move get at least this score?
//! Read `score.rs` first, then `node.rs` and `search.rs`.

mod follow_up;
mod kept;
mod key;
mod node;
mod ordering;
mod root;
mod score;
mod search;
mod table;
mod teamwork;
#[cfg(test)]
mod tests;
mod workers;

use self::root::RootSearch;
use super::position::ConnectFour;
use super::state::WIN;
use crate::base::{Stop, Value, Watch};
use crate::games::GameState;
use crate::games::backend::{Backend, Distance, Solver};
use crate::search::Side;

/// On the largest board, this many empty cells take about a second.
const MAX_EMPTY_TO_TRY: u32 = 36;

impl Backend for ConnectFour {
    fn solver(&self, watch: &Watch) -> Box<dyn Solver<Self>> {
        Box::new(RootSearch::new(self.grid, watch))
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
