//! The Maker-Breaker game: Maker wants to fill an edge, and Breaker only wants to prevent it.
//!
//! A defender who wins as Breaker also holds the real game, where lines of its own can only help.
//! With only one side's lines to search, pairings and zones settle whole boards in a few moves.

use std::sync::Arc;

use super::budget::{Halt, StepBudget};
use super::hypergraph::Hypergraph;
use super::key::{self, GraphKey};
use super::line_table::LineTable;
use super::pairing::{self, PartialPairing};
use super::ranking::CellRanking;
use super::threats;
use super::zone::{Candidates, EVERYWHERE};
use crate::base::Memo;
use crate::games::tic_tac_toe::CellSet;

const TABLE_MEBIBYTES: usize = 128;

/// Who wins, with the [zone](super::zone) of the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Winner {
    Maker(CellSet),
    Breaker(CellSet),
}

impl Winner {
    fn map_zone(self, change: impl FnOnce(CellSet) -> CellSet) -> Self {
        match self {
            Self::Maker(zone) => Self::Maker(change(zone)),
            Self::Breaker(zone) => Self::Breaker(change(zone)),
        }
    }
}

pub(super) struct MakerBreaker {
    lines: Arc<LineTable>,
    table: Memo<GraphKey, Winner>,
}

impl MakerBreaker {
    pub(super) fn new(lines: Arc<LineTable>) -> Self {
        Self {
            lines,
            table: Memo::new(TABLE_MEBIBYTES),
        }
    }

    /// The winner when Maker is to move.
    pub(super) fn maker_turn(
        &mut self,
        mut graph: Hypergraph,
        budget: &mut StepBudget,
    ) -> Result<Winner, Halt> {
        budget.step()?;
        if let Some(cell) = graph.threats().first() {
            return Ok(Winner::Maker(cell.into()));
        }
        if let Some(cell) = threats::fork(&graph, EVERYWHERE) {
            return Ok(Winner::Maker(threats::made_by(&graph, cell).with(cell)));
        }
        let paired = pairing::simplify(&mut graph);
        Ok(match self.recall_or_search(&graph, budget)? {
            Winner::Breaker(zone) => Winner::Breaker(zone | paired),
            maker => maker,
        })
    }

    fn recall_or_search(
        &mut self,
        graph: &Hypergraph,
        budget: &mut StepBudget,
    ) -> Result<Winner, Halt> {
        let (key, symmetry) = key::graph_key(&self.lines, graph);
        if let Some(winner) = self.table.get(&key) {
            return Ok(winner.map_zone(|zone| symmetry.to_board(&self.lines, zone)));
        }
        let winner = match self.try_pairing(graph, budget)? {
            Some(zone) => Winner::Breaker(zone),
            None => self.try_moves(graph, budget)?,
        };
        let stored = winner.map_zone(|zone| symmetry.to_key(&self.lines, zone));
        self.table.insert(key, stored);
        Ok(winner)
    }

    /// Breaker often wins easily, and still wins after committing to pairs, which make the search smaller.
    /// If Maker then wins, that proves nothing: the pairs may have been a mistake.
    fn try_pairing(
        &mut self,
        graph: &Hypergraph,
        budget: &mut StepBudget,
    ) -> Result<Option<CellSet>, Halt> {
        let PartialPairing {
            paired,
            rest,
            is_proof,
        } = PartialPairing::new(graph);
        if is_proof {
            return Ok(Some(paired | rest.cells()));
        }
        if !paired.is_empty()
            && let Winner::Breaker(zone) = self.maker_turn(rest, budget)?
        {
            return Ok(Some(paired | zone));
        }
        Ok(None)
    }

    fn try_moves(&mut self, graph: &Hypergraph, budget: &mut StepBudget) -> Result<Winner, Halt> {
        let ranking = CellRanking::of(&[graph]);
        let mut candidates = Candidates::new(&ranking, CellSet::EMPTY);
        while let Some(cell) = candidates.best() {
            match self.breaker_turn(&graph.clone().claimed(cell), budget)? {
                Winner::Maker(zone) => return Ok(Winner::Maker(zone.with(cell))),
                Winner::Breaker(zone) => candidates.refute(cell, zone),
            }
        }
        Ok(Winner::Breaker(candidates.zone()))
    }

    /// The winner when Breaker is to move. The graph has an edge: the one that Maker just moved in.
    fn breaker_turn(
        &mut self,
        graph: &Hypergraph,
        budget: &mut StepBudget,
    ) -> Result<Winner, Halt> {
        let ranking = CellRanking::of(&[graph]);
        let mut candidates = Candidates::new(&ranking, graph.threats());
        while let Some(cell) = candidates.best() {
            match self.maker_turn(graph.clone().blocked(cell), budget)? {
                Winner::Breaker(zone) => return Ok(Winner::Breaker(zone.with(cell))),
                Winner::Maker(zone) => candidates.refute(cell, zone),
            }
        }
        Ok(Winner::Maker(candidates.zone()))
    }
}
