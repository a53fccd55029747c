//! The faults that any game's search can have, each as a small change to the sound search.

use super::means::mean_suspects;
use super::model::{DrawValue, Model, Pick, RootChoice};
use super::strengths::wrong_strengths;
use super::{Cause, Suspect, each_form};
use crate::base::words::counted;
use crate::search::Side;

/// The deepest search that is tried as a shallow one.
const DEEPEST: u32 = 8;

/// All but the mixed-up signs. Of suspects with the same answers the first is named, so the commoner come first.
pub(super) fn general_suspects(sound: &Model) -> Vec<Suspect> {
    let mut suspects = wrong_draws(sound);
    suspects.extend(zero_starts(sound));
    if sound.other == Pick::Minimum {
        let model = Model {
            root: RootChoice::MaximumOrBound,
            ..sound.clone()
        };
        suspects.extend(each_form(&bound_as_tie(), model));
    }
    suspects.extend(wrong_depths(sound));
    suspects.extend(wrong_strengths(sound));
    suspects.extend(mean_suspects(sound));
    suspects
}

/// Searches with no strength that stop too soon, the deepest first.
/// Where the sides play to win, each admits whatever any strength would choose at its depth.
pub(super) fn shallow_suspects(sound: &Model) -> Vec<(u32, Vec<Suspect>)> {
    let at = |depth: u32| {
        let model = Model {
            depth,
            ..sound.without_strength()
        };
        (depth, each_form(&shallow(depth), model))
    };
    (1..sound.depth.min(DEEPEST + 1)).rev().map(at).collect()
}

fn wrong_depths(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for depth in (1..sound.depth.min(DEEPEST + 1)).rev() {
        if sound.has_horizon() || sound.win.is_none() {
            suspects.extend(each_form(
                &shallow(depth),
                Model {
                    depth,
                    ..sound.clone()
                },
            ));
        }
    }
    if sound.has_horizon() {
        suspects.extend(too_deep(sound));
    }
    suspects
}

/// Searches that go past the task's depth, the commonest first.
fn too_deep(sound: &Model) -> Vec<Suspect> {
    let task = sound.depth;
    let to_depth = |depth: u32| {
        let cause = Cause::new(
            "too-deep",
            format!("searches to depth {depth}, where the task is depth {task}"),
            "The move at the root is the first ply, and each side's move is one more.",
        );
        each_form(
            &cause,
            Model {
                depth,
                ..sound.clone()
            },
        )
    };
    let to_the_end = |how: &str, own: Pick, other: Pick| {
        let cause = Cause::new(
            "too-deep",
            format!("searches to the end of the game{how}, where the task is depth {task}"),
            "Hand the depth down, one less at each ply, and return the strength when it reaches 0.",
        );
        let depth = sound.game_length;
        each_form(
            &cause,
            Model {
                depth,
                own,
                other,
                ..sound.clone()
            },
        )
    };
    let mut suspects = to_depth(task + 1);
    suspects.extend(to_the_end("", sound.own, sound.other));
    if sound.other != Pick::Minimum {
        suspects.extend(to_the_end(
            " with no mean, as minimax does",
            Pick::Maximum,
            Pick::Minimum,
        ));
    }
    suspects.extend(to_depth(2 * task));
    for depth in (task + 2..=task + 3).filter(|&depth| depth != 2 * task) {
        suspects.extend(to_depth(depth));
    }
    suspects
}

fn wrong_draws(sound: &Model) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    if sound.win.is_none() {
        return suspects;
    }
    for (draw_value, words) in [
        (DrawValue::Loss, "a loss"),
        (DrawValue::Win, "a win"),
        (DrawValue::WinFor(Side::X), "a win for X"),
        (DrawValue::WinFor(Side::O), "a win for O"),
    ] {
        let cause = Cause::new(
            "draw-as-loss",
            format!("scores a draw as {words}"),
            "A finished game has three cases, and a draw is worth 0. Look for an `else` that takes two of them.",
        );
        suspects.extend(each_form(
            &cause,
            Model {
                draw_value,
                ..sound.clone()
            },
        ));
    }
    suspects
}

fn zero_starts(sound: &Model) -> Vec<Suspect> {
    let mut picks = vec![(sound.own, sound.other)];
    if sound.own == Pick::Maximum {
        picks.push((Pick::MaximumFromZero, sound.other));
    }
    // Where the sides play to win, this form would be a search to depth 1.
    if sound.other == Pick::Minimum && sound.win.is_none() {
        picks.push((Pick::MaximumFromZero, Pick::MinimumFromZero));
    }
    let mut suspects = Vec::new();
    for (own, other) in picks {
        for takes_zero in [false, true] {
            for has_default in [true, false] {
                let root = RootChoice::AboveZero {
                    takes_zero,
                    has_default,
                };
                suspects.extend(each_form(
                    &starts_at_zero(),
                    Model {
                        root,
                        own,
                        other,
                        ..sound.clone()
                    },
                ));
            }
        }
    }
    suspects
}

pub(super) fn starts_at_zero() -> Cause {
    Cause::new(
        "best-starts-at-zero",
        "starts its best value at 0, so it finds no move when every value is below that",
        "Start from minus infinity, or from the first move's value.",
    )
}

pub(super) fn bound_as_tie() -> Cause {
    Cause::new(
        "bound-as-tie",
        "takes an alpha-beta bound for a tie: after a cut, a value equal to the best means \"at most\"",
        "At the root compare with >, not >=, or give each move a fresh window.",
    )
}

fn shallow(depth: u32) -> Cause {
    let mut remedy = "Look for a depth limit, or a loop that returns early.".to_owned();
    if depth <= 2 {
        remedy += " If it only follows rules, such as to win or to block, it has no search yet and needs one.";
        remedy += " A bug that spoils every value from below, such as a best value that starts at 0 at each \
                   level, or a move returned in place of a value, looks the same.";
    }
    let symptom = format!(
        "plays as if it stopped at depth {depth}, and misses what lies more than {} ahead",
        counted(depth, "ply")
    );
    Cause::new("shallow", symptom, remedy)
}
