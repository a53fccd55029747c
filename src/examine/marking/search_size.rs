//! Roughly how large a search is, without running it.

use crate::games::State;

#[derive(Clone, Copy, Debug)]
pub(super) struct SearchSizes {
    /// The usual number of moves in a position.
    branching: u64,
}

impl SearchSizes {
    /// `played` holds the positions of some games from `start`.
    pub(super) fn judged_by(start: &State, played: &[State]) -> Self {
        let all_moves: usize = played.iter().map(|state| state.moves().len()).sum();
        let mean = all_moves / played.len().max(1);
        Self {
            branching: mean.max(start.moves().len()).max(2) as u64,
        }
    }

    /// The positions within `depth` plies. Near the end of a game there are fewer than the branching suggests.
    pub(super) fn estimate(self, state: &State, depth: u32) -> u64 {
        let by_branching = self.branching.saturating_pow(depth);
        by_branching.min(ways_to_fill(state.usual_plies_left(), depth))
    }
}

/// At most how many positions lie within `depth` plies, if each ply fills one of `empty` cells.
fn ways_to_fill(empty: u32, depth: u32) -> u64 {
    let mut layer: u64 = 1;
    let mut total: u64 = 1;
    for ply in 0..depth.min(empty) {
        // The side to move adds a mark, and any of its marks could have been the last.
        let Some(sequences) = layer.checked_mul((empty - ply).into()) else {
            return u64::MAX;
        };
        layer = sequences / u64::from(ply / 2 + 1);
        total = total.saturating_add(layer);
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_of_a_search_counts_positions_and_never_wraps() {
        assert_eq!(ways_to_fill(9, 2), 1 + 9 + 72);
        assert_eq!(ways_to_fill(9, 99), 6046);
        assert_eq!(ways_to_fill(64, 64), u64::MAX);
    }
}
