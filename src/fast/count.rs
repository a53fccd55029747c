//! The size of any game, of each of its plies, and of its tree to a depth, counted over positions in place of games.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use num_bigint::BigUint;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::endless::check_for_circles;
use super::node::Searchable;
use crate::base::words::grouped;
use crate::base::{Memo, Pacer, Stop, Watch};
use crate::search::{BySide, FULL_DEPTH, Side, TreeSize};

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

pub(super) fn game_size<G: Searchable>(start: &G, watch: &Watch) -> Result<GameSize, Stop> {
    let has_circles = match start
        .has_unknown_length()
        .then(|| check_for_circles(start, watch))
    {
        None => start.plies_left() == FULL_DEPTH,
        Some(Err(Stop::Endless)) => true,
        Some(checked) => checked.map(|()| false)?,
    };
    if has_circles {
        return Err(Stop::TooLarge(
            "Play can go in circles here, so the games have no number. \
             Try `count N`, such as `count 6`, for the first N plies."
                .into(),
        ));
    }
    check_size(start, watch)?;
    let mut size = GameSize::default();
    let mut seen: FxHashSet<G> = FxHashSet::default();
    let mut ply = first_ply(start);
    let mut pacer = watch.pacer();
    while !ply.is_empty() {
        for (state, sequences) in &ply {
            pacer.step()?;
            size.nodes += sequences;
            match state.outcome().map(|for_x| Side::ahead(&for_x)) {
                Some(Some(winner)) => size.wins[winner] += sequences,
                Some(None) => size.draws += sequences,
                None => {}
            }
            seen.insert(state.clone());
        }
        let room = MAX_POSITIONS.saturating_sub(seen.len());
        ply = next_ply(&ply, room, watch)?.ok_or_else(too_large)?;
    }
    size.positions = seen.len() as u64;
    let mut canonical = FxHashSet::default();
    for state in &seen {
        pacer.step()?;
        canonical.insert(state.canonical());
    }
    size.up_to_symmetry = canonical.len() as u64;
    Ok(size)
}

/// Refuses a large game several times sooner than counting would, by keeping only hashes.
/// There are never more hashes than positions, so no game that fits is refused.
fn check_size<G: Searchable>(start: &G, watch: &Watch) -> Result<(), Stop> {
    let mut pacer = watch.pacer();
    let mut hashes = FxHashSet::default();
    let mut waiting = VecDeque::from([start.clone()]);
    while let Some(state) = waiting.pop_front() {
        pacer.step()?;
        let children = state.moves().map(|choice| state.after(choice));
        waiting.extend(children.filter(|child| hashes.insert(FxBuildHasher.hash_one(child))));
        if hashes.len() > MAX_POSITIONS {
            return Err(too_large());
        }
    }
    Ok(())
}

fn too_large() -> Stop {
    Stop::TooLarge(format!(
        "From here there are more than {} positions, and `count` must keep each in memory. \
         Try `count N`, such as `count 6`, for the first N plies.",
        grouped(MAX_POSITIONS)
    ))
}

/// The size of the tree that minimax and averaging visit, with each position worked out once.
pub(super) struct TreeSizes<G: Searchable> {
    pacer: Pacer,
    sizes: Memo<(G, u32), TreeSize>,
}

impl<G: Searchable> TreeSizes<G> {
    pub(super) fn new(watch: &Watch) -> Self {
        Self {
            pacer: watch.pacer(),
            sizes: Memo::new(96),
        }
    }

    pub(super) fn size(&mut self, state: &G, depth: u32) -> Result<TreeSize, Stop> {
        if depth == 0 || state.is_over() {
            return Ok(TreeSize::new(1_u8, 1_u8));
        }
        self.pacer.step()?;
        let depth = depth.min(state.plies_left());
        if depth == 1 {
            let moves = state.moves().count();
            return Ok(TreeSize::new(1 + moves, moves));
        }
        let key = (state.table_key(), depth);
        if let Some(size) = self.sizes.get(&key) {
            return Ok(size.clone());
        }
        let mut size = TreeSize::new(1_u8, 0_u8);
        for choice in state.moves() {
            size += &self.size(&state.after(choice), depth - 1)?;
        }
        self.sizes
            .insert_owning(key, size.clone(), TreeSize::HEAP_BYTES);
        Ok(size)
    }
}

/// The most that are kept in memory at once.
const MAX_POSITIONS: usize = 4_000_000;

/// The positions that lie one number of plies ahead, each with the sequences that lead to it.
type Ply<G> = FxHashMap<G, BigUint>;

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

fn first_ply<G: Searchable>(start: &G) -> Ply<G> {
    Ply::from_iter([(start.clone(), BigUint::from(1_u8))])
}

/// `None` if it has more positions than there is room for.
fn next_ply<G: Searchable>(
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
