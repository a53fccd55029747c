//! Means that are taken in the wrong place, or in the wrong way.

use super::model::{Model, Pick, Rounding, WinValue};
use super::{Cause, Suspect, suspect};

/// The deepest average that is tried, short of the standard's depth.
const DEEPEST_AVERAGE: u32 = 4;

/// What a program may take the mean of, and its picks for its own turns and for the opponent's.
const AVERAGES: [(&str, Pick, Pick); 4] = [
    ("both sides' moves", Pick::Mean, Pick::Mean),
    ("the opponent's replies", Pick::Maximum, Pick::Mean),
    ("the leaves below each move", Pick::LeafMean, Pick::LeafMean),
    ("the leaves below each move", Pick::LeafSum, Pick::LeafSum),
];

type RoundingRule = fn(f64) -> f64;

pub(super) fn mean_suspects(sound: &Model) -> Vec<Suspect> {
    if sound.other == Pick::Minimum {
        return means_for_minimax(sound);
    }
    let mut suspects = integer_divisions(sound);
    let task = if sound.own == Pick::Mean {
        "The task is the mean of the children's values, at every level below the root."
    } else {
        "The task is the maximum on its own turns, and the mean on the opponent's."
    };
    for (over, own, other) in AVERAGES {
        let cause = Cause::new("averaging", format!("averages over {over}"), task);
        suspects.push(suspect(
            cause,
            Model {
                own,
                other,
                ..sound.clone()
            },
        ));
    }
    let minimax = Model {
        own: Pick::Maximum,
        other: Pick::Minimum,
        ..sound.clone()
    };
    for model in minimax.and_preferring_sooner_wins() {
        let cause = Cause::new(
            "no-mean",
            "takes the worst reply, as minimax does, in place of the mean",
            task,
        );
        suspects.push(suspect(cause, model));
    }
    suspects
}

fn integer_divisions(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    let cutting = Cause::new(
        "integer-division",
        "cuts the fraction off a mean, so moves that differ look tied",
        "Divide in floating point: `(double) sum / count` in Java or C, and `/` in place of `//` in Python.",
    );
    let rounding = Cause::new(
        "integer-division",
        "rounds a mean to a whole number, so moves that differ look tied",
        "Compare the means as they are, and round one only to print it.",
    );
    // C and Java cut towards 0, and Python's // rounds down. A half goes up in Java, and to an even number in Python.
    let forms: [(&Cause, RoundingRule); 4] = [
        (&cutting, f64::trunc),
        (&cutting, f64::floor),
        (&rounding, |mean| (mean + 0.5).floor()),
        (&rounding, f64::round_ties_even),
    ];
    for (cause, round) in forms {
        for is_at_every_level in [true, false] {
            let rounding = Some(Rounding {
                round,
                is_at_every_level,
            });
            suspects.push(suspect(
                cause.clone(),
                Model {
                    rounding,
                    ..sound.clone()
                },
            ));
        }
    }
    suspects
}

fn means_for_minimax(sound: &Model) -> Vec<Suspect> {
    let mut horizons = vec![sound.clone()];
    for depth in 2..sound.depth.min(DEEPEST_AVERAGE + 1) {
        let shallow = Model {
            depth,
            ..sound.clone()
        };
        // With no strength, an average over two plies only wins and blocks, as minimax would.
        let flat = (depth > 2).then(|| shallow.without_strength());
        horizons.push(shallow);
        horizons.extend(flat);
    }
    // A minimum or a maximum depends only on the order of the values, but a mean on their size too.
    let mut win_values = vec![WinValue::Alike];
    if sound.win.is_some() {
        win_values.extend([
            WinValue::SoonerIsBetter,
            WinValue::Countdown(10),
            WinValue::Countdown(11),
        ]);
    }
    let mut suspects = Vec::new();
    for horizon in horizons {
        for (over, own, other) in AVERAGES {
            for &win_value in &win_values {
                let model = Model {
                    own,
                    other,
                    win_value,
                    ..horizon.clone()
                };
                suspects.push(suspect(averaging(over, &model), model));
            }
        }
    }
    suspects
}

fn averaging(over: &str, model: &Model) -> Cause {
    let mut symptom = format!("averages over {over}");
    let mut depth = "full".to_owned();
    if model.has_horizon() {
        depth = model.depth.to_string();
        symptom += &format!(" to depth {depth}");
    }
    let mut remedy =
        "The opponent will choose the reply that is worst for it: take the minimum there."
            .to_owned();
    if model.own == Pick::Mean {
        remedy += &format!(" If averaging is the task, use --against \"average depth {depth}\".");
    }
    Cause::new("averaging", symptom, remedy)
}
