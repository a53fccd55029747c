//! The table and the searches as the solver of checkers.

use std::mem;
use std::sync::Mutex;

use super::endgames::{EndgameTable, MAX_PIECES_IN_TABLE};
use super::proof::{Claim, ProofSearch};
use crate::base::{Stop, Value, Watch};
use crate::games::backend::{Backend, Solver};
use crate::games::checkers::position::{Checkers, WIN};
use crate::games::{GameState, Move};
use crate::search::Side;

/// The last solver's table, so that the next command need not solve the same ending again.
static KEPT_TABLE: Mutex<Option<EndgameTable>> = Mutex::new(None);

impl Backend for Checkers {
    fn solver(&self, watch: &Watch) -> Box<dyn Solver<Self>> {
        let kept = KEPT_TABLE.lock().ok().and_then(|mut kept| kept.take());
        Box::new(CheckersSolver(ProofSearch::new(
            kept.unwrap_or_default(),
            watch,
        )))
    }
}

struct CheckersSolver(ProofSearch);

impl Drop for CheckersSolver {
    fn drop(&mut self) {
        if let Ok(mut kept) = KEPT_TABLE.lock() {
            *kept = Some(mem::take(&mut self.0.table));
        }
    }
}

impl Solver<Checkers> for CheckersSolver {
    fn value(&mut self, position: &Checkers) -> Result<Value, Stop> {
        for side in [position.turn, position.turn.other()] {
            if self.0.is_true(position, Claim::Wins(side))? {
                return Ok(side.view(WIN).into());
            }
        }
        Ok(0.into())
    }

    fn try_value(&mut self, position: &Checkers) -> Result<Option<Value>, Stop> {
        if let Some(winner) = self.0.quickly_proved_winner(position)? {
            return Ok(Some(winner.view(WIN).into()));
        }
        let is_near = position.piece_count() <= MAX_PIECES_IN_TABLE;
        is_near.then(|| self.value(position)).transpose()
    }

    /// With many pieces the quickest win may be out of reach, though a win is not.
    fn quick_best_move(&mut self, position: &Checkers) -> Result<Option<Move>, Stop> {
        if position.piece_count() <= MAX_PIECES_IN_TABLE {
            return Ok(None);
        }
        let routes: Vec<_> = position.moves().collect();
        for claim in [
            Claim::Wins(position.turn),
            Claim::DoesNotLose(position.turn),
        ] {
            if !routes.is_empty() && self.0.is_true(position, claim)? {
                let cases: Vec<_> = routes
                    .iter()
                    .map(|&route| (position.play(route), claim))
                    .collect();
                return Ok(Some(routes[self.0.first_proved(&cases)?].into()));
            }
        }
        Ok(routes.first().copied().map(Move::from))
    }

    fn wins_within(&mut self, position: &Checkers, side: Side, plies: u32) -> Result<bool, Stop> {
        self.0
            .distances
            .wins_within(position, side, plies, &self.0.table)
    }
}
