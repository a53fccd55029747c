//! The endgame search as Othello's solver.

use super::search::MarginSearch;
use crate::base::{Stop, Value, Watch};
use crate::fast::{Reach, Shortcuts, Solver};
use crate::game::GameRules;
use crate::games::othello::position::Othello;
use crate::search::Side;
use crate::strength::Score;

/// This many empty cells take up to a second.
const MAX_EMPTY_TO_TRY: u32 = 20;

impl Shortcuts for Othello {
    fn reach(&self) -> Reach {
        match self.empty().count_ones() {
            ..=14 => Reach::Quick,
            15..=18 => Reach::Within,
            _ => Reach::Beyond,
        }
    }

    fn solver(&self, watch: &Watch) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(MarginSearch::new(self.width, watch)))
    }

    fn usual_plies_left(&self) -> u32 {
        self.plies_left().div_ceil(2)
    }
}

impl Solver<Othello> for MarginSearch {
    fn value(&mut self, position: &Othello) -> Result<Value, Stop> {
        let for_mover = self.margin(position.discs)?;
        Ok(position.turn.view(for_mover).into())
    }

    fn try_value(&mut self, position: &Othello) -> Result<Option<Value>, Stop> {
        let is_near = position.empty().count_ones() <= MAX_EMPTY_TO_TRY;
        is_near.then(|| self.value(position)).transpose()
    }

    fn reaches(&mut self, position: &Othello, side: Side, target: &Value) -> Result<bool, Stop> {
        let target = i32::from_exact(target);
        if side == position.turn {
            Ok(self.bound(position.discs, target)? >= target)
        } else {
            Ok(-self.bound(position.discs, 1 - target)? >= target)
        }
    }
}
