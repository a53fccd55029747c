//! Proving a result with more pieces than the table holds, as in a composed problem.
//!
//! A search to a depth that counts every unsettled leaf as a failure can only be too cautious. So
//! what it finds is proved. It goes deeper for both sides in turn, until one succeeds or the work
//! passes a limit, which is the same on every machine.

use super::distance::DistanceSearch;
use super::retrograde::{EndgameTable, MAX_PIECES_IN_TABLE};
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::game::GameRules;
use crate::games::checkers::position::Checkers;
use crate::search::Side;

const MAX_MEBIBYTES: usize = 128;
const MAX_NODES: u32 = 5_000_000;
/// The limit where a proof is only worth a try.
const MAX_NODES_FOR_A_TRY: u32 = 200_000;
/// A search meets so many endings that it can afford to solve only the smaller ones.
const MAX_PIECES_AT_A_LEAF: u32 = 4;

/// What a side sets out to prove.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Claim {
    Wins(Side),
    DoesNotLose(Side),
}

#[derive(Clone, Copy)]
enum ProofAttempt {
    Proved,
    FailedAtDepth(u32),
}

pub(super) struct ProofSearch {
    pub table: EndgameTable,
    pub distances: DistanceSearch,
    attempts: Memo<(Checkers, Claim), ProofAttempt>,
    nodes_left: u32,
    pacer: Pacer,
}

impl Claim {
    fn side(self) -> Side {
        match self {
            Self::Wins(side) | Self::DoesNotLose(side) => side,
        }
    }

    /// The claim that is true exactly when this one is false.
    fn denial(self) -> Self {
        match self {
            Self::Wins(side) => Self::DoesNotLose(side.other()),
            Self::DoesNotLose(side) => Self::Wins(side.other()),
        }
    }
}

impl ProofSearch {
    pub(super) fn new(table: EndgameTable, watch: &Watch) -> Self {
        Self {
            table,
            distances: DistanceSearch::new(watch),
            attempts: Memo::new(MAX_MEBIBYTES),
            nodes_left: 0,
            pacer: watch.pacer(),
        }
    }

    pub(super) fn is_true(&mut self, position: &Checkers, claim: Claim) -> Result<bool, Stop> {
        if position.piece_count() <= MAX_PIECES_IN_TABLE {
            return self.look_up(position, claim);
        }
        let cases = [(*position, claim), (*position, claim.denial())];
        Ok(self.first_proved(&cases)? == 0)
    }

    /// The index of the case that is proved at the least depth. At least one must be true.
    pub(super) fn first_proved(&mut self, cases: &[(Checkers, Claim)]) -> Result<usize, Stop> {
        self.first_proved_within(cases, MAX_NODES)
    }

    /// The side that a much smaller search proves to win.
    pub(super) fn quickly_proved_winner(
        &mut self,
        position: &Checkers,
    ) -> Result<Option<Side>, Stop> {
        // What was asked before must not decide how far the nodes go.
        self.attempts = Memo::new(MAX_MEBIBYTES);
        let cases = Side::BOTH.map(|side| (*position, Claim::Wins(side)));
        match self.first_proved_within(&cases, MAX_NODES_FOR_A_TRY) {
            Ok(index) => Ok(Some(Side::BOTH[index])),
            Err(Stop::TooLarge(_)) => Ok(None),
            Err(stop) => Err(stop),
        }
    }

    fn first_proved_within(
        &mut self,
        cases: &[(Checkers, Claim)],
        max_nodes: u32,
    ) -> Result<usize, Stop> {
        self.nodes_left = max_nodes;
        let mut depth = 0;
        loop {
            for (index, (position, claim)) in cases.iter().enumerate() {
                if self.proves(position, *claim, depth)? {
                    return Ok(index);
                }
            }
            depth += 1;
        }
    }

    fn look_up(&mut self, position: &Checkers, claim: Claim) -> Result<bool, Stop> {
        let Claim::Wins(side) = claim else {
            return Ok(!self.look_up(position, claim.denial())?);
        };
        if position.plies_left() > 0 {
            self.table.solve(position, &mut self.pacer)?;
        }
        self.distances
            .wins_within(position, side, u32::MAX, &self.table)
    }

    /// A capture is forced, and uses up no depth.
    fn proves(&mut self, position: &Checkers, claim: Claim, depth: u32) -> Result<bool, Stop> {
        self.count_node()?;
        if position.piece_count() <= MAX_PIECES_AT_A_LEAF || position.outcome().is_some() {
            return self.look_up(position, claim);
        }
        let Some(below) = depth.checked_sub(u32::from(position.can_jump() == 0)) else {
            return Ok(false);
        };
        let key = (*position, claim);
        match self.attempts.get(&key) {
            Some(ProofAttempt::Proved) => return Ok(true),
            Some(&ProofAttempt::FailedAtDepth(failed)) if failed >= depth => return Ok(false),
            _ => {}
        }
        // The claimant needs one move that makes it true, and its opponent one that does not.
        let is_own_turn = position.turn == claim.side();
        let mut is_proved = !is_own_turn;
        for route in position.routes() {
            if self.proves(&position.play(route), claim, below)? == is_own_turn {
                is_proved = is_own_turn;
                break;
            }
        }
        let attempt = if is_proved {
            ProofAttempt::Proved
        } else {
            ProofAttempt::FailedAtDepth(depth)
        };
        self.attempts.insert(key, attempt);
        Ok(is_proved)
    }

    fn count_node(&mut self) -> Result<(), Stop> {
        if self.nodes_left == 0 {
            return Err(Stop::TooLarge(format!(
                "Checkers is solved with up to {MAX_PIECES_IN_TABLE} pieces, and with more only \
                 where the result is soon forced. Here it is not. For an estimate, \
                 `set search alphabeta` and `show tree`."
            )));
        }
        self.nodes_left -= 1;
        self.pacer.step()
    }
}
