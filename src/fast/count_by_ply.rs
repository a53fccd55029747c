//! The sequences of moves and the positions at each ply, counted over positions in place of games.

use std::hash::BuildHasher;

use num_bigint::BigUint;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::node::Searchable;
use crate::base::words::grouped;
use crate::base::{Stop, Watch};

/// The most that are kept in memory at once.
pub(super) const MAX_POSITIONS: usize = 4_000_000;

/// The positions that lie one number of plies ahead, each with the sequences that lead to it.
pub(super) type Ply<G> = FxHashMap<G, BigUint>;

/// A game that ended at an earlier ply is not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlyCount {
    pub sequences: BigUint,
    pub positions: usize,
}

/// Adds a count for each ply from 1 to `plies`, so that a stop leaves those before it.
pub(crate) fn count_by_ply<G: Searchable>(
    start: &G,
    plies: u32,
    counts: &mut Vec<PlyCount>,
    watch: &Watch,
) -> Result<(), Stop> {
    let mut ply = first_ply(start);
    for number in 1..plies {
        let room = MAX_POSITIONS.saturating_sub(ply.len());
        let Some(next) = next_ply(&ply, room, watch)? else {
            counts.push(count_next_ply(&ply, watch)?);
            return Err(Stop::TooLarge(format!(
                "To count past ply {number}, more than {} positions would have to be kept in memory. \
                 Play some moves first, or choose a smaller game.",
                grouped(MAX_POSITIONS)
            )));
        };
        ply = next;
        counts.push(PlyCount {
            sequences: ply.values().sum(),
            positions: distinct(&ply),
        });
    }
    counts.push(count_next_ply(&ply, watch)?);
    Ok(())
}

/// Positions that differ only in their count of plies towards a draw are one, as in published counts.
fn as_counted<G: Searchable>(state: G) -> G {
    state.repetition_key().unwrap_or(state)
}

fn distinct<G: Searchable>(ply: &Ply<G>) -> usize {
    let keys: FxHashSet<G> = ply.keys().filter_map(G::repetition_key).collect();
    if keys.is_empty() {
        ply.len()
    } else {
        keys.len()
    }
}

pub(super) fn first_ply<G: Searchable>(start: &G) -> Ply<G> {
    Ply::from_iter([(start.clone(), BigUint::from(1_u8))])
}

/// `None` if it has more positions than there is room for.
pub(super) fn next_ply<G: Searchable>(
    ply: &Ply<G>,
    room: usize,
    watch: &Watch,
) -> Result<Option<Ply<G>>, Stop> {
    let mut pacer = watch.pacer();
    let mut next = Ply::default();
    for (state, sequences) in ply {
        for choice in state.moves() {
            pacer.step()?;
            *next.entry(state.after(choice)).or_default() += sequences;
        }
        if next.len() > room {
            return Ok(None);
        }
    }
    Ok(Some(next))
}

/// The last ply need not be kept, so its positions are counted a share at a time, however many they are.
fn count_next_ply<G: Searchable>(ply: &Ply<G>, watch: &Watch) -> Result<PlyCount, Stop> {
    let mut pacer = watch.pacer();
    let mut count = PlyCount::default();
    let mut all_moves = 0;
    for (state, sequences) in ply {
        pacer.step()?;
        let moves = state.moves().count();
        count.sequences += sequences * moves;
        all_moves += moves;
    }
    // An odd number of shares leaves the hash's lowest bits, which a set uses, evenly spread.
    let shares = (all_moves / (MAX_POSITIONS / 4 * 3) + 1) as u64 | 1;
    let mut positions = FxHashSet::default();
    for share in 0..shares {
        positions.clear();
        for state in ply.keys() {
            pacer.step()?;
            let children = state.moves().map(|choice| as_counted(state.after(choice)));
            positions
                .extend(children.filter(|child| FxBuildHasher.hash_one(child) % shares == share));
        }
        count.positions += positions.len();
    }
    Ok(count)
}
