//! The size of any game, counted a ply at a time over positions in place of games.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::words::grouped;
use crate::base::{Stop, Watch};
use crate::games::GameState;
use crate::search::{BySide, Side};

/// Each is kept in memory, to be counted only once.
const MAX_POSITIONS: usize = 4_000_000;

/// Everything that can follow a position, that position included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameSize {
    /// The nodes of the game tree: a position counts once for each way to reach it.
    pub nodes: BigUint,
    pub positions: u64,
    /// Positions that are turns or flips of one another count as one.
    pub up_to_symmetry: u64,
    /// The games that each side wins.
    pub wins: BySide<BigUint>,
    pub draws: BigUint,
}

impl GameSize {
    /// The sequences of moves to the end: the leaves of the game tree.
    pub(crate) fn games(&self) -> BigUint {
        &self.wins[Side::X] + &self.wins[Side::O] + &self.draws
    }
}

/// The positions that lie one number of plies ahead, each with the sequences that lead to it.
type Ply<G> = FxHashMap<G, BigUint>;

pub(super) fn game_size<G: GameState>(start: &G, watch: &Watch) -> Result<GameSize, Stop> {
    let mut size = GameSize::default();
    let mut seen: FxHashSet<G> = FxHashSet::default();
    let mut ply = Ply::from_iter([(start.clone(), BigUint::from(1_u8))]);
    while !ply.is_empty() {
        for (state, sequences) in &ply {
            size.nodes += sequences;
            match state.outcome().map(|for_x| Side::ahead(&for_x)) {
                Some(Some(winner)) => size.wins[winner] += sequences,
                Some(None) => size.draws += sequences,
                None => {}
            }
            seen.insert(state.clone());
        }
        ply = next_ply(&ply, &seen, watch)?;
    }
    size.positions = seen.len() as u64;
    let canonical: FxHashSet<G> = seen.iter().map(G::canonical).collect();
    size.up_to_symmetry = canonical.len() as u64;
    Ok(size)
}

fn next_ply<G: GameState>(
    ply: &Ply<G>,
    seen: &FxHashSet<G>,
    watch: &Watch,
) -> Result<Ply<G>, Stop> {
    let mut pacer = watch.pacer();
    let mut next = Ply::default();
    for (state, sequences) in ply {
        for choice in state.moves() {
            pacer.step()?;
            *next.entry(state.after(choice)).or_default() += sequences;
        }
        if seen.len() + next.len() > MAX_POSITIONS {
            return Err(Stop::TooLarge(format!(
                "From here there are more than {} positions, and `count` must keep each in memory. \
                 Play some moves first, or choose a smaller game.",
                grouped(MAX_POSITIONS)
            )));
        }
    }
    Ok(next)
}
