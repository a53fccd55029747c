//! Choosing among moves of equal value.

use super::engine::chance;
use super::{Algorithm, Engine};
use crate::base::Stop;
use crate::base::words::worded;
use crate::games::tic_tac_toe::{Board, WIN};
use crate::games::{Move, State};
use crate::search::Side;

worded! {
    pub(crate) enum Ties {
        /// The soonest win, the latest loss, or else the first in reading order. An opening move is random.
        Quickest = "quickest",
        /// The first one tried, as in the textbook.
        First = "first",
        Random = "random",
    }
}

impl Engine {
    /// The move that this player makes, or `None` once the game is over.
    pub(crate) fn choose(&mut self, state: &State, seed: u64) -> Result<Option<Move>, Stop> {
        if state.is_over() {
            return Ok(None);
        }
        let ranking = self.ranking(state, seed)?;
        if let (Algorithm::Perfect, State::Board(board), None) =
            (self.player.algorithm, state, self.hurrying(state)?)
        {
            // Proving a move can be slow, so stop at the first that will do.
            for choice in ranking {
                if self.keeps_the_value(board, choice)? {
                    return Ok(Some(choice));
                }
            }
            return Ok(None);
        }
        let candidates = self.candidates(state, seed)?;
        Ok(ranking
            .into_iter()
            .find(|choice| candidates.contains(choice)))
    }

    /// The moves that the player is left to choose from, once `quickest` has weighed their distances.
    pub(crate) fn candidates(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        match (state, self.hurrying(state)?) {
            (State::Board(board), Some(winner)) => self.by_distance(board, winner),
            _ => self.tied(state, seed),
        }
    }

    /// Whether the choice among the candidates is left to chance.
    pub(crate) fn draws_lots(&self, state: &State) -> bool {
        let opening = state
            .board()
            .is_some_and(|board| board.position.taken().is_empty());
        self.player.algorithm == Algorithm::Random
            || self.player.ties == Ties::Random
            || self.player.ties == Ties::Quickest && opening
    }

    /// All the moves, in the order that the tie rule prefers them.
    pub(crate) fn ranking(&mut self, state: &State, seed: u64) -> Result<Vec<Move>, Stop> {
        let mut moves = state.moves();
        if self.draws_lots(state) {
            chance(state, !seed).shuffle(&mut moves);
        } else if self.player.ties == Ties::First {
            self.sort(
                state,
                state.viewpoint(),
                self.player.plies(state),
                &mut moves,
            )?;
        }
        Ok(moves)
    }

    /// The side that the search sees a forced win for, if distance is to decide between moves.
    pub(super) fn hurrying(&mut self, state: &State) -> Result<Option<Side>, Stop> {
        let State::Board(Board { rules, position }) = *state else {
            return Ok(None);
        };
        if self.player.ties != Ties::Quickest || rules.is_scoring() {
            return Ok(None);
        }
        let (mover, depth) = (position.turn(), self.player.plies(state));
        let value = match self.player.algorithm {
            Algorithm::Perfect => self.solver(rules).value(&position)?.into(),
            Algorithm::Minimax | Algorithm::AlphaBeta => {
                self.fast_search(rules, mover).minimax(&position, depth)?
            }
            Algorithm::Random | Algorithm::Average | Algorithm::Mcts => return Ok(None),
        };
        Ok(
            (value.abs() == WIN.into()).then_some(if value.is_negative() {
                mover.other()
            } else {
                mover
            }),
        )
    }

    /// The moves that win soonest, or that lose latest, when `winner` can force a win.
    pub(crate) fn by_distance(&mut self, board: &Board, winner: Side) -> Result<Vec<Move>, Stop> {
        let solver = self.solver(board.rules);
        let mut open: Vec<Move> = board.legal().iter().map(Move::from).collect();
        for plies in 0..board.legal().len() {
            let (mut ended, mut lasting) = (Vec::new(), Vec::new());
            for &choice in &open {
                let ends =
                    solver.wins_within(&board.position.after(choice.cell()), winner, plies)?;
                if ends { &mut ended } else { &mut lasting }.push(choice);
            }
            if lasting.is_empty() || winner == board.position.turn() && !ended.is_empty() {
                return Ok(ended);
            }
            open = lasting;
        }
        Ok(open)
    }
}
