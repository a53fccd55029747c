//! The faults that any game's search can have, each as a small change to the sound search.

use super::causes::{self, Cause, IF_VERY_SHALLOW};
use super::model::{AtPass, Model, Pick, RootChoice, Rounding, Suspect, WinValue, lead, sign_of};
use super::{slips, strengths};
use crate::base::words::{counted, listed};
use crate::search::Side;

/// The deepest search that is tried as a shallow one.
pub(super) const DEEPEST: u32 = 8;
/// The deepest average that is tried, short of the standard's depth.
const DEEPEST_AVERAGE: u32 = 4;

type DrawSign = fn(Side) -> f64;

const WRONG_DRAWS: [(&str, DrawSign); 4] = [
    ("a loss", |_| -1.0),
    ("a win", |_| 1.0),
    ("a win for X", |me| sign_of(me == Side::X)),
    ("a win for O", |me| sign_of(me == Side::O)),
];

const WRONG_PASSES: [(&str, AtPass); 3] = [
    ("stops searching", AtPass::IsRated),
    ("ends the game", AtPass::EndsTheGame),
    ("counts a loss", AtPass::Loses),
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
    (causes::CUTS_A_MEAN, f64::trunc),
    (causes::CUTS_A_MEAN, f64::floor),
    (causes::ROUNDS_A_MEAN, |mean| (mean + 0.5).floor()),
    (causes::ROUNDS_A_MEAN, f64::round_ties_even),
];

/// Sound searches that do the task, and yet may differ from the standard. No cause is named for these.
pub(super) fn variants(sound: &Model) -> Vec<Model> {
    let mut models = same_searches(sound);
    models[0].at_pass = AtPass::CostsNoDepth;
    if sound.task.plan.is_any() {
        models.extend(too_deep(sound).into_iter().map(|(_, model)| model));
    }
    models
}

/// The sound search, and in a game for points the other plain ways to rate its leaves.
fn same_searches(sound: &Model) -> Vec<Model> {
    let mut models = vec![sound.clone()];
    if !sound.plays_to_win() {
        let is_any = sound.task.plan.is_any();
        models.extend(is_any.then(|| sound.rating_by(lead)));
        models.push(models[models.len() - 1].but(|model| model.rates_endings = true));
    }
    models
}

/// Sound searches with another strength or depth than the task's.
pub(super) fn departures(sound: &Model) -> Vec<Suspect> {
    let mut suspects = strengths::lesser_strengths(sound);
    for depth in (1..sound.depth.min(DEEPEST + 1)).rev() {
        let model = sound.at_depth(depth);
        suspects.extend(model.rating_by(lead).suspected_of(shallow(depth)));
        suspects.extend(model.suspected_of(shallow(depth)));
    }
    if !sound.task.plan.is_any() {
        suspects.extend(too_deep(sound));
    }
    suspects
}

/// All but the mixed-up signs. Of suspects with the same answers the first is named, so the commoner come first.
pub(super) fn bugs(sound: &Model) -> Vec<Suspect> {
    let families = [
        slips::mistimed_line_tests,
        slips::missing_lines,
        strengths::miscounted_lines,
        wrong_passes,
        slips::bookkeeping_slips,
        wrong_draws,
        zero_starts,
        wrong_roots,
        strengths::wrong_views,
        wrong_means,
    ];
    families.iter().flat_map(|family| family(sound)).collect()
}

fn wrong_passes(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for search in same_searches(sound) {
        for (what, at_pass) in WRONG_PASSES {
            let model = search.but(|model| model.at_pass = at_pass);
            suspects.extend(model.suspected_of(causes::PASS.with("what", what)));
        }
    }
    suspects
}

