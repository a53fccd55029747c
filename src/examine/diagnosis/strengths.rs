//! Searches that are right, but rate their leaves in another way.

use std::rc::Rc;

use super::{Cause, Model, Suspect, suspect};
use crate::games::State;
use crate::search::Side;
use crate::strength::Whose;

/// Whose view a leaf is rated from, given the leaf and the side at the root.
type View = fn(&State, Side) -> Side;

const WRONG_VIEWS: [(&str, View); 5] = [
    ("the opponent's view", |_, me| me.other()),
    ("X's view, even as O", |_, _| Side::X),
    ("O's view, even as X", |_, _| Side::O),
    ("the view of the side to move there", |leaf, _| leaf.turn()),
    ("the view of the side that moved last", |leaf, _| {
        leaf.turn().other()
    }),
];

/// In a game for points, a program may or may not use its strength on a finished game too.
/// `fault` follows "a strength that".
pub(crate) fn strength_suspects(fault: &str, model: Model) -> Vec<Suspect> {
    let cause = Cause::new(
        "strength",
        format!("searches rightly, but with a strength that {fault}"),
        "Set up the first board, and compare its numbers with `show strength`.",
    );
    let mut models = model.clone().and_preferring_sooner_wins();
    if model.win.is_none() {
        models.push(Model {
            rates_endings: true,
            ..model
        });
    }
    models
        .into_iter()
        .map(|model| suspect(cause.clone(), model))
        .collect()
}

pub(super) fn wrong_strengths(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    if !sound.has_horizon() {
        return suspects;
    }
    let terms = sound.formula.terms();
    for &(_, left_out) in terms.iter().filter(|(whose, _)| *whose == Whose::Mine) {
        let model = sound.counting(move |state, term, side, _| {
            if term == left_out {
                0
            } else {
                state.count_term(term, side)
            }
        });
        suspects.extend(strength_suspects(
            &format!("leaves out the term `{}`", left_out),
            model,
        ));
    }
    for (owner, words) in [(Whose::Theirs, "the opponent's"), (Whose::Mine, "its own")] {
        let model = sound.counting(move |state, term, side, whose| {
            if whose == owner {
                0
            } else {
                state.count_term(term, side)
            }
        });
        suspects.extend(strength_suspects(
            &format!("leaves out all {words} terms"),
            model,
        ));
        for &(_, left_out) in terms.iter().filter(|(whose, _)| *whose == owner) {
            let model = sound.counting(move |state, term, side, whose| {
                if whose == owner && term == left_out {
                    0
                } else {
                    state.count_term(term, side)
                }
            });
            suspects.extend(strength_suspects(
                &format!("leaves out {words} `{}`", left_out),
                model,
            ));
        }
    }
    for (words, view) in WRONG_VIEWS {
        let right = Rc::clone(&sound.rating);
        let model = Model {
            rating: Rc::new(move |leaf, me| right(leaf, view(leaf, me))),
            ..sound.clone()
        };
        suspects.extend(strength_suspects(
            &format!("takes the wrong side's view ({words})"),
            model,
        ));
    }
    suspects
}
