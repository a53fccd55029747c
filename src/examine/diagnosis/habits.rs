//! Faults that show in the answers themselves, with no search to model.

use super::causes::{self, Cause};
use super::fit::{
    ENOUGH_EVIDENCE, Fit, MIN_MISTAKES, Observation, TieBreak, TrackRecord, order_behind,
};
use crate::base::words::excerpt;
use crate::examine::marking::{Attempt, Grade};
use crate::game::Move;
use crate::games::State;

/// So many illegal repeats of one answer are no accident.
const MIN_REPEATS: usize = 5;

/// A longer order of moves is cut short.
const MAX_NAMED: usize = 9;

/// The illegal answers are all the same, and come only when every move loses.
pub(super) fn lost_default(attempts: &[Attempt<'_>]) -> Option<Cause> {
    let mut illegal = attempts.to_vec();
    illegal.retain(|attempt| attempt.grade == Grade::Illegal);
    let first = illegal.first()?;
    let default = &first.answer.text;
    let is_default = |one: &Attempt<'_>| one.question.lost && one.answer.text == *default;
    if illegal.len() < MIN_MISTAKES || !illegal.iter().all(is_default) {
        return None;
    }
    if first.question.state.win_value().is_none() {
        return Some(causes::STARTS_AT_ZERO);
    }
    Some(causes::LOST_DEFAULT.with("answer", excerpt(default)))
}

/// Every answer is the same move, legal or not.
pub(super) fn same_answer(attempts: &[Attempt<'_>]) -> Option<Cause> {
    let legal = attempts.iter().find(|attempt| attempt.choice.is_some())?;
    let first = &legal.answer.text;
    let illegal = attempts.iter().filter(|attempt| attempt.choice.is_none());
    let fits = illegal.count() >= MIN_REPEATS
        && attempts.iter().all(|attempt| attempt.answer.text == *first);
    fits.then(|| causes::SAME_ANSWER.with("answer", excerpt(first)))
}

/// Every answer is the first legal move of one order.
pub(super) fn fixed_order(attempts: &[Attempt<'_>]) -> Option<Cause> {
    let tie_break = |attempt: &Attempt<'_>| Some((attempt.choice?, attempt.question.state.moves()));
    let tie_breaks: Vec<TieBreak> = attempts.iter().map(tie_break).collect::<Option<_>>()?;
    let order = order_behind(&tie_breaks, ENOUGH_EVIDENCE)?;

    let name = |choice: &Move| {
        let mut states = attempts.iter().map(|attempt| &attempt.question.state);
        let state = states.find(|state| state.moves().contains(choice))?;
        Some(state.name(*choice))
    };
    let mut names = Vec::from_iter(order.iter().take(MAX_NAMED).filter_map(name));
    if order.len() > MAX_NAMED {
        names.push("and so on".into());
    }
    Some(causes::FIXED_ORDER.with("order", names.join(" ")))
}

/// One side's answers are all right, and the other's might as well be guesses.
pub(super) fn one_side(observations: &[Observation<'_>]) -> Option<(Cause, Fit)> {
    let side_of = |observation: &Observation<'_>| observation.attempt.question.side();
    let failing = side_of(
        observations
            .iter()
            .find(|observation| observation.is_wrong())?,
    );
    let sound = failing.other();
    observations
        .iter()
        .find(|observation| side_of(observation) == sound)?;
    let fit = fit_of(observations, |observation| match side_of(observation) {
        side if side == failing => observation.plausible.clone(),
        _ => observation.right.clone(),
    })?;
    let cause = causes::ONE_SIDE.with("right", sound).with("wrong", failing);
    Some((cause.with("option", sound.to_string().to_lowercase()), fit))
}

/// Fail-hard pruning makes every move after the first best one look tied, and the program picks one at random.
pub(super) fn bounds_at_random(observations: &[Observation<'_>]) -> Option<(Cause, Fit)> {
    let fit_in = |order: fn(&mut [Move])| {
        let fit = fit_of(observations, |observation| {
            let mut moves = observation.attempt.question.state.moves();
            order(&mut moves);
            let first_best = moves.iter().position(|one| observation.right.contains(one));
            moves.split_off(first_best.unwrap_or(0))
        });
        // This fault allows so many moves that only the number of blunders tells it from others.
        fit.filter(|fit| fit.is_close() && !fit.is_exact)
    };
    let fit = fit_in(<[Move]>::sort).or_else(|| fit_in(<[Move]>::reverse))?;
    Some((causes::BOUND_AS_TIE, fit))
}

/// `None` unless every answer is among the moves that are `admitted`.
fn fit_of(
    observations: &[Observation<'_>],
    admitted: impl Fn(&Observation<'_>) -> Vec<Move>,
) -> Option<Fit> {
    let mut record = TrackRecord::default();
    let admits =
        |observation: &Observation<'_>| record.admits_any_of(observation, &admitted(observation));
    observations.iter().all(admits).then(|| record.fit())
}

/// The answers without the wins in one, if all were taken, and then likewise without the blocks.
pub(super) fn without_wins_and_blocks<'a>(
    observations: &[Observation<'a>],
) -> Option<Vec<Observation<'a>>> {
    let mut remaining = observations.to_vec();
    for urgent_moves in [State::wins_at_once, State::blocks] {
        let urgent =
            |observation: &Observation<'_>| urgent_moves(&observation.attempt.question.state);
        let is_quiet = |observation: &Observation<'_>| urgent(observation).is_empty();
        let is_met = |observation: &Observation<'_>| {
            is_quiet(observation) || observation.is_among(&urgent(observation))
        };
        if remaining.iter().all(is_met) {
            remaining.retain(is_quiet);
        }
    }
    (remaining.len() < observations.len()).then_some(remaining)
}
