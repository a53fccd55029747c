//! Whether a test can tell a program from random moves.

use super::{MAX_POSITIONS, TestCase};
use crate::base::Value;

/// A test is refused if random moves might pass it more often than this.
const MAX_RISK: f64 = 0.01;

/// A test that random moves might pass, and what would mend it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Refusal {
    /// The share that random moves get right, from 0 to 1.
    pub by_chance: f64,
    /// In percent, for the same positions.
    pub least_pass_mark: Option<u32>,
    /// For the same pass mark.
    pub least_positions: Option<usize>,
}

/// The share that random moves get right, on average.
pub(super) fn share_right(questions: &[TestCase]) -> f64 {
    let share =
        |question: &TestCase| question.right.len() as f64 / question.state.moves().len() as f64;
    questions.iter().map(share).sum::<f64>() / questions.len() as f64
}

impl Refusal {
    /// `None` if the test will do.
    pub(super) fn of(
        pass_mark: &Value,
        positions: usize,
        by_chance: f64,
        could_ask_more: bool,
    ) -> Option<Self> {
        let tells = |percent: f64, positions: usize| {
            let needed = (percent * positions as f64 / 100.0).ceil();
            risk(needed / positions as f64, positions, by_chance) <= MAX_RISK
        };
        let percent = pass_mark.to_f64();
        if tells(percent, positions) {
            return None;
        }
        // Another sample has a slightly different share by chance, so the advice leaves room.
        let mut larger = (1..=MAX_POSITIONS / 10).map(|tens| 10 * tens);
        let is_ample = |&count: &usize| {
            count > positions && risk(percent / 100.0, count / 2, by_chance) <= MAX_RISK
        };
        Some(Self {
            by_chance,
            least_pass_mark: (0..=100).find(|&mark| tells(mark.into(), positions)),
            least_positions: larger.find(is_ample).filter(|_| could_ask_more),
        })
    }
}

/// Random moves get a share of `needed` right no more often than this. It is the Chernoff-Hoeffding bound.
fn risk(needed: f64, positions: usize, by_chance: f64) -> f64 {
    if needed <= by_chance {
        return 1.0;
    }
    let for_right = (by_chance / needed).powf(needed);
    let for_wrong = ((1.0 - by_chance) / (1.0 - needed)).powf(1.0 - needed);
    (for_right * for_wrong).powf(positions as f64)
}
