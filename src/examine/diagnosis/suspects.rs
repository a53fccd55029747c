//! The faults that any game's search can have, each as a small change to the sound search.

use super::causes::{
    BOUND_AS_TIE, CUTS_A_MEAN, Cause, IF_VERY_SHALLOW, MEAN_FOR_MINIMUM, NO_MEAN, ROUNDS_A_MEAN,
    SHALLOW, SIGN, STARTS_AT_ZERO, TO_THE_END, TOO_DEEP, WRONG_DRAW, WRONG_MEAN,
};
use super::model::{DrawValue, Model, Pick, RootChoice, Rounding, Suspect, WinValue};
use super::slips::{bookkeeping_slips, wrong_line_tests};
use super::strengths::{miscounted_lines, wrong_strengths};
use crate::base::words::{counted, listed};
use crate::search::Side;

/// The deepest search that is tried as a shallow one.
const DEEPEST: u32 = 8;
/// The deepest average that is tried, short of the standard's depth.
const DEEPEST_AVERAGE: u32 = 4;

const WRONG_DRAWS: [(&str, DrawValue); 4] = [
    ("a loss", DrawValue::Loss),
    ("a win", DrawValue::Win),
    ("a win for X", DrawValue::WinFor(Side::X)),
    ("a win for O", DrawValue::WinFor(Side::O)),
];

/// What a program may take the mean of, and its picks for its own turns and for the opponent's.
const AVERAGES: [(&str, Pick, Pick); 4] = [
    ("both sides' moves", Pick::Mean, Pick::Mean),
    ("the opponent's replies", Pick::Maximum, Pick::Mean),
    ("the leaves below each move", Pick::LeafMean, Pick::LeafMean),
    ("the leaves below each move", Pick::LeafSum, Pick::LeafSum),
];

type RoundingRule = fn(f64) -> f64;

/// C and Java cut towards 0, and Python's // rounds down. A half goes up in Java, and to an even number in Python.
const ROUNDINGS: [(Cause, RoundingRule); 4] = [
    (CUTS_A_MEAN, f64::trunc),
    (CUTS_A_MEAN, f64::floor),
    (ROUNDS_A_MEAN, |mean| (mean + 0.5).floor()),
    (ROUNDS_A_MEAN, f64::round_ties_even),
];

/// All but the mixed-up signs. Of suspects with the same answers the first is named, so the commoner come first.
pub(super) fn all_suspects(sound: &Model) -> Vec<Suspect> {
    let families = [
        wrong_line_tests,
        miscounted_lines,
        bookkeeping_slips,
        wrong_draws,
        zero_starts,
        bounds_as_ties,
        too_shallow,
        too_deep,
        wrong_strengths,
        wrong_means,
    ];
    families.iter().flat_map(|family| family(sound)).collect()
}

fn wrong_draws(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for (words, draw_value) in WRONG_DRAWS.into_iter().filter(|_| sound.plays_to_win()) {
        let model = sound.but(|model| model.draw_value = draw_value);
        suspects.extend(model.suspected_of(WRONG_DRAW.with("result", words)));
    }
    suspects
}

fn zero_starts(sound: &Model) -> Vec<Suspect> {
    let mut searches = vec![sound.clone()];
    if sound.own == Pick::Maximum {
        searches.push(sound.picking(Pick::MaximumFromZero, sound.other));
    }
    // Where the sides play to win, this form would be a search to depth 1.
    if sound.is_minimax() && !sound.plays_to_win() {
        searches.push(sound.picking(Pick::MaximumFromZero, Pick::MinimumFromZero));
    }
    let mut suspects = Vec::new();
    for search in searches {
        for takes_zero in [false, true] {
            for has_default in [true, false] {
                let root = RootChoice::AboveZero {
                    takes_zero,
                    has_default,
                };
                let model = search.but(|model| model.root = root);
                suspects.extend(model.suspected_of(STARTS_AT_ZERO));
            }
        }
    }
    suspects
}

fn bounds_as_ties(sound: &Model) -> Vec<Suspect> {
    if !sound.is_minimax() {
        return Vec::new();
    }
    let model = sound.but(|model| model.root = RootChoice::MaximumOrBound);
    model.suspected_of(BOUND_AS_TIE)
}

// Depths.

/// Searches with no strength that stop too soon, the deepest first.
/// Where the sides play to win, each admits whatever any strength would choose at its depth.
pub(super) fn shallow_suspects(sound: &Model) -> Vec<(u32, Vec<Suspect>)> {
    let flat = sound.without_strength();
    let at = |depth: u32| (depth, stopping_at(depth, &flat));
    lesser_depths(sound).map(at).collect()
}

/// The same with the task's own strength.
fn too_shallow(sound: &Model) -> Vec<Suspect> {
    let has_a_strength = sound.has_horizon() || !sound.plays_to_win();
    let depths = lesser_depths(sound).filter(|_| has_a_strength);
    depths.flat_map(|depth| stopping_at(depth, sound)).collect()
}

fn lesser_depths(sound: &Model) -> impl Iterator<Item = u32> {
    (1..sound.depth.min(DEEPEST + 1)).rev()
}

fn stopping_at(depth: u32, model: &Model) -> Vec<Suspect> {
    let mut cause = SHALLOW
        .with("depth", depth)
        .with("plies", counted(depth, "ply"));
    if depth <= 2 {
        cause = cause.and(IF_VERY_SHALLOW);
    }
    model.at_depth(depth).suspected_of(cause)
}

