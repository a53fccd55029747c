//! First-to-a-line games. Each search asks one thing: can this side, the attacker, force a line?
//! For the other side, the defender, a draw is as good as a win.

use std::sync::Arc;

use super::attack::{AttackEntry, AttackResult, NO_LIMIT};
use super::budget::{self, Halt, StepBudget};
use super::hypergraph::{FILLED, Hypergraph};
use super::key::{self, BoardKey};
use super::line_table::LineTable;
use super::maker_breaker::{MakerBreaker, Winner};
use super::ranking::CellRanking;
use super::threats;
use super::zone::{self, Candidates, EVERYWHERE};
use crate::base::{Memo, Stop, Watch};
use crate::games::tic_tac_toe::{CellSet, Position};
use crate::search::Side;

const TABLE_MEBIBYTES: usize = 160;

/// Enough to finish most endgames. Each later turn is twice as long.
const FIRST_TURN_STEPS: u64 = 64;

pub(super) struct FirstLineSolver {
    lines: Arc<LineTable>,
    budget: StepBudget,
    table: Memo<BoardKey, AttackEntry>,
    maker_breaker: MakerBreaker,
}

impl FirstLineSolver {
    pub(super) fn new(lines: Arc<LineTable>, watch: &Watch) -> Self {
        let maker_breaker = MakerBreaker::new(Arc::clone(&lines));
        Self {
            lines,
            budget: StepBudget::new(watch),
            table: Memo::new(TABLE_MEBIBYTES),
            maker_breaker,
        }
    }

    /// The side that wins an unfinished game, if `side` does, or if the other is found to on the way.
    ///
    /// One poor early move can make the full search very long on an open board, so it takes turns with a look for quick wins.
    pub(super) fn winner(&mut self, position: &Position, side: Side) -> Result<Option<Side>, Stop> {
        let mut steps = FIRST_TURN_STEPS;
        loop {
            self.budget.allow(steps);
            if let Some(result) = budget::finished(self.search(position, side, NO_LIMIT))? {
                return Ok(result.is_won().then_some(side));
            }
            self.budget.allow(steps / 2);
            if let Some(winner) = budget::finished(self.quick_winner(position))?.flatten() {
                return Ok(Some(winner));
            }
            steps = steps.saturating_mul(2);
        }
    }

    /// Whether `side` wins an unfinished game within `moves` of its own, however many steps it takes to tell.
    pub(super) fn attack_result(
        &mut self,
        position: &Position,
        side: Side,
        moves: u8,
    ) -> Result<AttackResult, Stop> {
        loop {
            self.budget.allow(u64::MAX);
            if let Some(result) = budget::finished(self.search(position, side, moves))? {
                return Ok(result);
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

    fn search(&mut self, position: &Position, side: Side, moves: u8) -> Result<AttackResult, Halt> {
        let [attacker, defender] = Hypergraph::both(&self.lines, position, side);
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
    ) -> Result<AttackResult, Halt> {
        self.budget.step()?;
        let threats = attacker.threats();
        if moves >= 1 && !threats.is_empty() {
            return Ok(AttackResult::Won(threats));
        }
        if moves <= 1 {
            return Ok(AttackResult::Held(EVERYWHERE));
        }
        if let Some(cell) =
            threats::sequence(&attacker, &defender, EVERYWHERE, moves, &mut self.budget)?
        {
            return Ok(AttackResult::Won(cell.into()));
        }
        // A win in two moves is a fork, and there is none.
        if moves == 2 {
            return Ok(AttackResult::Held(EVERYWHERE));
        }
        // No line is longer than 8 cells.
        if moves <= 8 {
            // A line that cannot be filled in time plays no part. The defender has one move fewer.
            attacker.retain(|edge| edge.weight >= FILLED >> moves);
            defender.retain(|edge| edge.weight > FILLED >> moves);
        }
        // Erdős–Selfridge, at its cheapest: one move at most doubles the potential.
        let result = if 2 * attacker.potential() < FILLED {
            AttackResult::Held(attacker.cells())
        } else {
            self.recall_or_search(&attacker, &defender, moves)?
        };
        // Given the cells outside a zone, the attacker might win sooner. So zones do not hold under a limit.
        Ok(match result {
            AttackResult::Held(_) if moves != NO_LIMIT => AttackResult::Held(EVERYWHERE),
            _ => result,
        })
    }

    fn recall_or_search(
        &mut self,
        attacker: &Hypergraph,
        defender: &Hypergraph,
        moves: u8,
    ) -> Result<AttackResult, Halt> {
        let (key, symmetry) = key::board_key(&self.lines, [attacker, defender]);
        let entry = self.table.get(&key).copied().unwrap_or(AttackEntry::BLANK);
        if let Some(result) = entry.recall(moves) {
            return Ok(result.map(|cells| symmetry.to_board(&self.lines, cells)));
        }
        if moves == NO_LIMIT
            && let Winner::Breaker(zone) = self
                .maker_breaker
                .maker_turn(attacker.clone(), &mut self.budget)?
        {
            return Ok(AttackResult::Held(zone));
        }
        let result = self.try_moves(attacker, defender, moves)?;
        let stored = result.map(|cells| symmetry.to_key(&self.lines, cells));
        self.table.insert(key, entry.with(moves, stored));
        Ok(result)
    }

    fn try_moves(
        &mut self,
        attacker: &Hypergraph,
        defender: &Hypergraph,
        moves: u8,
    ) -> Result<AttackResult, Halt> {
        let counter_threats = defender.threats();
        if counter_threats.len() > 1 {
            return Ok(AttackResult::Held(zone::without_threats(
                counter_threats,
                attacker,
            )));
        }
        // The attacker's edges count twice: a win comes from building more than from blocking.
        let ranking = CellRanking::of(&[attacker, attacker, defender]);
        let mut candidates = Candidates::new(&ranking, counter_threats);
        let moves_left = if moves == NO_LIMIT { moves } else { moves - 1 };
        while let Some(cell) = candidates.best() {
            let attacker = attacker.clone().claimed(cell);
            let defender = defender.clone().blocked(cell);
            match self.defend(&attacker, &defender, moves_left)? {
                AttackResult::Won(_) => return Ok(AttackResult::Won(cell.into())),
                AttackResult::Held(zone) => candidates.refute(cell, zone),
            }
        }
        let mut zone = candidates.zone();
        if !counter_threats.is_empty() {
            zone = zone::without_threats(zone, attacker);
        }
        Ok(AttackResult::Held(zone))
    }

    /// The defender is to move.
    fn defend(
        &mut self,
        attacker: &Hypergraph,
        defender: &Hypergraph,
        moves: u8,
    ) -> Result<AttackResult, Halt> {
        if !defender.threats().is_empty() || attacker.edges.is_empty() {
            return Ok(AttackResult::Held(EVERYWHERE));
        }
        let ranking = CellRanking::of(&[attacker, defender]);
        let replies = match attacker.threats().first() {
            Some(block) => CellSet::from(block),
            None => ranking.undominated(),
        };
        for cell in ranking.ranked(replies) {
            let attacker = attacker.clone().blocked(cell);
            let defender = defender.clone().claimed(cell);
            if let AttackResult::Held(zone) = self.attack(attacker, defender, moves)? {
                return Ok(AttackResult::Held(zone.with(cell)));
            }
        }
        Ok(AttackResult::Won(CellSet::EMPTY))
    }
}
