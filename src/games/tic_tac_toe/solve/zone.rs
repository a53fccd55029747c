//! Relevance zones. The zone of a proof is a set of empty cells, such that the proof would stand even if the side
//! that it defeats were given every other empty cell. One proof then answers every move outside its zone.

use super::hypergraph::Hypergraph;
use super::ranking::CellRanking;
use crate::games::tic_tac_toe::{Cell, CellSet};

/// The zone of every cell, which is true of any proof and rules out no move.
pub(super) const EVERYWHERE: CellSet = CellSet(u64::MAX);

/// The moves of one turn that no proof has answered yet.
pub(super) struct Candidates<'a> {
    ranking: &'a CellRanking,
    /// The moves worth trying.
    moves: CellSet,
    /// The live cells inside every zone so far.
    unanswered: CellSet,
    /// The cells inside any zone so far.
    used: CellSet,
}

impl<'a> Candidates<'a> {
    /// `threats` are those of the side that is not to move. Any move but a block loses at once.
    pub(super) fn new(ranking: &'a CellRanking, threats: CellSet) -> Self {
        let must_block = !threats.is_empty();
        Self {
            ranking,
            moves: if must_block {
                threats
            } else {
                ranking.undominated()
            },
            unanswered: if must_block { threats } else { ranking.live },
            used: threats,
        }
    }

    pub(super) fn best(&self) -> Option<Cell> {
        self.ranking.heaviest(self.moves & self.unanswered)
    }

    /// Records that `cell` fails, by a proof with this zone.
    pub(super) fn refute(&mut self, cell: Cell, zone: CellSet) {
        self.unanswered = self.unanswered & zone.without(cell);
        self.used |= zone.without(cell);
    }

    /// The zone of the proof that every move fails.
    ///
    /// Sound: give the loser the cells outside every zone, and let it move. Its new cells all lie outside one of
    /// the zones, so that proof stands. The exception is a move skipped as dominated, and it stays dominated if
    /// the cells that dominate it are not given away.
    pub(super) fn zone(&self) -> CellSet {
        self.used | self.ranking.dominating(self.unanswered)
    }
}

/// Widens a zone until `graph`, which has no threat, would have none even with all the cells outside it.
/// A proof that relies on a threat of its own needs this, or the other side could win instead of blocking.
pub(super) fn without_threats(mut zone: CellSet, graph: &Hypergraph) -> CellSet {
    for edge in &graph.edges {
        let short = 2_u32.saturating_sub((edge.lacks & zone).len());
        zone |= (edge.lacks - zone).iter().take(short as usize).collect();
    }
    zone
}