fn wrong_draws(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for (words, draw_sign) in WRONG_DRAWS.into_iter().filter(|_| sound.plays_to_win()) {
        let model = sound.but(|model| model.draw_sign = draw_sign);
        suspects.extend(model.suspected_of(causes::WRONG_DRAW.with("result", words)));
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
    for mut model in searches {
        for takes_zero in [false, true] {
            for has_default in [true, false] {
                model.root = RootChoice::AboveZero {
                    takes_zero,
                    has_default,
                };
                suspects.extend(model.clone().suspected_of(causes::STARTS_AT_ZERO));
            }
        }
    }
    suspects
}

/// The values are right, and yet the root answers with another move.
fn wrong_roots(sound: &Model) -> Vec<Suspect> {
    let mut faults = Vec::new();
    if sound.is_minimax() && !sound.start().has_chance() {
        faults.push((causes::BOUND_AS_TIE, RootChoice::MaximumOrBound));
        for (which, ply) in [("last", u32::MAX), ("second", 2)] {
            let cause = causes::MOVE_FROM_BELOW.with("which", which);
            faults.push((cause, RootChoice::FromBelow(ply)));
        }
    }
    let suspects = |(cause, root)| sound.but(|model| model.root = root).suspected_of(cause);
    faults.into_iter().flat_map(suspects).collect()
}

pub(super) fn shallow(depth: u32) -> Cause {
    let cause = causes::SHALLOW.with("depth", depth);
    let more = if depth <= 2 { IF_VERY_SHALLOW } else { "" };
    cause.with("plies", counted(depth, "ply")).and(more)
}

/// Searches that go past the task's depth, the commonest first.
fn too_deep(sound: &Model) -> Vec<Suspect> {
    if !sound.has_horizon() {
        return Vec::new();
    }
    let task = sound.depth;
    let to_depth = |depth: u32| {
        let cause = causes::TOO_DEEP.with("depth", depth).with("task", task);
        sound.at_depth(depth).suspected_of(cause)
    };
    let to_the_end = |how: &str, model: &Model| {
        let cause = causes::TO_THE_END.with("how", how).with("task", task);
        let model = model.at_depth(sound.start().plies_left());
        model.suspected_of(cause)
    };
    let mut suspects = [to_depth(task + 1), to_the_end("", sound)].concat();
    if !sound.is_minimax() {
        let minimax = sound.picking(Pick::Maximum, Pick::Minimum);
        suspects.extend(to_the_end(" with no mean, as minimax does", &minimax));
    }
    suspects.extend([2 * task, task + 2, task + 3].map(to_depth).concat());
    suspects
}

fn wrong_means(sound: &Model) -> Vec<Suspect> {
    if sound.is_minimax() {
        return means_for_minimax(sound);
    }
    let mut suspects = Vec::new();
    for (cause, round) in ROUNDINGS {
        for is_at_every_level in [true, false] {
            let rounding = Some(Rounding {
                round,
                is_at_every_level,
            });
            suspects.push((cause.clone(), sound.but(|model| model.rounding = rounding)));
        }
    }
    let task = match sound.own {
        Pick::Mean => "the mean of the children's values, at every level below the root",
        _ => "the maximum on its own turns, and the mean on the opponent's",
    };
    for (what, own, other) in AVERAGES {
        let cause = causes::WRONG_MEAN.with("what", what).with("task", task);
        suspects.push((cause, sound.picking(own, other)));
    }
    let minimax = sound.picking(Pick::Maximum, Pick::Minimum);
    suspects.extend(minimax.suspected_of(causes::NO_MEAN.with("task", task)));
    suspects
}

fn means_for_minimax(sound: &Model) -> Vec<Suspect> {
    let mut horizons = vec![sound.clone()];
    for depth in 2..sound.depth.min(DEEPEST_AVERAGE + 1) {
        horizons.extend([sound.at_depth(depth), sound.at_depth(depth).rating_by(lead)]);
    }
    // A minimum or a maximum depends only on the order of the values, but a mean on their size too.
    let mut win_values = vec![WinValue::Alike];
    if let Some(step) = sound.task.win {
        let countdown = |from: f64| WinValue::Countdown(from * step, step);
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
    let (mut what, mut depth) = (what.to_owned(), "full".to_owned());
    if model.has_horizon() {
        depth = model.depth.to_string();
        what += &format!(" to depth {depth}");
    }
    let mut cause = causes::MEAN_FOR_MINIMUM.with("what", what);
    if model.own == Pick::Mean {
        cause = cause.and(" If averaging is the task, use --against \"average depth {depth}\".");
    }
    cause.with("depth", depth)
}

pub(super) fn sign_cause(mix: &str, sound: &Model) -> Cause {
    let picks = match sound.other {
        Pick::Minimum => "the maximum on its own turns and the minimum on the opponent's",
        _ => "the move with the greatest value",
    };
    causes::SIGN.with("mix", mix).with("picks", picks)
}

/// The ways to mix up minimum and maximum, or the sides.
pub(super) fn wrong_signs(sound: &Model) -> Vec<Suspect> {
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
        let mix = "searches as if it moved again after its own move";
        let model = sound.but(|model| model.moves_twice = true);
        suspects.extend(model.suspected_of(sign_cause(mix, sound)));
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
    let slips = [
        (model.root == RootChoice::Minimum).then_some("minimises at the root"),
        (model.own == Pick::Minimum).then_some("minimises on its later turns"),
        (model.other == Pick::Maximum).then_some("maximises on the opponent's turns"),
    ];
    listed(slips.into_iter().flatten(), "and")
}
