//! The words for values that may be estimates. Each estimate is marked with `~`.

use std::collections::BTreeSet;

use super::solution::{refutation, short};
use crate::base::Value;
use crate::base::words::listed;
use crate::games::State;
use crate::search::Side;
use crate::study::judge::Basis;
use crate::study::solution::Refutation;
use crate::view::text::game::state;
use crate::view::{Text, aside, number, say};

/// A search of any depth that finds a forced win has proved it.
pub(super) fn is_proved(state: &State, value: &Value, basis: Basis) -> bool {
    basis == Basis::Proof || state.is_win_or_loss(value)
}

/// A value for a table: `win`, or `~+12`.
pub(super) fn in_short(state: &State, value: &Value, basis: Basis) -> String {
    if is_proved(state, value, basis) {
        return short(state, value);
    }
    format!("~{}", number::signed(value))
}

/// `X wins`, or `X is ahead by ~12`, given the value for `side`.
pub(super) fn outlook(state: &State, side: Side, value: &Value, basis: Basis) -> String {
    if is_proved(state, value, basis) {
        return state::result(state, side, value);
    }
    match Side::ahead(&side.view(value.clone())) {
        Some(leader) => format!("{leader} is ahead by ~{}", number::plain(&value.abs())),
        None => "it is ~even".into(),
    }
}

pub(super) fn best_reply(after_mistake: &State, found: &Refutation, basis: Basis) -> Text {
    if basis == Basis::Proof || found.line.is_empty() {
        return refutation(after_mistake, found);
    }
    let line = state::line_of_play(after_mistake, &found.line);
    say(format!("The search expects {line}"))
}

/// What `~` means, if there are estimates among these.
pub(super) fn key(bases: impl IntoIterator<Item = Basis>) -> Text {
    let depths: BTreeSet<u32> = bases.into_iter().filter_map(Basis::depth).collect();
    if depths.is_empty() {
        return Text::default();
    }
    aside(format!(
        "~ marks an estimate, where the solver does not reach: minimax to depth {} with strength improved.",
        listed(depths, "or")
    ))
}
