//! The search for mates as the solver of chess. It proves little else.

use super::fen::write_fen;
use super::mate::{Mate, MateSearch, Unproved, likely_first};
use super::position::{Chess, WIN};
use crate::base::words::counted;
use crate::base::{Stop, Value, Watch};
use crate::fast::{Distance, Reach, Shortcuts, Solver};
use crate::game::{GameRules, Move};
use crate::search::Side;

/// The moves that `solve` may make before it gives up. They take a few seconds.
const ALLOWANCE: u64 = 30_000_000;
/// The same for one of many positions, as in a review.
const ALLOWANCE_TO_TRY: u64 = 200_000;
/// No longer mate is looked for.
const MAX_MOVES: u32 = 60;

impl Shortcuts for Chess {
    fn reach(&self) -> Reach {
        if self.is_over() {
            Reach::Quick
        } else {
            Reach::Beyond
        }
    }

    fn solver(&self, watch: &Watch) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(ChessSolver(MateSearch::new(watch))))
    }
}

struct ChessSolver(MateSearch);

/// What the search for mates makes of a position.
enum Finding {
    Mate { winner: Side, plies: u32 },
    Draw,
    NoMateWithin { moves: u32 },
}

impl ChessSolver {
    /// Looks one ply further each time, so the first mate that it finds is the shortest.
    fn look(&mut self, position: &Chess, allowance: u64) -> Result<Finding, Stop> {
        self.0.allowance = allowance;
        let mut last = Mate::NotInTime;
        for plies in 0..2 * MAX_MOVES {
            let winner = last_mover(position, plies);
            let mate = match self.mate(position, winner, plies) {
                Ok(Mate::Forced) => return Ok(Finding::Mate { winner, plies }),
                Ok(Mate::Never) if last == Mate::Never => return Ok(Finding::Draw),
                Ok(mate) => mate,
                Err(Unproved::Stopped(stop)) => return Err(stop),
                Err(Unproved::OutOfReach) => {
                    let moves = plies.saturating_sub(1) / 2;
                    return Ok(Finding::NoMateWithin { moves });
                }
            };
            last = mate;
        }
        let moves = MAX_MOVES - 1;
        Ok(Finding::NoMateWithin { moves })
    }

    fn mate(&mut self, position: &Chess, winner: Side, plies: u32) -> Result<Mate, Unproved> {
        if winner == position.turn() {
            self.0.attack(&position.board, plies.div_ceil(2))
        } else {
            self.0.defend(&position.board, plies / 2)
        }
    }

    /// A position's value for X, and the plies to the mate if there is one.
    fn prove(&mut self, position: &Chess) -> Result<(Value, Option<u32>), Stop> {
        if let Some(for_x) = position.outcome() {
            return Ok((for_x, None));
        }
        match self.look(position, ALLOWANCE)? {
            Finding::Mate { winner, plies } => Ok((winner.view(WIN).into(), Some(plies))),
            Finding::Draw => Ok((0.into(), None)),
            Finding::NoMateWithin { moves } => Err(Stop::TooLarge(format!(
                "Neither side can force mate within {} from `{}`, and the solver reaches no \
                 further. `compare` gives an estimate for each move.",
                counted(moves, "move"),
                write_fen(position)
            ))),
        }
    }

    /// The winner's quickest moves and the loser's slowest, where the mate takes exactly `plies`.
    fn best_line(&mut self, start: &Chess, plies: u32) -> Result<Vec<Move>, Stop> {
        let winner = last_mover(start, plies);
        let mut position = start.clone();
        let mut line = Vec::new();
        for plies_left in (0..plies).rev() {
            // In the search's own order, the answers are in its table.
            let order = likely_first(&position.board, false);
            let place = |choice| {
                order
                    .iter()
                    .position(|&own| own == position.board_move(choice))
            };
            let mut moves: Vec<Move> = position.moves().collect();
            moves.sort_by_key(|&choice| place(choice));
            for choice in moves {
                let next = position.after(choice);
                let keeps_the_distance = if position.turn() == winner {
                    self.wins_within(&next, winner, plies_left)?
                } else {
                    !self.wins_within(&next, winner, plies_left - 1)?
                };
                if keeps_the_distance {
                    line.push(choice);
                    position = next;
                    break;
                }
            }
        }
        Ok(line)
    }
}

/// The side that makes the last of so many plies.
fn last_mover(position: &Chess, plies: u32) -> Side {
    if plies.is_multiple_of(2) {
        position.turn().other()
    } else {
        position.turn()
    }
}

impl Solver<Chess> for ChessSolver {
    fn value(&mut self, position: &Chess) -> Result<Value, Stop> {
        let (for_x, _) = self.prove(position)?;
        Ok(for_x)
    }

    fn gives_up(&self) -> bool {
        true
    }

    fn try_value(&mut self, position: &Chess) -> Result<Option<Value>, Stop> {
        Ok(match self.look(position, ALLOWANCE_TO_TRY)? {
            Finding::Mate { winner, .. } => Some(winner.view(WIN).into()),
            Finding::Draw => Some(0.into()),
            Finding::NoMateWithin { .. } => None,
        })
    }

    fn quick_best_move(&mut self, position: &Chess) -> Result<Option<Move>, Stop> {
        let value = self.value(position)?;
        for choice in position.moves() {
            if self.try_value(&position.after(choice))?.as_ref() == Some(&value) {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    fn solve_with_distance(&mut self, position: &Chess) -> Result<Option<Distance>, Stop> {
        let (for_x, Some(plies)) = self.prove(position)? else {
            return Ok(None);
        };
        let line = self.best_line(position, plies)?;
        Ok(Some(Distance {
            for_x,
            best: line[0],
            plies,
            line,
        }))
    }

    fn wins_within(&mut self, position: &Chess, side: Side, plies: u32) -> Result<bool, Stop> {
        self.0.allowance = u64::MAX;
        match self.mate(position, side, plies.min(2 * MAX_MOVES)) {
            Err(Unproved::Stopped(stop)) => Err(stop),
            mate => Ok(matches!(mate, Ok(Mate::Forced))),
        }
    }
}
