//! Whether a suspect explains the answers, and how well.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::model::Model;
use super::simulator::{Admitted, Simulator};
use crate::base::{Pacer, Stop};
use crate::examine::marking::Attempt;
use crate::game::Move;

/// In bits. Random moves fit this well once in 2^30 times, and so some suspect once in a million.
pub(super) const ENOUGH_EVIDENCE: f64 = 30.0;

/// In bits, what it takes to believe that a fixed order breaks the ties.
const ENOUGH_FOR_AN_ORDER: f64 = 10.0;

/// One or two slips of a sound program would match some suspect's by luck.
const MIN_MISTAKES: f64 = 3.0;

/// A suspect that predicts this many times the mistakes seen fits only because it admits so much.
const MAX_EXCESS: f64 = 10.0;

/// Tie rules alone move the number of mistakes by up to this factor.
const TIE_RULE_ERROR: f64 = 1.5;

/// The record of a suspect that has admitted every answer so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    /// The mistakes to expect, if every move that it admits is as likely.
    predicted: f64,
    observed: f64,
    /// In bits, how unlikely it is that random moves would all have been admitted.
    pub evidence: f64,
    /// Whether it gives the very moves played, with a fixed order of moves for its ties.
    pub is_exact: bool,
}

impl Fit {
    /// `None` if the model rules out one of the answers, or explains no mistake.
    /// The wrong attempts must come first. Most suspects fail on one of them at once.
    pub(super) fn of(
        model: &Model,
        attempts: &[Attempt<'_>],
        pacer: &mut Pacer,
    ) -> Result<Option<Self>, Stop> {
        let mut simulator = Simulator::new(model, pacer);
        let mut fit = Self::default();
        let mut ties: Vec<TieBreak> = Vec::new();
        let mut default: Option<&str> = None;
        for attempt in attempts {
            if !attempt.is_wrong() && fit.observed == 0.0 {
                return Ok(None);
            }
            match (simulator.admits(&attempt.question.state)?, attempt.choice) {
                (None, _) => {}
                (Some(Admitted::AnyOf(moves)), Some(choice)) if moves.contains(&choice) => {
                    fit.record(attempt, &moves);
                    if moves.len() > 1 {
                        ties.push((choice, moves));
                    }
                }
                (Some(Admitted::ItsDefault), _)
                    if *default.get_or_insert(&attempt.answer.text) == attempt.answer.text =>
                {
                    fit.record_default(attempt);
                }
                _ => return Ok(None),
            }
        }
        fit.is_exact = ties.is_empty();
        if let Some(order) = order_behind(&ties)
            && order.evidence >= ENOUGH_FOR_AN_ORDER
        {
            fit.is_exact = true;
            fit.evidence += order.evidence;
            fit.predicted = fit.observed;
        }
        Ok(Some(fit))
    }

    pub(super) fn record(&mut self, attempt: &Attempt<'_>, admitted: &[Move]) {
        let question = attempt.question;
        let wrong = admitted
            .iter()
            .filter(|choice| !question.right.contains(choice));
        self.predicted += wrong.count() as f64 / admitted.len() as f64;
        self.observed += f64::from(attempt.is_wrong());
        self.evidence += bits(question.state.moves().len()) - bits(admitted.len());
    }

    /// A default answer adds no evidence. If it did, a program with one answer to everything would fit.
    fn record_default(&mut self, attempt: &Attempt<'_>) {
        self.predicted += f64::from(attempt.is_wrong());
        self.observed += f64::from(attempt.is_wrong());
    }

    /// The fit over two sets of answers together.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            predicted: self.predicted + other.predicted,
            observed: self.observed + other.observed,
            evidence: self.evidence + other.evidence,
            is_exact: self.is_exact && other.is_exact,
        }
    }

    pub(super) fn is_convincing(&self) -> bool {
        self.evidence >= ENOUGH_EVIDENCE
            && self.observed >= MIN_MISTAKES
            && self.predicted <= MAX_EXCESS * self.observed
    }

    /// Whether nothing in the answers tells two suspects apart.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let admit_the_same = (self.evidence - other.evidence).abs()
            + (self.predicted - other.predicted).abs()
            < 1e-6;
        admit_the_same || (self.is_exact && other.is_exact)
    }

    /// An exact fit comes first, and then the closer prediction. Of two close ones, the one that left the
    /// program less choice does.
    pub(super) fn rank(&self, other: &Self) -> Ordering {
        if self.is_same_as(other) {
            return Ordering::Equal;
        }
        let by_error = self
            .error()
            .max(TIE_RULE_ERROR)
            .total_cmp(&other.error().max(TIE_RULE_ERROR));
        other
            .is_exact
            .cmp(&self.is_exact)
            .then(by_error)
            .then(other.evidence.total_cmp(&self.evidence))
    }

    /// By what factor the prediction misses the number of mistakes. At best it is 1.
    pub(super) fn error(&self) -> f64 {
        (self.predicted / self.observed).max(self.observed / self.predicted)
    }
}

/// The move taken, and all that it was chosen from, in reading order.
pub(super) type TieBreak = (Move, Vec<Move>);

pub(super) struct TieOrder {
    /// Of any moves on offer, the earliest of these was taken.
    pub moves: Vec<Move>,
    /// In bits, how unlikely it is that random choices would follow such an order.
    pub evidence: f64,
}

/// The one fixed order of moves that lies behind some choices, if there is one.
pub(super) fn order_behind(tie_breaks: &[TieBreak]) -> Option<TieOrder> {
    let mut preferences: BTreeSet<(Move, Move)> = BTreeSet::new();
    let mut offered: BTreeSet<Move> = BTreeSet::new();
    let mut choice_bits = 0.0;
    for (taken, options) in tie_breaks {
        choice_bits += bits(options.len());
        offered.extend(options);
        let passed_over = options.iter().filter(|other| *other != taken);
        preferences.extend(passed_over.map(|other| (*taken, *other)));
    }
    // With few choices, one of all the possible orders is bound to fit. Reading order and its reverse are only two.
    let is_reading_order = preferences.iter().all(|(taken, other)| taken < other);
    let is_reverse_order = preferences.iter().all(|(taken, other)| taken > other);
    let order_bits: f64 = if is_reading_order || is_reverse_order {
        1.0
    } else {
        (1..=offered.len()).map(bits).sum()
    };

    // The next move of the order is one that was never passed over for any of the rest.
    let mut moves = Vec::new();
    while !preferences.is_empty() {
        let passed_over: BTreeSet<Move> = preferences.iter().map(|(_, other)| *other).collect();
        let mut preferred = preferences.iter().map(|(taken, _)| *taken);
        let next = preferred.find(|taken| !passed_over.contains(taken))?;
        preferences.retain(|(taken, _)| *taken != next);
        offered.remove(&next);
        moves.push(next);
    }
    moves.extend(offered);
    Some(TieOrder {
        moves,
        evidence: choice_bits - order_bits,
    })
}

/// The bits needed to pick out one of so many things.
fn bits(count: usize) -> f64 {
    libm::log2(count as f64)
}
