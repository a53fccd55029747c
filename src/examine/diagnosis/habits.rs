//! Faults that show in the answers themselves, with no search to model.

use super::causes::{
    BOUND_AS_TIE, Cause, FIXED_ORDER, LOST_DEFAULT, ONE_SIDE, SAME_ANSWER, STARTS_AT_ZERO,
};
use super::fit::{ENOUGH_EVIDENCE, Fit, TieBreak, order_behind};
use crate::base::words::excerpt;
use crate::examine::marking::{Attempt, Grade};
use crate::game::Move;
use crate::games::State;

/// The factor by which a count of blunders may miss its prediction when ties are broken at random.
const MAX_ERROR_WITH_RANDOM_TIES: f64 = 1.15;

/// So many illegal repeats of one answer are no accident.
const MIN_REPEATS: usize = 5;

/// A longer order of moves is cut short.
const MAX_NAMED: usize = 9;

/// The illegal answers are all the same, and come only when every move loses.
pub(super) fn lost_default(attempts: &[Attempt<'_>]) -> Option<Cause> {
    let illegal = || {
        attempts
            .iter()
            .filter(|attempt| attempt.grade == Grade::Illegal)
    };
    let first = illegal().next()?;
    let default = &first.answer.text;
    if !illegal().all(|attempt| attempt.question.lost && attempt.answer.text == *default) {
        return None;
    }
    if first.question.state.win_value().is_none() {
        return Some(STARTS_AT_ZERO);
    }
    Some(LOST_DEFAULT.with("answer", excerpt(default)))
}

/// Every answer is the same move, legal or not.
pub(super) fn same_answer(attempts: &[Attempt<'_>]) -> Option<Cause> {
    let first = &attempts
        .iter()
        .find(|attempt| attempt.choice.is_some())?
        .answer
        .text;
    let illegal = attempts.iter().filter(|attempt| attempt.choice.is_none());
    let fits = illegal.count() >= MIN_REPEATS
        && attempts.iter().all(|attempt| attempt.answer.text == *first);
    fits.then(|| SAME_ANSWER.with("answer", excerpt(first)))
}

/// Every answer is the first legal move of one order.
pub(super) fn fixed_order(attempts: &[Attempt<'_>]) -> Option<Cause> {
    let tie_break = |attempt: &Attempt<'_>| Some((attempt.choice?, attempt.question.state.moves()));
    let tie_breaks: Vec<TieBreak> = attempts.iter().map(tie_break).collect::<Option<_>>()?;
    let order = order_behind(&tie_breaks).filter(|order| order.evidence >= ENOUGH_EVIDENCE)?;

    let name = |choice: &Move| {
        let place = tie_breaks
            .iter()
            .position(|(_, moves)| moves.contains(choice))?;
        Some(attempts[place].question.state.name(*choice))
    };
    let mut names: Vec<String> = order
        .moves
        .iter()
        .take(MAX_NAMED)
        .filter_map(name)
        .collect();
    if order.moves.len() > MAX_NAMED {
        names.push("and so on".into());
    }
    Some(FIXED_ORDER.with("order", names.join(" ")))
}

/// One side's answers are all right, and the other's might as well be guesses.
pub(super) fn one_side(attempts: &[Attempt<'_>]) -> Option<(Cause, Fit)> {
    let failing = attempts
        .iter()
        .find(|attempt| attempt.is_wrong())?
        .question
        .side();
    let sound = failing.other();
    let mut fit = Fit::default();
    let mut as_sound = Fit::default();
    for attempt in attempts {
        if attempt.question.side() == failing {
            fit.record(attempt, &attempt.question.state.moves());
        } else if attempt.is_wrong() {
            return None;
        } else {
            as_sound.record(attempt, &attempt.question.right);
        }
    }
    let cause = ONE_SIDE.with("right", sound).with("wrong", failing);
    let cause = cause.with("option", sound.to_string().to_lowercase());
    let fit = fit.and(as_sound);
    fit.is_convincing().then_some((cause, fit))
}

/// Fail-hard pruning makes every move after the first best one look tied, and the program picks one at random.
pub(super) fn bounds_at_random(attempts: &[Attempt<'_>]) -> Option<(Cause, Fit)> {
    let fit_in = |order: fn(&mut [Move])| {
        let mut fit = Fit::default();
        for attempt in attempts {
            let mut moves = attempt.question.state.moves();
            order(&mut moves);
            let first_best = moves
                .iter()
                .position(|choice| attempt.question.right.contains(choice))?;
            let tied = &moves[first_best..];
            attempt.choice.filter(|choice| tied.contains(choice))?;
            fit.record(attempt, tied);
        }
        // This fault allows so many moves that only the number of blunders tells it from others.
        (fit.is_convincing() && fit.error() <= MAX_ERROR_WITH_RANDOM_TIES)
            .then_some((BOUND_AS_TIE, fit))
    };
    fit_in(<[Move]>::sort).or_else(|| fit_in(<[Move]>::reverse))
}

/// The answers without the wins in one, if all were taken, and then likewise without the blocks.
pub(super) fn without_wins_and_blocks<'a>(attempts: &[Attempt<'a>]) -> Option<Vec<Attempt<'a>>> {
    let mut remaining = attempts.to_vec();
    for urgent_moves in [State::wins_at_once, State::blocks] {
        let is_quiet = |attempt: &Attempt<'_>| urgent_moves(&attempt.question.state).is_empty();
        let plays_urgent_move = |attempt: &Attempt<'_>| {
            let urgent = urgent_moves(&attempt.question.state);
            attempt
                .choice
                .is_some_and(|choice| urgent.contains(&choice))
        };
        if remaining
            .iter()
            .all(|attempt| is_quiet(attempt) || plays_urgent_move(attempt))
        {
            remaining.retain(is_quiet);
        }
    }
    (remaining.len() < attempts.len()).then_some(remaining)
}
