//! Whether a side can force a win within some plies, with the limit on quiet plies in force.
//!
//! The endgame table knows nothing of that limit, which can only take wins away or make them longer.
//! So where the table has no win in time there is none, and a win that ends before the limit could
//! be reached stands. Only what lies between is searched.

use super::retrograde::{EndgameTable, PliesToEnd};
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::game::GameRules;
use crate::games::checkers::position::{Checkers, QUIET_PLIES_TO_DRAW};
use crate::search::Side;

pub(super) struct DistanceSearch {
    /// For a position and a side: the most plies that are too few to win in, and the fewest that are enough.
    known: Memo<(Checkers, Side), [u32; 2]>,
    pacer: Pacer,
}

impl DistanceSearch {
    pub(super) fn new(watch: &Watch) -> Self {
        Self {
            known: Memo::new(64),
            pacer: watch.pacer(),
        }
    }

    /// It uses as much of the table as is solved, and adds nothing to it.
    pub(super) fn wins_within(
        &mut self,
        position: &Checkers,
        side: Side,
        plies: u32,
        table: &EndgameTable,
    ) -> Result<bool, Stop> {
        self.pacer.step()?;
        let plies = plies.min(position.plies_left());
        if plies == 0 {
            return Ok(position.is_lost() && position.turn != side);
        }
        if let Some(result) = table.get(position) {
            if result.winner(position.turn) != Some(side) || u32::from(result.0) > plies {
                return Ok(false);
            }
            if result.0 <= QUIET_PLIES_TO_DRAW - position.quiet_plies {
                return Ok(true);
            }
        }
        let key = (*position, side);
        let [too_few, enough] = self.known.get(&key).copied().unwrap_or([0, u32::MAX]);
        if plies <= too_few || plies >= enough {
            return Ok(plies >= enough);
        }
        let wins = self.try_moves(position, side, plies, table)?;
        let known = if wins {
            [too_few, plies]
        } else {
            [plies, enough]
        };
        self.known.insert(key, known);
        Ok(wins)
    }

    /// `side` needs one move that wins, and its opponent one that escapes.
    fn try_moves(
        &mut self,
        position: &Checkers,
        side: Side,
        plies: u32,
        table: &EndgameTable,
    ) -> Result<bool, Stop> {
        let is_own_turn = position.turn == side;
        let mut children: Vec<Checkers> = position
            .routes()
            .map(|route| position.play(route))
            .collect();
        children.sort_by_cached_key(|child| table.get(child).unwrap_or(PliesToEnd::DRAW));
        if !is_own_turn {
            children.reverse();
        }
        for child in children {
            if self.wins_within(&child, side, plies - 1, table)? == is_own_turn {
                return Ok(is_own_turn);
            }
        }
        Ok(!is_own_turn)
    }
}
