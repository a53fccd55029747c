//! Whether a model explains the answers, and how well.

use std::cmp::Ordering;

use super::attempt::CellAttempt;
use super::model::{FaultySearch, Model};
use crate::base::{Stop, Watch};
use crate::games::tic_tac_toe::CellSet;

/// A fit counts only if random moves would fit as well less than once in 2^20 times.
pub(super) const ENOUGH_EVIDENCE: f64 = 20.0;

/// A model that predicts this many times the blunders seen fits only because it admits so much.
const MAX_EXCESS: f64 = 10.0;

/// Tie rules alone move the number of blunders by up to this factor.
const CLOSE: f64 = 1.5;

/// The record of a model that has admitted every answer so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    /// The blunders to expect, if every move that it admits is as likely.
    predicted: f64,
    observed: f64,
    /// In bits, how unlikely it is that random moves would all have been admitted.
    pub evidence: f64,
}

impl Fit {
    /// `None` if the model rules out one of the answers, or explains no blunder.
    pub(super) fn of(
        model: &Model,
        attempts: &[CellAttempt],
        watch: &Watch,
    ) -> Result<Option<Self>, Stop> {
        let Some(first) = attempts.first() else {
            return Ok(None);
        };
        let mut faulty_search = FaultySearch::new(model, first.board.rules, watch);
        let mut fit = Self::default();
        // Wrong answers go first, since most models fail on one of them at once.
        let (wrong, right): (Vec<&CellAttempt>, Vec<&CellAttempt>) =
            attempts.iter().partition(|each| each.is_wrong());
        for attempt in wrong.into_iter().chain(right) {
            if !attempt.is_wrong() && fit.observed == 0.0 {
                return Ok(None);
            }
            let Some(admitted) = faulty_search.admits(&attempt.board.position)? else {
                continue;
            };
            if !attempt.cell.is_some_and(|cell| admitted.contains(cell)) {
                return Ok(None);
            }
            fit.record(attempt, admitted);
        }
        Ok(Some(fit))
    }

    pub(super) fn record(&mut self, attempt: &CellAttempt, admitted: CellSet) {
        let share = |part: CellSet, whole: CellSet| f64::from(part.len()) / f64::from(whole.len());
        self.predicted += share(admitted - attempt.right, admitted);
        self.observed += f64::from(attempt.is_wrong());
        self.evidence -= libm::log2(share(admitted, attempt.board.legal()));
    }

    /// The fit over two sets of answers together.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            predicted: self.predicted + other.predicted,
            observed: self.observed + other.observed,
            evidence: self.evidence + other.evidence,
        }
    }

    pub(super) fn is_beyond_chance(&self) -> bool {
        self.evidence >= ENOUGH_EVIDENCE
    }

    pub(super) fn is_convincing(&self) -> bool {
        self.is_beyond_chance() && self.predicted <= MAX_EXCESS * self.observed
    }

    /// The closer prediction comes first. Of two close ones, the one that left the program less choice does.
    pub(super) fn rank(&self, other: &Self) -> Ordering {
        let by_error = self.error().max(CLOSE).total_cmp(&other.error().max(CLOSE));
        by_error.then(other.evidence.total_cmp(&self.evidence))
    }

    /// By what factor the prediction misses the number of blunders. At best it is 1.
    pub(super) fn error(&self) -> f64 {
        (self.predicted / self.observed).max(self.observed / self.predicted)
    }
}