/// Searches that go past the task's depth, the commonest first.
fn too_deep(sound: &Model) -> Vec<Suspect> {
    if !sound.has_horizon() {
        return Vec::new();
    }
    let task = sound.depth;
    let to_depth = |depth: u32| {
        let cause = TOO_DEEP.with("depth", depth).with("task", task);
        sound.at_depth(depth).suspected_of(cause)
    };
    let to_the_end = |how: &str, model: &Model| {
        let cause = TO_THE_END.with("how", how).with("task", task);
        model
            .at_depth(sound.task.start.plies_left())
            .suspected_of(cause)
    };
    let mut suspects = to_depth(task + 1);
    suspects.extend(to_the_end("", sound));
    if !sound.is_minimax() {
        let minimax = sound.picking(Pick::Maximum, Pick::Minimum);
        suspects.extend(to_the_end(" with no mean, as minimax does", &minimax));
    }
    suspects.extend(to_depth(2 * task));
    for depth in (task + 2..=task + 3).filter(|&depth| depth != 2 * task) {
        suspects.extend(to_depth(depth));
    }
    suspects
}

// Means.

fn wrong_means(sound: &Model) -> Vec<Suspect> {
    if sound.is_minimax() {
        return means_for_minimax(sound);
    }
    let mut suspects = Vec::new();
    for (cause, round) in ROUNDINGS {
        for is_at_every_level in [true, false] {
            let rounding = Rounding {
                round,
                is_at_every_level,
            };
            let model = sound.but(|model| model.rounding = Some(rounding));
            suspects.push((cause.clone(), model));
        }
    }
    let task = if sound.own == Pick::Mean {
        "the mean of the children's values, at every level below the root"
    } else {
        "the maximum on its own turns, and the mean on the opponent's"
    };
    for (what, own, other) in AVERAGES {
        let cause = WRONG_MEAN.with("what", what).with("task", task);
        suspects.push((cause, sound.picking(own, other)));
    }
    let minimax = sound.picking(Pick::Maximum, Pick::Minimum);
    suspects.extend(minimax.suspected_of(NO_MEAN.with("task", task)));
    suspects
}

fn means_for_minimax(sound: &Model) -> Vec<Suspect> {
    let mut horizons = vec![sound.clone()];
    for depth in 2..sound.depth.min(DEEPEST_AVERAGE + 1) {
        horizons.push(sound.at_depth(depth));
        // With no strength, an average over two plies only wins and blocks, as minimax would.
        horizons.extend((depth > 2).then(|| sound.at_depth(depth).without_strength()));
    }
    // A minimum or a maximum depends only on the order of the values, but a mean on their size too.
    let mut win_values = vec![WinValue::Alike];
    if let Some(step) = sound.task.win {
        let countdown = |from: f64| WinValue::Countdown {
            start: from * step,
            step,
        };
        win_values.extend([WinValue::SoonerIsBetter, countdown(10.0), countdown(11.0)]);
    }
    let mut suspects = Vec::new();
    for horizon in horizons {
        for (what, own, other) in AVERAGES {
            let search = horizon.picking(own, other);
            for &win_value in &win_values {
                let model = search.but(|model| model.win_value = win_value);
                suspects.push((averaging(what, &model), model));
            }
        }
    }
    suspects
}

fn averaging(what: &str, model: &Model) -> Cause {
    let (what, depth) = if model.has_horizon() {
        (
            format!("{what} to depth {}", model.depth),
            model.depth.to_string(),
        )
    } else {
        (what.into(), "full".into())
    };
    let cause = MEAN_FOR_MINIMUM.with("what", what);
    if model.own != Pick::Mean {
        return cause;
    }
    cause.and(&format!(
        "If averaging is the task, use --against \"average depth {depth}\"."
    ))
}

// Signs.

pub(super) fn sign_cause(mix: &str, sound: &Model) -> Cause {
    let picks = if sound.is_minimax() {
        "the maximum on its own turns and the minimum on the opponent's"
    } else {
        "the move with the greatest value"
    };
    SIGN.with("mix", mix).with("picks", picks)
}

/// The ways to mix up minimum and maximum, or the sides.
pub(super) fn sign_suspects(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    let mut unsigned = Vec::new();
    for root in [RootChoice::Maximum, RootChoice::Minimum] {
        for own in in_place_of(sound.own) {
            for other in in_place_of(sound.other) {
                let model = sound.picking(own, other).but(|model| model.root = root);
                if sound.plays_to_win() {
                    let mix = "values a win alike whoever makes it, as when a negation is missing";
                    let model = model.but(|model| model.win_value = WinValue::Unsigned);
                    unsigned.push((sign_cause(mix, sound), model));
                }
                let mix = wrong_picks(&model);
                if !mix.is_empty() {
                    suspects.extend(model.suspected_of(sign_cause(&mix, sound)));
                }
            }
        }
    }
    suspects.extend(unsigned);
    if sound.task.board.is_some() {
        let cause = sign_cause("searches as if it moved again after its own move", sound);
        suspects.extend(
            sound
                .but(|model| model.moves_twice = true)
                .suspected_of(cause),
        );
    }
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

fn wrong_picks(model: &Model) -> String {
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
