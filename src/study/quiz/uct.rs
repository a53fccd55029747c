//! The question of which move UCT selects next.

use crate::base::{Random, Value, Watch};
use crate::explain::{Extent, NodeValue, TreeError, search_tree};
use crate::game::Move;
use crate::games::State;
use crate::player::{Engine, Player};

/// Means are shown to two places, so UCBs that differ by less than this cannot be told apart.
const ROUNDING: f64 = 0.01;
/// After this many tables with no clear winner, a close one will have to do.
const MAX_DRAWS: usize = 20;

/// The root's children after a few playouts.
#[derive(Clone, Debug)]
pub(crate) struct UctTable {
    pub playouts: u32,
    pub rows: Vec<UctRow>,
}

#[derive(Clone, Debug)]
pub(crate) struct UctRow {
    pub choice: Move,
    pub visits: u32,
    /// The mean reward of the side to move.
    pub mean: Value,
    pub ucb: f64,
}

impl UctTable {
    /// The player's search is `mcts`, and a side is to move.
    pub(super) fn draw(
        state: &State,
        player: &Player,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<Self, TreeError> {
        let mut table = Self::after_playouts(state, player, random, watch)?;
        for _ in 0..MAX_DRAWS {
            if table.best().count() == 1 {
                break;
            }
            table = Self::after_playouts(state, player, random, watch)?;
        }
        Ok(table)
    }

    fn after_playouts(
        state: &State,
        player: &Player,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<Self, TreeError> {
        // There are enough to try every move, since UCT takes an untried one first.
        let moves = state.moves().len();
        let playouts = (2 * moves + random.below(moves + 6)) as u32;
        let player = Player {
            playouts,
            ..player.clone()
        };
        let tree = search_tree(
            &mut Engine::new(player, watch),
            state,
            random.word(),
            &Extent::levels(1),
        )?;
        let mut rows = Vec::new();
        for (choice, child) in &tree.root.children {
            if let NodeValue::Sampled { mean, visits } = &child.value
                && let Some(ucb) = tree.ucb(&tree.root, child)
            {
                let for_mover = if state.turn() == state.viewpoint() {
                    mean.clone()
                } else {
                    Value::from(1) - mean.clone()
                };
                rows.push(UctRow {
                    choice: *choice,
                    visits: *visits,
                    mean: for_mover,
                    ucb,
                });
            }
        }
        Ok(Self { playouts, rows })
    }

    /// The rows of the greatest UCB, as far as the table shows.
    pub(crate) fn best(&self) -> impl Iterator<Item = &UctRow> {
        let greatest = self.rows.iter().map(|row| row.ucb).fold(0.0, f64::max);
        self.rows
            .iter()
            .filter(move |row| greatest - row.ucb <= ROUNDING)
    }
}
