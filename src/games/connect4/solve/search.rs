//! One thread's search: alpha-beta with a null window, which asks only whether a score is reached.
//!
//! An answer of at least the target is a lower bound, and any other is an upper bound.
//! One move that reaches the target settles a position. So the cheap ways to find one come first, for
//! every move, before any move is searched: its forced replies, the bounds, and then the table.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::follow_up;
use super::node::SolverNode;
use super::ordering::MoveRater;
use super::score::{BELOW_ALL, WinScore, opposite};
use super::table::{Fetched, Key, ProofTable};
use crate::base::{Stop, Watch};
use crate::games::connect4::grid::{Cells, Grid, MAX_SIDE, each};

const NODES_PER_CHECK: u64 = 256;

/// Why a search is left unfinished. Nothing is stored for the positions that it was in.
pub(super) enum Abandoned {
    Stopped(Stop),
    OutOfNodes,
    /// Another thread has answered for a position that this one is in.
    Overtaken(Key, WinScore),
}

pub(super) struct NullWindowSearch<'a> {
    pub grid: Grid,
    pub order: &'a MoveRater,
    pub table: &'a ProofTable,
    /// `None` when the thread works alone.
    pub busy: Option<&'a BusyPositions>,
    pub watch: &'a Watch,
    pub max_nodes: u64,
    pub nodes: u64,
    /// The marked positions that this thread is in, each with its target.
    pub path: Vec<(Key, WinScore)>,
}

/// Where a move leads, once the forced moves after it are played.
struct Successor {
    node: SolverNode,
    /// 1 if the side that made the move is to move again there, and else -1.
    sign: i32,
    /// For the side to move there.
    target: WinScore,
    rating: i32,
}

impl NullWindowSearch<'_> {
    /// The side to move must not be able to win at once.
    pub(super) fn run(
        &mut self,
        node: &SolverNode,
        target: WinScore,
    ) -> Result<WinScore, Abandoned> {
        match without_search(node, target, self.grid) {
            Some(score) => Ok(score),
            None => self.search(node, Key::of(node, self.grid), target),
        }
    }

    fn search(
        &mut self,
        node: &SolverNode,
        key: Key,
        target: WinScore,
    ) -> Result<WinScore, Abandoned> {
        if let Some(score) = self.table.fetch(key).answer(key, target) {
            return Ok(score);
        }
        let Some(busy) = self.busy.filter(|_| node.empty_count >= MIN_EMPTY_TO_SHARE) else {
            return self.prove_and_store(node, key, target);
        };
        busy.enter(key);
        self.path.push((key, target));
        let answer = self.prove_and_store(node, key, target);
        self.path.pop();
        busy.leave(key);
        match answer {
            Err(Abandoned::Overtaken(answered, score)) if answered == key => Ok(score),
            _ => answer,
        }
    }

    fn prove_and_store(
        &mut self,
        node: &SolverNode,
        key: Key,
        target: WinScore,
    ) -> Result<WinScore, Abandoned> {
        let nodes_before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            self.check()?;
        }
        let score = self.best_of_moves(node, target)?;
        self.table
            .store(key, target, score, self.nodes - nodes_before);
        Ok(score)
    }

    #[inline(always)]
    fn best_of_moves(
        &mut self,
        node: &SolverNode,
        target: WinScore,
    ) -> Result<WinScore, Abandoned> {
        let mut best = BELOW_ALL;

        let mut children: ArrayVec<Successor, MAX_SIDE> = ArrayVec::new();
        for cell in each(node.safe_moves) {
            let child = self.child(node, cell, target);
            match without_search(&child.node, child.target, self.grid) {
                Some(score) => best = best.max(child.sign * score),
                None => children.push(child),
            }
            if best >= target {
                return Ok(best);
            }
        }

        let mut lookups: ArrayVec<(Key, Fetched), MAX_SIDE> = ArrayVec::new();
        for child in &children {
            let key = Key::of(&child.node, self.grid);
            lookups.push((key, self.table.fetch(key)));
        }
        let mut untried: ArrayVec<(&Successor, Key), MAX_SIDE> = ArrayVec::new();
        for (child, &(key, fetched)) in children.iter().zip(&lookups) {
            match fetched.answer(key, child.target) {
                Some(score) => best = best.max(child.sign * score),
                None => untried.push((child, key)),
            }
        }

        let mut is_first = true;
        while best < target
            && let Some(next) = self.next_to_try(&untried, is_first)
        {
            let (child, key) = untried.swap_remove(next);
            best = best.max(child.sign * self.search(&child.node, key, child.target)?);
            is_first = false;
        }
        Ok(best)
    }

    #[inline(always)]
    fn child(&self, parent: &SolverNode, cell: Cells, target: WinScore) -> Successor {
        let mut node = parent.after(cell, self.grid);
        let rating = self.order.rating(parent, cell, &node);
        let mut sign = -1;
        while node.is_forced() {
            node = node.after(node.safe_moves, self.grid);
            sign = -sign;
        }
        Successor {
            node,
            sign,
            target: if sign == 1 { target } else { opposite(target) },
            rating,
        }
    }

    /// The place of the most promising move. The first usually settles a position, so all threads
    /// take it. After that, a move that another thread is in goes last.
    #[inline(always)]
    fn next_to_try(&self, untried: &[(&Successor, Key)], is_first: bool) -> Option<usize> {
        (0..untried.len()).max_by_key(|&place| {
            let (child, key) = untried[place];
            let is_shared = !is_first && child.node.empty_count >= MIN_EMPTY_TO_SHARE;
            let is_busy = is_shared && self.busy.is_some_and(|busy| busy.contains(key));
            (!is_busy, child.rating)
        })
    }

    #[cold]
    fn check(&self) -> Result<(), Abandoned> {
        self.watch
            .tick(NODES_PER_CHECK)
            .map_err(Abandoned::Stopped)?;
        for &(key, target) in &self.path {
            if let Some(score) = self.table.fetch(key).answer(key, target) {
                return Err(Abandoned::Overtaken(key, score));
            }
        }
        if self.nodes >= self.max_nodes {
            return Err(Abandoned::OutOfNodes);
        }
        Ok(())
    }
}

/// The answer, if the position shows it.
#[inline(always)]
fn without_search(node: &SolverNode, target: WinScore, grid: Grid) -> Option<WinScore> {
    let (least, most) = node.bounds();
    if least >= target {
        Some(least)
    } else if most < target {
        Some(most)
    } else {
        follow_up::bound_below(target, node, grid)
    }
}

const BUSY_INDEX_BITS: u32 = 10;

/// With fewer empty cells, a position is searched too soon to be worth sharing.
pub(super) const MIN_EMPTY_TO_SHARE: i32 = 18;

/// How threads that search the same position keep out of each other's way.
///
/// Each marks the positions that it is in. A thread that comes to a marked one tries its other moves
/// first, and by then the answer is often in the table. This is Weill's ABDADA.
/// A wrong or a lost mark changes only the order of the moves.
pub(super) struct BusyPositions([AtomicU64; 1 << BUSY_INDEX_BITS]);

impl BusyPositions {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| AtomicU64::new(0)))
    }

    pub(super) fn contains(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.hash
    }

    pub(super) fn enter(&self, key: Key) {
        self.slot(key).store(key.hash, Relaxed);
    }

    pub(super) fn leave(&self, key: Key) {
        if self.contains(key) {
            self.slot(key).store(0, Relaxed);
        }
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.0[(key.hash >> (64 - BUSY_INDEX_BITS)) as usize]
    }
}
