//! The table and the searches as the solver of checkers.

use std::mem;
use std::sync::Mutex;

use super::proof::{Claim, ProofSearch};
use super::retrograde::{EndgameTable, MAX_PIECES_IN_TABLE};
use crate::base::{Stop, Value, Watch};
use crate::fast::{Reach, Shortcuts, Solver};
use crate::game::{GameRules, Move};
use crate::games::checkers::position::{Checkers, WIN};
use crate::search::Side;

/// With more pieces a search meets many endings to solve, and seldom proves anything.
const MAX_PIECES_TO_TRY: u32 = 7;
/// Each man brings a slice for every square that it can come to. With more, the table takes minutes.
const MAX_MEN_TO_TRY: u32 = 3;

/// The last solver's table, so that the next command need not solve the same ending again.
static KEPT_TABLE: Mutex<Option<EndgameTable>> = Mutex::new(None);

impl Shortcuts for Checkers {
    fn reach(&self) -> Reach {
        match self.piece_count() {
            ..=4 => Reach::Quick,
            _ => Reach::Beyond,
        }
    }

    fn solver(&self, watch: &Watch) -> Option<Box<dyn Solver<Self>>> {
        let kept = KEPT_TABLE.lock().ok().and_then(|mut kept| kept.take());
        let search = ProofSearch::new(kept.unwrap_or_default(), watch);
        Some(Box::new(CheckersSolver(search)))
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
        if position.piece_count() > MAX_PIECES_TO_TRY {
            return Ok(None);
        }
        if let Some(winner) = self.0.quickly_proved_winner(position)? {
            return Ok(Some(winner.view(WIN).into()));
        }
        let men = position.piece_count() - position.kings.count_ones();
        let is_near = position.piece_count() <= MAX_PIECES_IN_TABLE && men <= MAX_MEN_TO_TRY;
        is_near.then(|| self.value(position)).transpose()
    }

    /// With many pieces the quickest win may be out of reach, though a win is not.
    fn quick_best_move(&mut self, position: &Checkers) -> Result<Option<Move>, Stop> {
        if position.piece_count() <= MAX_PIECES_IN_TABLE {
            return Ok(None);
        }
        let moves: Vec<Move> = position.moves().collect();
        for claim in [
            Claim::Wins(position.turn),
            Claim::DoesNotLose(position.turn),
        ] {
            if !moves.is_empty() && self.0.is_true(position, claim)? {
                let cases: Vec<_> = moves
                    .iter()
                    .map(|&choice| (position.after(choice), claim))
                    .collect();
                return Ok(Some(moves[self.0.first_proved(&cases)?]));
            }
        }
        Ok(moves.first().copied())
    }

    fn wins_within(&mut self, position: &Checkers, side: Side, plies: u32) -> Result<bool, Stop> {
        self.0
            .distances
            .wins_within(position, side, plies, &self.0.table)
    }
}
