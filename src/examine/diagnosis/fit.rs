//! Whether a suspect explains the answers, and how much better than a sound program would.
//!
//! That program is the rival. It searches as deep as the answers allow, and beyond that makes mistakes at
//! any rate, as one does with an evaluation of its own or with Monte Carlo.

use std::collections::BTreeSet;

use super::simulator::{Admitted, FoundMoves};
use crate::examine::marking::Attempt;
use crate::game::{Move, Numbering};

/// In bits. A suspect gains this much by luck once in 2^30 times, and so some suspect once in a million.
pub(super) const ENOUGH_EVIDENCE: f64 = 30.0;

/// In bits, what it takes to believe that a fixed order breaks the ties.
const ENOUGH_FOR_AN_ORDER: f64 = 10.0;

/// One or two slips of a sound program would match some suspect's by luck.
pub(super) const MIN_MISTAKES: usize = 3;

/// How likely a wrong move may be beside a right one, by the program's evaluation and its rule for ties.
/// The rival may avoid wrong moves however well. If a suspect could, any that admits much would fit.
const SUSPECT_WEIGHTS: [f64; 5] = [0.5, 0.7, 1.0, 1.4, 2.0];

/// The factor by which a count of mistakes may miss its prediction when ties are broken at random.
const MAX_ERROR_WITH_RANDOM_TIES: f64 = 1.25;

/// One answer, and what it is held against.
#[derive(Clone)]
pub(super) struct Observation<'a> {
    pub attempt: Attempt<'a>,
    pub right: Vec<Move>,
    /// The moves that the rival might play.
    pub plausible: Vec<Move>,
}

impl Observation<'_> {
    pub(super) fn is_among(&self, moves: &[Move]) -> bool {
        moves.iter().any(|&one| Some(one) == self.attempt.choice)
    }

    pub(super) fn is_wrong(&self) -> bool {
        !self.is_among(&self.right)
    }

    /// The options of a program that has these moves, and so many illegal answers. Its real answer always counts.
    fn options(&self, moves: &[Move], illegal: usize) -> Options {
        let right = moves.iter().filter(|one| self.right.contains(one)).count();
        let is_mistake = self.is_wrong();
        Options {
            right: right.max(usize::from(!is_mistake)) as f64,
            wrong: (moves.len() - right + illegal).max(usize::from(is_mistake)) as f64,
            is_mistake,
        }
    }
}

/// How many right and wrong answers a program had to choose from, and which kind it gave.
struct Options {
    right: f64,
    wrong: f64,
    is_mistake: bool,
}

/// In bits, how unlikely it is that a program with these options makes these very mistakes and no others,
/// at the weight for wrong moves that fits best. Which of the right moves it plays is no evidence.
fn surprise(record: &[Options], weights: impl IntoIterator<Item = f64>) -> f64 {
    let of_one = |one: &Options, weight: f64| {
        let taken = if one.is_mistake { weight } else { one.right };
        libm::log2((one.right + weight * one.wrong) / taken)
    };
    let of_all = |weight: f64| record.iter().map(|one| of_one(one, weight)).sum();
    weights.into_iter().map(of_all).fold(f64::MAX, f64::min)
}

/// The record of a suspect that has admitted every answer so far.
#[derive(Default)]
pub(super) struct TrackRecord {
    of_suspect: Vec<Options>,
    of_rival: Vec<Options>,
    ties: Vec<TieBreak>,
    /// Whether it had a choice that no order of the root's moves would settle.
    has_ties_below: bool,
    default: Option<String>,
}

impl TrackRecord {
    /// Records an answer, and says whether it is one that the suspect might give.
    pub(super) fn admits(
        &mut self,
        observation: &Observation<'_>,
        admitted: Admitted,
        numbering: Numbering,
    ) -> bool {
        match admitted {
            Admitted::AnyOf(moves) => self.admits_any_of(observation, &moves),
            Admitted::Found(found) => self.admits_found(observation, &found, numbering),
            Admitted::ItsDefault => {
                self.record(observation, &[], 0);
                let answer = &observation.attempt.answer.text;
                self.default.get_or_insert(answer.clone()) == answer
            }
        }
    }

