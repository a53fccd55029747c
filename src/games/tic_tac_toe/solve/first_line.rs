//! First-to-a-line games. Each search asks one thing: can this side, the attacker, force a line?
//! For the other side, the defender, a draw is as good as a win.

use std::sync::Arc;

use super::budget::{self, Budget, Halt};
use super::hypergraph::{FILLED, Hypergraph};
use super::key::{self, BoardKey};
use super::maker_breaker::{MakerBreaker, Winner};
use super::record::{NO_LIMIT, Outcome, Record};
use super::survey::Survey;
use super::threats;
use super::windows::Windows;
use super::zone::{self, Candidates, EVERYWHERE};
use crate::base::{Memo, Stop, Watch};
use crate::games::tic_tac_toe::{CellSet, Position};
use crate::search::Side;

const TABLE_MEBIBYTES: usize = 160;

/// Enough to finish most endgames. Each later turn is twice as long.
const FIRST_TURN_STEPS: u64 = 64;

pub(super) struct FirstLine {
    windows: Arc<Windows>,
    budget: Budget,
    table: Memo<BoardKey, Record>,
    maker_breaker: MakerBreaker,
}

impl FirstLine {
    pub(super) fn new(windows: Arc<Windows>, watch: &Watch) -> Self {
        let maker_breaker = MakerBreaker::new(Arc::clone(&windows));
        Self {
            windows,
            budget: Budget::new(watch),
            table: Memo::new(TABLE_MEBIBYTES),
            maker_breaker,
        }
    }

    /// The side that wins an unfinished game, if `side` does, or if the other is found to on the way.
    ///
    /// One poor early move can sink the full search on an open board, so it takes turns with a look for quick wins.
    pub(super) fn winner(&mut self, position: &Position, side: Side) -> Result<Option<Side>, Stop> {
        let mut steps = FIRST_TURN_STEPS;
        loop {
            self.budget.allow(steps);
            if let Some(outcome) = budget::finished(self.search(position, side, NO_LIMIT))? {
                return Ok(outcome.is_won().then_some(side));
            }
            self.budget.allow(steps / 2);
            if let Some(winner) = budget::finished(self.quick_winner(position))?.flatten() {
                return Ok(Some(winner));
            }
            steps = steps.saturating_mul(2);
        }
    }

    /// Whether `side` wins an unfinished game within `moves` of its own, however many steps it takes to tell.
    pub(super) fn outcome(
        &mut self,
        position: &Position,
        side: Side,
        moves: u8,
    ) -> Result<Outcome, Stop> {
        loop {
            self.budget.allow(u64::MAX);
            if let Some(outcome) = budget::finished(self.search(position, side, moves))? {
                return Ok(outcome);
            }
        }
    }

    /// Iterative deepening for both sides.
    fn quick_winner(&mut self, position: &Position) -> Result<Option<Side>, Halt> {
        for moves in 1..NO_LIMIT {
            for side in [position.turn(), position.turn().other()] {
                if self.search(position, side, moves)?.is_won() {
                    return Ok(Some(side));
                }
            }
        }
        Ok(None)
    }

    fn search(&mut self, position: &Position, side: Side, moves: u8) -> Result<Outcome, Halt> {
        let [attacker, defender] = Hypergraph::both(&self.windows, position, side);
        if side == position.turn() {
            self.attack(attacker, defender, moves)
        } else {
            self.defend(&attacker, &defender, moves)
        }
    }

