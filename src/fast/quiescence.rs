//! Quiescence, for all the fast searches that go on where the depth ends.

use super::node::{Searchable, node_value, ordered};
use super::questions::SearchConfig;
use super::rater::Rater;
use crate::base::{Pacer, Stop, Watch};
use crate::game::Move;
use crate::search::{CaptureRule, Cutoff, NodeCount};
use crate::strength::Score;

pub(super) struct GeneralQuiescence<R> {
    config: SearchConfig,
    rule: CaptureRule,
    rater: R,
    pacer: Pacer,
}

impl<R> GeneralQuiescence<R> {
    /// `None` for a search without quiescence.
    pub(super) fn new(config: SearchConfig, rater: R, watch: &Watch) -> Option<Self> {
        Some(Self {
            config,
            rule: config.quiescence?,
            rater,
            pacer: watch.pacer(),
        })
    }

    /// With a `count`, it adds the very nodes that the plain search visits. Without, it tries likely captures first.
    pub(super) fn value<G: Searchable>(
        &mut self,
        state: &G,
        [mut alpha, mut beta]: [R::Score; 2],
        mut count: Option<&mut NodeCount>,
    ) -> Result<R::Score, Stop>
    where
        R: Rater<G>,
    {
        self.pacer.step()?;
        let mut captures = state.likely_captures();
        let is_quiet = captures.is_empty();
        let mut cutoff = Cutoff::Equal;
        if let Some(count) = &mut count {
            count.nodes += 1;
            count.leaves += u64::from(is_quiet);
            cutoff = self.config.cutoff;
        }
        if is_quiet {
            return Ok(self.rater.rate(state));
        }
        let max = self.config.side;
        let is_max = state.turn() == max;
        let standing = (self.rule == CaptureRule::Optional).then(|| self.rater.rate(state));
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
        if count.is_some() {
            captures = self.in_plain_order(state)?;
        }
        let captures = captures.into_iter();
        let value_of =
            |capture, window| self.value(&state.after(capture), window, count.as_deref_mut());
        let capturing = node_value(state, captures, max, Some(cutoff), [alpha, beta], value_of)?;
        Ok(match standing {
            None => capturing,
            Some(strength) if is_max => capturing.max(strength),
            Some(strength) => capturing.min(strength),
        })
    }

    /// The captures, as the plain search tries them.
    fn in_plain_order<G: Searchable>(&mut self, state: &G) -> Result<Vec<Move>, Stop>
    where
        R: Rater<G>,
    {
        let SearchConfig { side, order, .. } = self.config;
        let mut moves = ordered(state, order, |child| {
            let value = self.value(child, Score::whole_window(), None)?;
            Ok(if state.turn() == side { value } else { -value })
        })?;
        moves.retain(|&choice| state.is_capture(choice));
        Ok(moves)
    }
}