    pub(super) fn admits_any_of(&mut self, observation: &Observation<'_>, moves: &[Move]) -> bool {
        self.record(observation, moves, 0);
        if let (Some(choice), [_, _, ..]) = (observation.attempt.choice, moves) {
            self.ties.push((choice, moves.to_vec()));
        }
        observation.is_among(moves)
    }

    fn admits_found(
        &mut self,
        observation: &Observation<'_>,
        found: &FoundMoves,
        numbering: Numbering,
    ) -> bool {
        // There is no telling what a program writes for a pass.
        if found.contains_key("pass") {
            return true;
        }
        let root = &observation.attempt.question.state;
        let legal = Vec::from_iter(found.keys().filter_map(|name| root.move_with_name(name)));
        self.record(observation, &legal, found.len() - legal.len());
        self.has_ties_below |= found.len() > 1;
        let read_in = |state| observation.attempt.answer.choice(state, numbering);
        let mut finds = found.values();
        observation.is_among(&legal) || finds.any(|(state, one)| read_in(state) == Ok(*one))
    }

    fn record(&mut self, observation: &Observation<'_>, moves: &[Move], illegal: usize) {
        self.of_suspect.push(observation.options(moves, illegal));
        self.of_rival
            .push(observation.options(&observation.plausible, 0));
    }

    pub(super) fn fit(&self) -> Fit {
        let is_ordered = order_behind(&self.ties, ENOUGH_FOR_AN_ORDER).is_some();
        let record = &self.of_suspect;
        let mistakes = record.iter().filter(|one| one.is_mistake).count();
        let rival_weights = (-32..=4).map(|half_bits| libm::exp2(f64::from(half_bits) / 2.0));
        let mut fit = Fit {
            predicted: mistakes as f64,
            mistakes,
            forced: record.iter().filter(|one| one.right == 0.0).count(),
            evidence: surprise(&self.of_rival, rival_weights),
            is_exact: !self.has_ties_below && (self.ties.is_empty() || is_ordered),
        };
        if !fit.is_exact {
            let share_wrong = |one: &Options| one.wrong / (one.right + one.wrong);
            fit.predicted = record.iter().map(share_wrong).sum();
            fit.evidence -= surprise(record, SUSPECT_WEIGHTS);
        }
        fit
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The mistakes to expect, if every move that it admits is as likely.
    predicted: f64,
    pub mistakes: usize,
    /// The mistakes that no lucky choice among its ties would have avoided.
    pub forced: usize,
    /// In bits, how much likelier the mistakes are from the suspect than from the rival.
    pub evidence: f64,
    /// Whether it gives the very moves played, with a fixed order of moves for its ties.
    pub is_exact: bool,
}

impl Fit {
    /// The fit over two sets of answers together.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            predicted: self.predicted + other.predicted,
            mistakes: self.mistakes + other.mistakes,
            forced: self.forced + other.forced,
            evidence: self.evidence + other.evidence,
            is_exact: self.is_exact && other.is_exact,
        }
    }

    /// Whether it is far better than a sound search that has `to_beat` bits of evidence. The rival has 0.
    pub(super) fn is_convincing(&self, to_beat: f64) -> bool {
        self.evidence >= to_beat + ENOUGH_EVIDENCE && self.mistakes >= MIN_MISTAKES
    }

    /// Whether it leaves no room for an evaluation of the program's own.
    pub(super) fn is_close(&self) -> bool {
        let excess = self.predicted / self.mistakes as f64;
        excess.max(1.0 / excess) <= MAX_ERROR_WITH_RANDOM_TIES
    }

    /// The best fit has the lowest rank. Nothing in the answers tells two of equal rank apart.
    pub(super) fn rank(&self) -> i64 {
        if self.is_exact {
            return i64::MIN;
        }
        (-1e6 * self.evidence).round() as i64
    }
}

/// The move taken, and all that it was chosen from, in reading order.
pub(super) type TieBreak = (Move, Vec<Move>);

/// The one fixed order of moves that lies behind some choices, if there is one and so many bits speak for it.
pub(super) fn order_behind(tie_breaks: &[TieBreak], enough: f64) -> Option<Vec<Move>> {
    let bits = |count: usize| libm::log2(count as f64);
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
    (choice_bits - order_bits >= enough).then_some(moves)
}
