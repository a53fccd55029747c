//! The ways to mix up minimum and maximum.

use super::model::{Model, Pick, RootChoice, WinValue};
use super::{Cause, Suspect, each_form, suspect};
use crate::base::words::listed;

pub(crate) fn sign_cause(symptom: impl Into<String>, sound: &Model) -> Cause {
    let remedy = if sound.other == Pick::Minimum {
        "Change sides at each ply. Take the maximum on its own turns and the minimum on the opponent's, \
         with every value from its own view."
    } else {
        "Change sides at each ply. Take the move with the greatest value, with every value from its own view."
    };
    Cause::new("sign", symptom, remedy)
}

pub(super) fn sign_suspects(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    let mut unsigned = Vec::new();
    for root in [RootChoice::Maximum, RootChoice::Minimum] {
        for own in in_place_of(sound.own) {
            for other in in_place_of(sound.other) {
                let model = Model {
                    root,
                    own,
                    other,
                    ..sound.clone()
                };
                if sound.win.is_some() {
                    let symptom =
                        "values a win alike whoever makes it, as when a negation is missing";
                    let model = Model {
                        win_value: WinValue::Unsigned,
                        ..model.clone()
                    };
                    unsigned.push(suspect(sign_cause(symptom, sound), model));
                }
                let symptom = slips(&model);
                if !symptom.is_empty() {
                    suspects.extend(each_form(&sign_cause(symptom, sound), model));
                }
            }
        }
    }
    suspects.extend(unsigned);
    suspects
}

/// The right pick comes first, so that of two forms with the same answers the simpler is named.
fn in_place_of(pick: Pick) -> Vec<Pick> {
    match pick {
        Pick::Maximum => vec![Pick::Maximum, Pick::Minimum],
        Pick::Minimum => vec![Pick::Minimum, Pick::Maximum],
        _ => vec![pick],
    }
}

fn slips(model: &Model) -> String {
    let mut slips = Vec::new();
    if model.root == RootChoice::Minimum {
        slips.push("minimises at the root");
    }
    if model.own == Pick::Minimum {
        slips.push("minimises on its later turns");
    }
    if model.other == Pick::Maximum {
        slips.push("maximises on the opponent's turns");
    }
    listed(slips, "and")
}
