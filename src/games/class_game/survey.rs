//! Asking about many positions at once, a ply at a time.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashSet;

use super::book::Branches;
use super::node::RulesNode;
use super::{ClassGame, RuleBook};
use crate::base::Stop;
use crate::fast::Reach;
use crate::search::FULL_DEPTH;

/// A game with no more positions than this is saved whole, and is judged by solving it.
pub(crate) const MAX_SMALL_GAME: usize = 10_000;
/// In a larger game, a position is solved if no more than this follow it.
const MAX_SMALL_ENDING: usize = 1_000;
/// Beyond so many positions, a search asks as it goes.
const MAX_ASKED_AHEAD: usize = 20_000;

/// The questions that are sent before the first answer is read.
pub(super) const QUESTIONS_AT_ONCE: usize = 64;
/// Keeps an answer to a modest length.
const MAX_MOVES_IN_A_QUESTION: usize = 64;

impl RuleBook {
    /// The positions within `depth` plies, unless there are more than `limit`.
    fn survey(
        &self,
        root: &Arc<RulesNode>,
        depth: u32,
        limit: usize,
    ) -> Result<Option<Vec<Arc<RulesNode>>>, Stop> {
        let watch = self.watch();
        let mut found = vec![Arc::clone(root)];
        let mut seen = FxHashSet::from_iter([Arc::as_ptr(root)]);
        let mut done = 0;
        for _ in 0..depth {
            let ply = found[done..].to_vec();
            done = found.len();
            if ply.is_empty() {
                break;
            }
            for nodes in ply.chunks(QUESTIONS_AT_ONCE) {
                watch.tick(nodes.len() as u64)?;
                let branches = Vec::from_iter(nodes.iter().flat_map(unasked_branches));
                let children = self.ask_for_children(&branches)?;
                let _kept: Vec<_> = children.into_iter().collect::<Result<_, _>>()?;
                for node in nodes {
                    let numbers = 0..node.facts.moves.len();
                    let children = numbers.map(|number| self.after(node, number));
                    found.extend(children.filter(|child| seen.insert(Arc::as_ptr(child))));
                }
                if found.len() > limit {
                    return Ok(None);
                }
            }
        }
        Ok(Some(found))
    }

    /// It only saves time. The search that follows meets any fault for itself.
    pub(super) fn ask_ahead(&self, root: &Arc<RulesNode>, depth: u32) {
        if root.asked_ahead.fetch_max(depth, Relaxed) < depth && self.has_program() {
            let _ = self.survey(root, depth, MAX_ASKED_AHEAD);
        }
    }

    pub(super) fn is_small(&self) -> Result<bool, Stop> {
        if let Some(&is_small) = self.is_small.get() {
            return Ok(is_small);
        }
        let all = self.survey(self.first_node(), FULL_DEPTH, MAX_SMALL_GAME)?;
        Ok(*self.is_small.get_or_init(|| all.is_some()))
    }

    /// Every position of a small game, with all that can be known of it. A larger game gives none.
    pub(crate) fn whole_game(self: &Arc<Self>) -> Result<Vec<ClassGame>, Stop> {
        if !self.has_program() || !self.is_small()? {
            return Ok(Vec::new());
        }
        let all = self.survey(self.first_node(), FULL_DEPTH, MAX_SMALL_GAME)?;
        let all = all.unwrap_or_default();
        let has_terms = !self.game.terms.is_empty();
        self.pages().wants_terms = has_terms;
        for nodes in all.chunks(QUESTIONS_AT_ONCE) {
            let those_that = |lack: &dyn Fn(&RulesNode) -> bool| {
                Vec::from_iter(nodes.iter().filter(|node| lack(node)).cloned())
            };
            self.ask_for_looks(&those_that(&|node| node.looks.get().is_none()))?;
            self.ask_again(&those_that(&|node| has_terms && node.terms.get().is_none()))?;
        }
        let position = |node| ClassGame::new(self, node);
        Ok(all.into_iter().map(position).collect())
    }

    pub(super) fn reach(&self, node: &Arc<RulesNode>) -> Result<Reach, Stop> {
        if self.is_small()? {
            return Ok(Reach::Quick);
        }
        Ok(match self.survey(node, FULL_DEPTH, MAX_SMALL_ENDING)? {
            Some(_) => Reach::Quick,
            None => Reach::Beyond,
        })
    }
}

fn unasked_branches(node: &Arc<RulesNode>) -> Vec<Branches> {
    let unasked = node.unasked();
    let parts = unasked.chunks(MAX_MOVES_IN_A_QUESTION);
    Vec::from_iter(parts.map(|numbers| (Arc::clone(node), numbers.to_vec())))
}