    /// The attacker is to move, and must make its line within `moves` moves.
    fn attack(
        &mut self,
        mut attacker: Hypergraph,
        mut defender: Hypergraph,
        moves: u8,
    ) -> Result<Outcome, Halt> {
        self.budget.step()?;
        let threats = attacker.threats();
        if moves >= 1 && !threats.is_empty() {
            return Ok(Outcome::Won(threats));
        }
        if moves <= 1 {
            return Ok(Outcome::Held(EVERYWHERE));
        }
        if let Some(cell) =
            threats::sequence(&attacker, &defender, EVERYWHERE, moves, &mut self.budget)?
        {
            return Ok(Outcome::Won(cell.into()));
        }
        // A win in two moves is a fork, and there is none.
        if moves == 2 {
            return Ok(Outcome::Held(EVERYWHERE));
        }
        if moves <= 8 {
            // A window that cannot be filled in time plays no part. The defender has one move fewer.
            attacker.retain(|edge| edge.weight >= FILLED >> moves);
            defender.retain(|edge| edge.weight > FILLED >> moves);
        }
        // Erdős–Selfridge, at its cheapest: one move at most doubles the potential.
        let outcome = if 2 * attacker.potential() < FILLED {
            Outcome::Held(attacker.cells())
        } else {
            self.recall_or_search(&attacker, &defender, moves)?
        };
        // The gift of cells would make a win sooner, so zones do not hold under a limit.
        Ok(match outcome {
            Outcome::Held(_) if moves != NO_LIMIT => Outcome::Held(EVERYWHERE),
            _ => outcome,
        })
    }

    fn recall_or_search(
        &mut self,
        attacker: &Hypergraph,
        defender: &Hypergraph,
        moves: u8,
    ) -> Result<Outcome, Halt> {
        let (key, frame) = key::board_key(&self.windows, [attacker, defender]);
        let record = self.table.get(&key).copied().unwrap_or(Record::BLANK);
        if let Some(outcome) = record.recall(moves) {
            return Ok(outcome.map(|cells| frame.load(&self.windows, cells)));
        }
        if moves == NO_LIMIT
            && let Winner::Breaker(zone) = self
                .maker_breaker
                .maker_turn(attacker.clone(), &mut self.budget)?
        {
            return Ok(Outcome::Held(zone));
        }
        let outcome = self.try_moves(attacker, defender, moves)?;
        self.table.insert(
            key,
            record.with(
                moves,
                outcome.map(|cells| frame.store(&self.windows, cells)),
            ),
        );
        Ok(outcome)
    }

    fn try_moves(
        &mut self,
        attacker: &Hypergraph,
        defender: &Hypergraph,
        moves: u8,
    ) -> Result<Outcome, Halt> {
        let counters = defender.threats();
        if counters.len() > 1 {
            return Ok(Outcome::Held(zone::without_threats(counters, attacker)));
        }
        // The attacker's edges count twice: a win comes from building more than from blocking.
        let survey = Survey::of(&[attacker, attacker, defender]);
        let mut candidates = Candidates::new(&survey, counters);
        let left = if moves == NO_LIMIT { moves } else { moves - 1 };
        while let Some(cell) = candidates.best() {
            match self.defend(
                &attacker.clone().claimed(cell),
                &defender.clone().blocked(cell),
                left,
            )? {
                Outcome::Won(_) => return Ok(Outcome::Won(cell.into())),
                Outcome::Held(zone) => candidates.refute(cell, zone),
            }
        }
        let zone = candidates.zone();
        Ok(Outcome::Held(if counters.is_empty() {
            zone
        } else {
            zone::without_threats(zone, attacker)
        }))
    }

    /// The defender is to move.
    fn defend(
        &mut self,
        attacker: &Hypergraph,
        defender: &Hypergraph,
        moves: u8,
    ) -> Result<Outcome, Halt> {
        if !defender.threats().is_empty() || attacker.edges.is_empty() {
            return Ok(Outcome::Held(EVERYWHERE));
        }
        let (survey, threats) = (Survey::of(&[attacker, defender]), attacker.threats());
        let replies = threats
            .first()
            .map_or_else(|| survey.undominated(), CellSet::from);
        for cell in survey.ranked(replies) {
            let outcome = self.attack(
                attacker.clone().blocked(cell),
                defender.clone().claimed(cell),
                moves,
            )?;
            if let Outcome::Held(zone) = outcome {
                return Ok(Outcome::Held(zone.with(cell)));
            }
        }
        Ok(Outcome::Won(CellSet::EMPTY))
    }
}
