//! Drawing a sample that is spread evenly over the look-ahead that a right move needs.
//!
//! Most positions with a wrong move need a ply or two. A plain sample would let a shallow search pass.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::judge::Judge;
use super::positions::Candidate;
use super::{TestCase, TestPlan};
use crate::base::{Stop, Watch};
use crate::games::State;

const USUAL_SIZE: usize = 1_000;

/// A rules file takes a hundred times as long over each position.
const USUAL_SIZE_BY_RULES: usize = 200;

/// The effort is a count and not a time, so that every machine draws the same sample.
const TRIES_FOR_EACH_POSITION: usize = 20;

/// Even the smallest sample gets the effort of one of this size, or it might miss the rarer look-aheads.
const LEAST_EFFORT: usize = 100;

/// How many positions are wanted. A game may have fewer that tell.
pub(super) fn size(plan: &TestPlan) -> usize {
    plan.positions.unwrap_or(match plan.start.class_game() {
        Some(_) => USUAL_SIZE_BY_RULES,
        None => USUAL_SIZE,
    })
}

/// The positions of a batch are alike, so it gives at most one for each look-ahead.
pub(super) fn draw(
    plan: &TestPlan,
    batches: impl Iterator<Item = Vec<Candidate>>,
    judge: &mut Judge<'_>,
    watch: &Watch,
) -> Result<Vec<TestCase>, Stop> {
    let mut piles = Piles {
        by_look_ahead: BTreeMap::new(),
        wanted: size(plan),
        tries: 0,
    };
    let mut seen: FxHashSet<State> = FxHashSet::default();
    for batch in batches {
        watch.tick(0)?;
        // A game with nothing to try counts too, or the search might never end.
        piles.tries += 1;
        let mut taken: Vec<u32> = Vec::new();
        for (state, turn_before) in batch {
            if !seen.insert(state.clone()) {
                continue;
            }
            piles.tries += 1;
            let Some(question) = judge.telling_question(state)? else {
                continue;
            };
            let look_ahead = question.look_ahead;
            if look_ahead.is_none_or(|plies| !taken.contains(&plies)) {
                let pile = piles.by_look_ahead.entry(look_ahead).or_default();
                pile.push(TestCase {
                    turn_before,
                    ..question
                });
            }
            let Some(plies) = look_ahead else {
                break;
            };
            taken.push(plies);
        }
        if piles.are_done() {
            break;
        }
    }
    Ok(piles.deal())
}

/// The questions found so far.
struct Piles {
    by_look_ahead: BTreeMap<Option<u32>, Vec<TestCase>>,
    wanted: usize,
    tries: usize,
}

impl Piles {
    fn are_done(&self) -> bool {
        let max_tries = TRIES_FOR_EACH_POSITION * self.wanted.max(LEAST_EFFORT);
        let sizes = || self.by_look_ahead.values().map(Vec::len);
        let share = self.wanted.div_ceil(self.by_look_ahead.len().max(1));
        // A look-ahead that is too rare to fill half its share is not waited for.
        let is_worth_filling =
            |size: usize| size < share && 2 * size * max_tries >= share * self.tries;
        let is_enough = sizes().sum::<usize>() >= self.wanted && !sizes().any(is_worth_filling);
        is_enough && self.tries >= LEAST_EFFORT || self.tries >= max_tries
    }

    /// Takes one from each pile in turn, from the greatest look-ahead down.
    fn deal(self) -> Vec<TestCase> {
        let piles = self.by_look_ahead.into_values().rev();
        let mut numbered: Vec<(usize, TestCase)> = Vec::new();
        for pile in piles {
            numbered.extend(pile.into_iter().enumerate());
        }
        numbered.sort_by_key(|(place, _)| *place);
        numbered.truncate(self.wanted);
        numbered.into_iter().map(|(_, question)| question).collect()
    }
}
