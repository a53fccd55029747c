//! Drawing a sample that is spread evenly over the look-ahead that a right move needs.
//!
//! Most positions with a wrong move need a ply or two. A plain sample would let a shallow search pass.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::marker::Marker;
use super::positions::Askable;
use super::{TestCase, TestPlan};
use crate::base::{Stop, Watch};
use crate::games::State;

/// How much work a sample gets. It is counted in tries and not in seconds, so that every machine draws the same one.
#[derive(Clone, Copy)]
struct Effort {
    usual_size: usize,
    /// The tries for each position wanted that go into finding the rarer look-aheads.
    patience: usize,
}

const BUILT_IN: Effort = Effort {
    usual_size: 1_000,
    patience: 10,
};

/// A rules file takes a thousand times as long over each position.
const BY_RULES: Effort = Effort {
    usual_size: 100,
    patience: 3,
};

/// After so many tries for each position wanted, the sample is left short.
const MAX_TRIES: usize = 20;

/// A smaller sample gets the tries of one of this size, or it might miss the rarer look-aheads.
const LEAST_SIZE: usize = 100;

fn effort(plan: &TestPlan) -> Effort {
    match plan.start.class_game() {
        Some(_) => BY_RULES,
        None => BUILT_IN,
    }
}

/// How many positions are wanted. A game may have fewer that tell.
pub(super) fn size(plan: &TestPlan) -> usize {
    plan.positions.unwrap_or(effort(plan).usual_size)
}

/// The positions of a batch are alike, so it gives at most one for each look-ahead.
pub(super) fn draw(
    plan: &TestPlan,
    batches: impl Iterator<Item = Vec<Askable>>,
    marker: &mut Marker<'_>,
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
            let Some(question) = marker.telling_question(state)? else {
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
        if piles.are_done(effort(plan)) {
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
    fn are_done(&self, effort: Effort) -> bool {
        let scale = self.wanted.max(LEAST_SIZE);
        let sizes = || self.by_look_ahead.values().map(Vec::len);
        let share = self.wanted.div_ceil(self.by_look_ahead.len().max(1));
        // A look-ahead is waited for if at its rate so far it fills half its share within the patience.
        let is_worth_filling =
            |size: usize| size < share && 2 * size * effort.patience * scale >= share * self.tries;
        let is_enough = sizes().sum::<usize>() >= self.wanted && !sizes().any(is_worth_filling);
        is_enough && self.tries >= LEAST_SIZE || self.tries >= MAX_TRIES * scale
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
