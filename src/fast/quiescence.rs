//! Quiescence, for all the fast searches that go on where the depth ends.

use super::minimax::GeneralMinimax;
use super::node::{Searchable, node_value};
use super::rater::Rater;
use crate::base::Stop;
use crate::search::{CaptureRule, Cutoff, NodeCount, Order};

/// How the captures are gone through.
pub(super) enum CaptureWalk<'a> {
    /// Likely ones first, since only the value is wanted.
    Quickest,
    /// As the plain search does in this order and with this cutoff. Its nodes are added to the count.
    Counted(Order, Cutoff, &'a mut NodeCount),
}

impl<G: Searchable, R: Rater<G>> GeneralMinimax<G, R> {
    pub(super) fn quiescence(
        &mut self,
        state: &G,
        [mut alpha, mut beta]: [R::Score; 2],
        walk: &mut CaptureWalk<'_>,
    ) -> Result<R::Score, Stop> {
        self.pacer.step()?;
        let mut captures = state.likely_captures();
        let is_quiet = captures.is_empty();
        let mut cutoff = Cutoff::Equal;
        if let CaptureWalk::Counted(_, own_cutoff, count) = walk {
            count.nodes += 1;
            count.leaves += u64::from(is_quiet);
            cutoff = *own_cutoff;
        }
        if is_quiet {
            return Ok(self.rater.rate(state));
        }
        let max = self.side;
        let is_max = state.turn() == max;
        let may_stand_pat = self.captures == Some(CaptureRule::Optional);
        let standing = may_stand_pat.then(|| self.rater.rate(state));
        if let Some(strength) = standing.clone() {
            if is_max {
                alpha = alpha.max(strength.clone());
            } else {
                beta = beta.min(strength.clone());
            }
            if cutoff.cuts(&alpha, &beta) {
                return Ok(strength);
            }
        }
        if let CaptureWalk::Counted(order, ..) = walk {
            captures = self.ordered(state, *order, 1)?;
            captures.retain(|&choice| state.is_capture(choice));
        }
        let captures = captures.into_iter();
        let value_of = |capture, window| self.quiescence(&state.after(capture), window, walk);
        let capturing = node_value(state, captures, max, Some(cutoff), [alpha, beta], value_of)?;
        Ok(match standing {
            None => capturing,
            Some(strength) if is_max => capturing.max(strength),
            Some(strength) => capturing.min(strength),
        })
    }
}
